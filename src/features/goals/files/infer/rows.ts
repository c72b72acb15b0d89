import type { GoalKind } from '../../rules.ts';
import { checkGoalCount, unreadable } from '../saved-game.ts';
import { type Cell, cellsOf, isTextRole, labelled, labelOf, parseValue } from './cells.ts';
import { jsonLineRow } from './json-rows.ts';
import { afterKindSeparator, kindPrefix } from './kind-prefix.ts';
import { type Field, type Line, splitFields } from './lines.ts';
import type { Row } from './row.ts';
import { inferSeparators } from './separator.ts';
import { isGoalMarker, kindOf, namesAGoal, type Role, roleOf, scoreLikeness } from './vocabulary.ts';

export interface Table {
  rows: Row[];
  /** The lines that hold no goal: the score, a title, something of another kind. */
  others: Line[];
  separator: string;
}

type Heading = Role | 'unknown';

/** Several times what a full list of goals has. It bounds the time that any file can take. */
const MOST_FIELDS = 40_000;
/** Joins the lines of a goal that has a field on each. */
const BLOCK_SEPARATOR = '\u001f';

/** Sorts lines into goals and the rest, and cuts the goals into cells. */
export function readTable(allLines: readonly Line[]): Table {
  const { lines, isVertical } = joinBlocks(allLines);
  const opened = lines.filter((line) => /[\p{L}\p{N}]/u.test(kindPrefix(line.text)?.rest ?? ''));
  // In a file that names its kinds elsewhere, a line may still open with a goal called "Simple".
  const wordy = lines.filter((line) =>
    /\p{L}[^\p{L}\p{N} ].*\d|\d[^\p{L}\p{N}].*\p{L}/su.test(line.text.slice(0, 300)),
  );
  const kindsComeFirst = opened.length > 0 && (opened.length * 4 >= wordy.length || !namesKindsLater(wordy));
  const sample = (kindsComeFirst ? opened : wordy).map((line) => line.text);
  const separators = isVertical ? ([BLOCK_SEPARATOR] as const) : inferSeparators(sample);
  const [separator] = separators;

  const table: Table = { rows: [], others: [], separator };
  const kindless: [Row, Line][] = [];
  let headings: Heading[] | undefined;
  let fieldCount = 0;
  for (const line of lines) {
    const prefix = kindsComeFirst ? kindPrefix(line.text) : undefined;
    const body = prefix ? afterKindSeparator(prefix.rest, separator) : line.text;
    const json = jsonLineRow(
      prefix?.rest.replace(/^[^{"\p{L}\p{N}]{1,5}/u, '') ?? body,
      line.number,
      prefix?.kind,
    );
    const fields = json ? [] : splitFields(body, separators);
    fieldCount += fields.length;
    if (fieldCount > MOST_FIELDS) {
      throw unreadable(`By line ${line.number}, the file has more fields than any list of goals.`);
    }
    if (json) table.rows.push(json);
    else if (prefix && /[\p{L}\p{N}"]/u.test(body)) {
      if (prefix.box) fields.push({ text: prefix.box, raw: prefix.box, quoted: false });
      const columns = headings?.[0] === 'kind' ? headings.slice(1) : headings;
      table.rows.push({ line: line.number, kind: prefix.kind, cells: toCells(fields, columns, prefix.kind) });
    } else if (table.rows.length + kindless.length === 0 && headingsOf(fields)) headings = headingsOf(fields);
    else if (kindsComeFirst || fields.length < 2 || scoreLikeness(fields[0]?.text ?? '') > 1)
      table.others.push(line);
    else {
      const row = withKindAmongFields(line.number, fields, headings);
      if (row.kind) table.rows.push(row);
      else if (mayBeGoal(row, fields)) kindless.push([row, line]);
      else table.others.push(line);
    }
    checkGoalCount(table.rows.length);
  }

  // Without any kinds, only a header, a flag or a score tells a goal file from any other list.
  const isGoalFile =
    headings !== undefined ||
    kindless.some(([row]) => row.cells.some((cell) => typeof cell.value === 'boolean' || cell.role)) ||
    table.others.some((line) => /^\s*\d+\s*$/.test(line.text) || scoreLikeness(line.text) > 0);
  if (table.rows.length === 0 && isGoalFile) table.rows = kindless.map(([row]) => row);
  else
    table.others = [...table.others, ...kindless.map(([, line]) => line)].sort((a, b) => a.number - b.number);
  checkGoalCount(table.rows.length);
  return table;
}

function namesKindsLater(lines: readonly Line[]): boolean {
  const words = (line: Line) => line.text.slice(0, 2000).split(/[^\p{L} ]+/u);
  const sample = lines.slice(0, 20);
  return sample.filter((line) => words(line).slice(1).some(kindOf)).length * 2 > sample.length;
}

/** Some programs write the kind on a line of its own, and the fields on the next line or on one line each. */
function joinBlocks(lines: readonly Line[]): { lines: readonly Line[]; isVertical: boolean } {
  const blocks: { head: Line; body: Line[] }[] = [];
  const loose: Line[] = [];
  for (const line of lines) {
    const rest = kindPrefix(line.text)?.rest;
    const isAlone = rest !== undefined && !/[\p{L}\p{N}]/u.test(rest);
    // A goal on one line shows that the kinds that stand alone are only headings.
    if (rest !== undefined && /[^\p{L}\p{N} ] ?\d/u.test(rest)) return { lines, isVertical: false };
    const isForeignKind = /^\s*\p{L}+Goal\W*$/u.test(line.text);
    const block = blocks.at(-1);
    if (isAlone || isForeignKind) blocks.push({ head: line, body: [] });
    else if (!block || scoreLikeness(/^[^:=]{1,30}(?=[:=])/.exec(line.text)?.[0] ?? '') > 1) loose.push(line);
    else if (/[\p{L}\p{N}[]/u.test(line.text)) block.body.push(line);
  }
  const isVertical = blocks.some(({ body }) =>
    body
      .slice(1)
      .some((line) => parseValue(labelOf(line.text.trim())?.text ?? line.text.trim()) !== undefined),
  );
  const joined = blocks.flatMap(({ head, body }) => {
    const kind = kindPrefix(head.text)?.kind ?? head.text;
    if (body.length === 0) return [head];
    if (!isVertical) return body.map((line) => ({ ...line, text: `${kind}Goal ${line.text}` }));
    return [{ ...head, text: [kind, ...body.map((line) => line.text)].join(BLOCK_SEPARATOR) }];
  });
  return { lines: [...loose, ...joined].sort((a, b) => a.number - b.number), isVertical };
}

function headingsOf(fields: readonly Field[]): Heading[] | undefined {
  if (fields.length < 2 || fields.some((field) => /\d|[:=]./.test(field.text))) return undefined;
  const headings = fields.map((field): Heading => roleOf(field.text) ?? 'unknown');
  // Beside a name, a column headed "Goal" holds the kind.
  const isKind = (index: number) =>
    isGoalMarker(fields[index]?.text ?? '') && headings.lastIndexOf('name') > index;
  const known = headings.filter((heading) => heading !== 'unknown');
  if (!known.includes('name') || known.length < 2) return undefined;
  return headings.map((heading, index) => (isKind(index) ? 'kind' : heading));
}

function withKindAmongFields(line: number, fields: readonly Field[], headings?: readonly Heading[]): Row {
  const kindIn = (field: Field) =>
    kindOf(labelOf(field.text)?.role === 'kind' ? (labelOf(field.text)?.text ?? '') : field.text);
  let at = headings
    ? headings.indexOf('kind')
    : fields.findIndex((field) => kindIn(field) && namesAGoal(field.text));
  if (at < 0 && !headings) at = fields.findLastIndex(kindIn);
  const kind = fields[at] && kindIn(fields[at] as Field);
  if (!kind) return { line, cells: toCells(fields, headings) };
  const isKept = (_: unknown, index: number) =>
    index !== at && !(index === 0 && at === 1 && !headings && isGoalMarker(fields[0]?.text ?? ''));
  return { line, kind, cells: toCells(fields.filter(isKept), headings?.filter(isKept), kind) };
}

function mayBeGoal({ cells }: Row, fields: readonly Field[]): boolean {
  if (cells.some((cell) => cell.role === 'name')) return true;
  const texts = cells.filter((cell) => cell.value === undefined && cell.text !== '');
  const first = fields[0]?.text ?? '';
  return (
    texts.length >= 1 &&
    texts.length <= 3 &&
    cells.some((cell) => typeof cell.value === 'number') &&
    !(texts.length === 1 && (scoreLikeness(first) > 0 || (cells[0] !== texts[0] && cells.length < 3))) &&
    !/^\p{L}+Goal\b/u.test(first)
  );
}

function toCells(fields: readonly Field[], headings?: readonly Heading[], kind?: GoalKind): Cell[] {
  const headed = headings && underHeadings(fields, headings, kind);
  if (headed) return headed;
  const bare = fields.filter((field) => !field.quoted);
  if (bare.some((field) => labelOf(field.text)?.role === 'name' && !/^(?:goal|meta)\s*:/i.test(field.text))) {
    return fields.flatMap((field) => {
      const label = labelOf(field.text);
      if (label) return labelled(label.role, label.text.replace(/^"(.*)"$/s, '$1'), field.raw);
      return /^\w{1,30} ?[:=]/.test(field.text)
        ? labelled('unknown', field.text, field.raw)
        : cellsOf(field, false);
    });
  }
  const quotesValues = bare.every((field) => field.text === '');
  return fields.flatMap((field) => cellsOf(field, quotesValues));
}

/** Undefined for a row that does not follow the header, as when each kind writes only its own fields. */
function underHeadings(
  fields: readonly Field[],
  headings: readonly Heading[],
  kind?: GoalKind,
): Cell[] | undefined {
  if (fields.slice(headings.length).some((field) => field.text !== '')) return undefined;
  const cells = headings.flatMap((heading, index) => {
    const field = fields[index];
    return field && !/^(?:|-|null|n\/a)$/i.test(field.text) ? labelled(heading, field.text, field.raw) : [];
  });
  const fits = ({ role, value }: Cell) => {
    if (role === undefined || role === 'unknown' || isTextRole(role)) return true;
    if (role === 'complete') return typeof value === 'boolean' || value === 0 || value === 1;
    const isChecklistOnly = role === 'bonus' || role === 'target';
    return (
      typeof value === 'number' &&
      !(isChecklistOnly && kind !== 'CHECKLIST' && fields.length < headings.length)
    );
  };
  return cells.every(fits) ? cells : undefined;
}
