import type { GoalKind } from '../../rules.ts';
import { checkGoalCount, unreadable } from '../saved-game.ts';
import { BLOCK_SEPARATOR, joinBlocks } from './blocks.ts';
import { type Cell, cellsOf, labelled, labelOf } from './cells.ts';
import { type Heading, headingsOf, underHeadings } from './headings.ts';
import { jsonLineRow } from './json-rows.ts';
import { kindPrefix } from './kind-prefix.ts';
import { type Field, type Line, splitFields } from './lines.ts';
import { afterKinds, inferSeparators } from './separator.ts';
import type { Row } from './types.ts';
import { isGoalMarker, kindOf, namesAGoal, scoreLikeness } from './vocabulary.ts';

export interface Table {
  rows: Row[];
  /** The lines that hold no goal: the score, a title, something of another kind. */
  others: Line[];
  separator: string;
}

/** Several times what a full list of goals has. It bounds the time that any file can take. */
const MOST_FIELDS = 40_000;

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
  const bodyOf = afterKinds(opened, separator);

  const table: Table = { rows: [], others: [], separator };
  const kindless: [Row, Line][] = [];
  let headings: Heading[] | undefined;
  let fieldCount = 0;
  for (const line of lines) {
    const prefix = kindsComeFirst ? kindPrefix(line.text) : undefined;
    const body = prefix ? bodyOf(prefix.rest) : line.text;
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
  // A lone label, or "Goal:", is more likely to be how someone's own text begins.
  const labels = bare.flatMap((field) =>
    /^(?:goal|meta)\s*:/i.test(field.text) ? [] : (labelOf(field.text)?.role ?? []),
  );
  if (labels.length > 1 && labels.includes('name')) {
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
