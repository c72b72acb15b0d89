import { type Cell, isDate } from './cells.ts';
import { excerpt } from './lines.ts';
import type { Layout, Row } from './types.ts';

/** What the rows of a file have in common, which settles the odd one. */
export interface Habits {
  separator: string;
  /** No space follows a separator, so a comma with a space after it is prose. */
  isTight: boolean;
  /** Whether most goals have a description. Undefined where the file does not show it. */
  describes: boolean | undefined;
}

const isNumber = (cell: Cell): boolean => typeof cell.value === 'number';
const isBareNumber = (cell: Cell): boolean => isNumber(cell) && cell.role === undefined;
const isFlag = (cell?: Cell): boolean => typeof cell?.value === 'boolean';
/** "Yes" or "Done" may well be a name or a description, where "True" hardly is. */
const isWordyFlag = (cell: Cell): boolean => isFlag(cell) && !/^(?:true|false|\[.?\])$/i.test(cell.text);
const isText = (cell?: Cell): boolean => cell !== undefined && cell.value === undefined;
const isWords = (cell: Cell): boolean => isText(cell) && !isDate(cell.raw.trim());
const isProse = (cell: Cell, habits: Habits): boolean => habits.isTight && cell.raw.startsWith(' ');

export function habitsOf(rows: readonly Row[], separator: string): Habits {
  const isPadded = rows.some((row) => row.cells.findLast((cell) => !isText(cell))?.raw.startsWith(' '));
  const leadingTexts = rows
    .filter((row) => !mayBeDescribedByNumber(row))
    .map((row) => row.cells.findIndex((cell) => !isText(cell)));
  const described = leadingTexts.filter((texts) => texts >= 2).length;
  const undescribed = leadingTexts.filter((texts) => texts === 1).length;
  const describes = described + undescribed === 0 ? undefined : described >= undescribed;
  return { separator, isTight: /^[,;:]$/.test(separator) && !isPadded, describes };
}

/** In `Run,42,300,True` the 300 is no count of a goal that is done once, so it may well be the points. */
function mayBeDescribedByNumber({ kind, cells: [, first, second] }: Row): boolean {
  if (kind !== 'SIMPLE' || !first || !second) return false;
  return isBareNumber(first) && isBareNumber(second) && Number(second.value) > 1;
}

/** Sets the name and the description of a row without labels, and returns the cells that are left. */
export function takeText(layout: Layout, row: readonly Cell[], habits: Habits): Cell[] {
  const after = joinThousands(row, habits.separator);
  const before = after.splice(0, nameIndex(layout, after, habits));
  const texts = after.splice(0, textLength(layout, after, habits));
  while (texts.length > 2 && texts.at(-1)?.text === '') texts.pop();
  if (texts.length > 2 && texts[0]?.text === '') {
    texts.shift();
    layout.notes.push('The empty field before the name was left out.');
  }
  splitText(layout, texts, habits);
  if (texts.length === 1) layout.description = takeOddDescription(layout, after, habits);

  if (!layout.kind && before.length === 1 && /^[0-3]$/.test(before[0]?.text ?? '')) {
    layout.foreignKind = before.pop()?.text;
  }
  // With points after the text, a number before it is an id.
  if (hasNumbers(layout, after) && Number(after.find(isNumber)?.value) > 1) {
    layout.ignored.push(...before.filter(isBareNumber).map((cell) => cell.text));
    return [...before.filter((cell) => !isBareNumber(cell)), ...after];
  }
  return [...before, ...after];
}

/** Whether these cells alone have all the numbers that the goal needs. */
function hasNumbers(layout: Layout, cells: readonly Cell[]): boolean {
  return cells.filter(isNumber).length >= (layout.kind === 'CHECKLIST' ? 4 : 1);
}

function nameIndex(layout: Layout, cells: readonly Cell[], habits: Habits): number {
  const index = Math.max(0, cells.findIndex(isWords));
  const [first] = cells;
  // `2024,Read more,100` has a number for its name, where `7,Read,Ten pages,100` has one before it.
  const mayBeName = index === 1 && !isText(cells[2]) && hasNumbers(layout, cells.slice(2));
  if (!first || !layout.kind || !mayBeName || first.role) return index;
  if (habits.describes && !/^\[/.test(first.text)) return 0;
  if (isFlag(first) && !isWordyFlag(first)) return index;
  layout.notes.push(`${excerpt(first.text)} was taken as the name.`);
  return 0;
}

/** How many cells the text has, which starts with the first of these. */
function textLength(layout: Layout, cells: readonly Cell[], habits: Habits): number {
  const lastNumbers = cells.flatMap((cell, index) => (isNumber(cell) ? [index] : []));
  const valuesStart = lastNumbers.at(layout.kind === 'CHECKLIST' ? -4 : -1) ?? 0;
  const continues = (cell: Cell, index: number) =>
    (index === 1 ? isText(cell) : isWords(cell)) || (isProse(cell, habits) && index < valuesStart);
  const end = cells.findIndex((cell, index) => index > 0 && !continues(cell, index));
  return end < 0 ? cells.length : end;
}

/** Removes from the values a description that looks like one ("5", "Done", "Target: 3") or stands among them. */
function takeOddDescription(layout: Layout, values: Cell[], habits: Habits): string {
  const [first] = values;
  // "2/5" has become two cells, of which the second has no text of its own.
  const rest = values.slice(values[1]?.role === 'target' && values[1].raw === '' ? 2 : 1);
  if (first && layout.kind && hasNumbers(layout, rest)) {
    const isSpare = isNumber(first) || layout.kind !== 'SIMPLE' || rest.some(isFlag);
    const isWordy = (isWordyFlag(first) || first.role !== undefined) && rest.some(isBareNumber);
    if (isSpare && ((habits.describes ?? isNumber(first)) || isWordy)) {
      values.splice(0, values.length - rest.length);
      layout.notes.push(`${excerpt(first.raw)} was taken as the description.`);
      return first.role ? first.raw.trim() : first.text;
    }
  }
  const late = values.findIndex((cell) => isWords(cell) && cell.text !== '');
  if (late < 0) return '';
  layout.notes.push('The text after the points was taken as the description.');
  return values.splice(late, 1)[0]?.text ?? '';
}

/** More than two texts mean that the name or the description holds the separator. */
function splitText(layout: Layout, texts: readonly Cell[], habits: Habits): void {
  const rejoin = (cells: readonly Cell[]) => cells.map((cell) => cell.raw).join(habits.separator);
  const join = (cells: readonly Cell[]) => (cells.length === 1 ? cells[0]?.text : rejoin(cells).trim()) ?? '';
  const breaks = texts.flatMap((cell, index) => (index > 0 && !isProse(cell, habits) ? [index] : []));
  const isAllName = breaks.length === 0 && habits.describes === false;
  const cut = isAllName ? texts.length : ((breaks.length === 1 ? breaks[0] : undefined) ?? 1);
  layout.name = join(texts.slice(0, cut));
  layout.description = join(texts.slice(cut));

  const isClear = habits.describes === false ? texts.length <= 1 : texts.length <= 2 || breaks.length === 1;
  const part = isAllName ? 'name' : 'description';
  if (!isClear && layout[part] !== '') {
    layout.notes.push(
      `The text may hold the separator, and ${excerpt(layout[part])} was taken as the ${part}.`,
    );
  }
}

/** Puts `10,000` together again, which the separator has cut in two. */
function joinThousands(cells: readonly Cell[], separator: string): Cell[] {
  const joined: Cell[] = [];
  for (const cell of cells) {
    const last = joined.at(-1);
    if (separator === ',' && last && /\d$/.test(last.raw) && /^0\d\d\b/.test(cell.raw)) {
      last.value = [last, cell].every(isNumber) ? Number(last.value) * 1000 + Number(cell.value) : undefined;
      last.text += `,${cell.text}`;
      last.raw += `,${cell.raw}`;
    } else joined.push({ ...cell });
  }
  return joined;
}
