import type { GoalKind } from '../../rules.ts';
import { type Cell, isDate } from './cells.ts';
import { excerpt } from './lines.ts';
import type { Row } from './row.ts';

export type NumberRole = 'points' | 'bonus' | 'target' | 'done';

/** A row whose text is settled, and whose numbers may still lack their meaning. */
export interface Layout {
  line: number | null;
  kind: GoalKind | undefined;
  /** The kind as the file has it, where it is none of ours. */
  foreignKind?: string;
  name: string;
  description: string;
  labelled: Partial<Record<NumberRole, number>>;
  numbers: number[];
  complete?: boolean;
  /** What was guessed or left out, to be said if the goal is imported. */
  notes: string[];
  ignored: string[];
}

interface Habits {
  separator: string;
  /** No space follows a separator, so a comma with a space after it is prose. */
  isTight: boolean;
  described: number;
  undescribed: number;
}

/** Finds the name, the description and the values of each row, by the habits of the whole file. */
export function layOut(rows: readonly Row[], separator: string): Layout[] {
  const lastValues = rows.map((row) => row.cells.findLast((cell) => cell.value !== undefined));
  const textCounts = rows.map((row) => leadingTexts(row.cells));
  const habits: Habits = {
    separator,
    isTight: /^[,;:]$/.test(separator) && !lastValues.some((cell) => cell?.raw.startsWith(' ')),
    described: textCounts.filter((texts) => texts >= 2).length,
    undescribed: textCounts.filter((texts) => texts === 1).length,
  };
  return rows.map((row) => {
    const layout: Layout = {
      ...row,
      kind: row.kind,
      name: '',
      description: '',
      labelled: {},
      numbers: [],
      notes: [],
      ignored: [],
    };
    const isLabelled = row.cells.some((cell) => cell.role === 'name');
    const values = isLabelled
      ? takeLabelledText(layout, row.cells, habits)
      : takeText(layout, row.cells, habits);
    for (const cell of values) takeValue(layout, cell);
    return layout;
  });
}

function leadingTexts(cells: readonly Cell[]): number {
  const firstValue = cells.findIndex((cell) => cell.value !== undefined);
  return Math.max(0, firstValue);
}

function takeLabelledText(layout: Layout, cells: readonly Cell[], { separator }: Habits): Cell[] {
  let open: 'name' | 'description' | undefined;
  return cells.filter((cell) => {
    if ((cell.role === 'name' || cell.role === 'description') && layout[cell.role] === '') {
      open = cell.role;
      layout[open] = cell.text;
    } else if (open && cell.role === undefined && cell.value === undefined && cell.text !== '') {
      layout[open] += separator + cell.raw.trimEnd();
    } else if (cell.role === 'kind') {
      layout.foreignKind = cell.text;
    } else {
      open = undefined;
      return true;
    }
    return false;
  });
}

/** Returns the cells that are left. */
function takeText(layout: Layout, all: readonly Cell[], habits: Habits): Cell[] {
  const cells = joinThousands(all, habits.separator);
  const isNumber = (cell: Cell) => typeof cell.value === 'number';
  const isProse = (cell: Cell) => habits.isTight && cell.raw.startsWith(' ');
  const needed = layout.kind === 'CHECKLIST' ? 4 : 1;
  const numbersFrom = (index: number) => cells.slice(index).filter(isNumber).length;

  let start = Math.max(
    0,
    cells.findIndex((cell) => cell.value === undefined && !isDate(cell.raw.trim())),
  );
  const isText = (cell?: Cell) => cell !== undefined && cell.value === undefined;
  // `2024,Read more,100` has a number for a name, where `7,Read,Ten pages,100` has one before it.
  if (
    layout.kind &&
    start === 1 &&
    !isText(cells[2]) &&
    numbersFrom(2) >= needed &&
    cells[0]?.role === undefined
  ) {
    if (typeof cells[0]?.value !== 'boolean' || habits.described > 0) {
      start = 0;
      if (habits.described === 0)
        layout.notes.push(`${excerpt(cells[0]?.text ?? '')} was taken as the name.`);
    }
  }
  if (!layout.kind && start === 1 && /^[0-3]$/.test(cells[0]?.text ?? ''))
    layout.foreignKind = cells[0]?.text;

  let end = start + 1;
  for (let cell = cells[end]; cell; cell = cells[++end]) {
    const isExtra = end > start + 1 && isDate(cell.raw.trim());
    if (isExtra || !(isText(cell) || (isProse(cell) && numbersFrom(end + 1) >= needed))) break;
  }
  // A description may look like a value: "5", "Done", "Target: 3".
  const next = cells[end];
  if (end === start + 1 && next && layout.kind) {
    const width = cells[end + 1]?.raw === '' || cells[end + 1]?.raw === next.raw ? (next.role ? 2 : 1) : 1;
    const spare = cells.slice(end + width);
    const repeats =
      next.role === undefined ||
      next.role === 'points' ||
      layout.kind !== 'CHECKLIST' ||
      numbersFrom(end + width) >= needed;
    const isSpare = isNumber(next)
      ? repeats
      : spare.some((cell) => typeof cell.value === 'boolean') || layout.kind !== 'SIMPLE';
    const isWordy =
      /\p{L}/u.test(next.raw) &&
      !/^(?:true|false)$/i.test(next.text) &&
      spare.some((cell) => isNumber(cell) && !cell.role);
    if (isSpare && numbersFrom(end + width) >= needed && (habits.described > 0 || isWordy)) {
      cells.splice(end, width, { text: next.role ? next.raw.trim() : next.text, raw: next.raw });
      layout.notes.push(`${excerpt(next.raw)} was taken as the description.`);
      end += 1;
    }
  }

  let before = cells.slice(layout.foreignKind ? 1 : 0, start);
  // With points after the text, a number before it is an id.
  if (numbersFrom(end) >= needed && Number(cells.slice(end).find(isNumber)?.value) > 1) {
    const isId = (cell: Cell) => isNumber(cell) && !cell.role;
    layout.ignored.push(...before.filter(isId).map((cell) => cell.text));
    before = before.filter((cell) => !isId(cell));
  }
  const rest = [...before, ...cells.slice(end)];
  const texts = cells.slice(start, end);
  while (texts.length > 2 && texts.at(-1)?.text === '') texts.pop();
  // `Name,100,Description` puts a value between the two.
  const late =
    texts.length === 1
      ? rest.findIndex((cell) => isText(cell) && cell.text !== '' && !isDate(cell.raw.trim()))
      : -1;
  if (late >= 0) {
    texts.push(...rest.splice(late, 1));
    layout.notes.push('The text after the points was taken as the description.');
  }
  splitText(layout, texts, habits, isProse);
  return rest;
}

function splitText(
  layout: Layout,
  texts: readonly Cell[],
  habits: Habits,
  isProse: (cell: Cell) => boolean,
): void {
  const join = (cells: readonly Cell[]) =>
    cells.length === 1
      ? (cells[0]?.text ?? '')
      : cells
          .map((cell) => cell.raw)
          .join(habits.separator)
          .trim();
  const tight = texts.flatMap((cell, index) => (index > 0 && !isProse(cell) ? [index] : []));
  const isOneText = tight.length === 0 && habits.undescribed >= habits.described && habits.undescribed > 0;
  const cut = isOneText ? texts.length : texts.length > 2 && tight.length === 1 ? (tight[0] ?? 1) : 1;
  layout.name = join(texts.slice(0, cut));
  layout.description = join(texts.slice(cut));
  if (texts.length > 2 ? tight.length !== 1 : texts.length === 2 && isOneText) {
    const part = isOneText ? 'name' : 'description';
    layout.notes.push(`The text holds the separator, and ${excerpt(layout[part])} was taken as the ${part}.`);
  }
}

/** Puts `10,000` together again, which the separator has cut in two. */
function joinThousands(cells: readonly Cell[], separator: string): Cell[] {
  const joined: Cell[] = [];
  for (const cell of cells) {
    const last = joined.at(-1);
    if (separator === ',' && last && /\d$/.test(last.raw) && /^0\d\d\b/.test(cell.raw)) {
      const value =
        typeof last.value === 'number' && typeof cell.value === 'number'
          ? last.value * 1000 + cell.value
          : undefined;
      joined[joined.length - 1] = {
        ...last,
        text: `${last.text},${cell.text}`,
        raw: `${last.raw},${cell.raw}`,
        value,
      };
    } else joined.push(cell);
  }
  return joined;
}

function takeValue(layout: Layout, { role, value, text, raw }: Cell): void {
  const isFlag = typeof value === 'boolean' || (role === 'complete' && (value === 0 || value === 1));
  if (isFlag && (role === undefined || role === 'complete') && layout.complete === undefined) {
    layout.complete = Boolean(value);
  } else if (typeof value === 'number' && role === undefined) {
    layout.numbers.push(value);
  } else if (typeof value === 'number' && isNumberRole(role) && layout.labelled[role] === undefined) {
    layout.labelled[role] = value;
  } else if (text !== '') {
    layout.ignored.push(excerpt(raw));
  }
}

function isNumberRole(role: Cell['role']): role is NumberRole {
  return role === 'points' || role === 'bonus' || role === 'target' || role === 'done';
}
