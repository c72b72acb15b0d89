// Loop Habit Tracker's tables of days: one for each habit, and one with a column for each.
import { isDay } from '../days.ts';
import { excerpt, type Habit, UnreadableFile, USUAL_POINTS, type Warnings } from './habits.ts';
import { type Row, readTable } from './table.ts';

/** A day's value: one of these, or a numerical habit's amount in thousandths. */
const CODES: Record<string, number> = { UNKNOWN: -1, NO: 0, YES_AUTO: 1, YES_MANUAL: 2, SKIP: 3 };

export type Marks = [day: string, value: number][];

export interface Target {
  /** In thousandths. */
  amount: number;
  isAtMost: boolean;
}

const USE_THE_ZIP = "Import Loop's zip as it was exported.";

/** Without a `target`, amounts show that a habit is numerical, and any amount counts. */
export function daysOf(
  marks: Marks,
  target: Target | undefined,
  warn: (cause: string) => void,
): Pick<Habit, 'days' | 'skips'> {
  const hasAmounts = !target && marks.some(([, value]) => value > 3);
  if (hasAmounts) warn('The file has its amounts but not its target, so each day with any amount counts.');
  function isDone(value: number): boolean {
    if (value === CODES.UNKNOWN || value === CODES.SKIP) return false;
    if (target) return target.isAtMost ? value <= target.amount : value >= target.amount;
    // YES_AUTO is a day that the frequency excuses.
    return value >= 2;
  }
  const daysWhere = (fits: (value: number) => boolean): string[] =>
    marks.filter(([, value]) => fits(value)).map(([day]) => day);
  return { days: daysWhere(isDone), skips: daysWhere((value) => value === CODES.SKIP) };
}

function marksIn(rows: Row[], column: number, fileName: string): Marks {
  return rows.map(({ number, cells }) => {
    const [day = '', text = ''] = [cells[0]?.trim(), cells[column]?.trim()];
    const fault = (what: string): Error =>
      new UnreadableFile(`${fileName} has ${what}, in row ${number}. ${USE_THE_ZIP}`);
    if (!isDay(day)) throw fault(`${excerpt(day)} in place of a day such as 2026-03-01`);
    if (/^\d[.,]\d+$/.test(text))
      throw fault(`the score ${text}, as Loop's Scores.csv has, in place of a checkmark`);
    const value = /^-?\d+$/.test(text) ? Number(text) : CODES[text.toUpperCase() || 'UNKNOWN'];
    if (value === undefined) throw fault(`${excerpt(text)} in place of a checkmark`);
    return [day, value];
  });
}

/** Loop 2.0 wrote each cell as its own class prints, comma and all. */
const withPlainCells = (text: string): string =>
  text.replace(/Entry\(timestamp=[^,\n]{0,60}, value=(-?\d+)\)/g, '$1');

/** A habit's own Checkmarks.csv. Older ones have no header. */
export function readMarks(text: string, fileName: string, warn: (cause: string) => void): Marks {
  const rows = readTable(withPlainCells(text), fileName, /Date/).filter(({ cells }) => cells[0] !== 'Date');
  if (rows.some(({ cells }) => cells[2])) warn('Notes on single days are left out.');
  return marksIn(rows, 1, fileName);
}

const filled = (cells: string[]): string[] =>
  cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);

/** The Checkmarks.csv at the top of the zip. */
export function readAllCheckmarks(text: string, warnings: Warnings): Habit[] {
  // Loop quotes no name, so one that begins with a quote would run on into the next. A spreadsheet quotes properly.
  const quoted = text.replace(/^Date,.*,(?=\r?$)/m, (header) =>
    header.replace(/(?<=,)"[^,"]*"[^,"][^,]*/g, (name) => `"${name.replaceAll('"', '""')}"`),
  );
  const [header, ...rows] = readTable(withPlainCells(quoted), 'The file', /Date/);
  const cells = filled(header?.cells ?? []).slice(1);
  if (isDay(header?.cells[0] ?? '') || cells.join() === 'Value,Notes')
    throw new UnreadableFile(
      `This is one habit's table from Loop, which does not have its name. ${USE_THE_ZIP}`,
    );
  const columns = rows.reduce((most, row) => Math.max(most, filled(row.cells).length - 1), 0);
  const names = namesOf(cells, rows.length > 0 ? columns : cells.length, warnings);
  warnings.add(
    "Loop's Checkmarks.csv has no schedules, descriptions or archiving, so each habit is due every day. Its zip has them.",
  );
  return names.map((name, index) => ({
    kind: 'ETERNAL',
    name,
    description: '',
    points: USUAL_POINTS,
    ...daysOf(marksIn(rows, index + 1, 'The file'), undefined, (cause) => warnings.add(cause, name)),
  }));
}

/** A comma in a name splits it. The space after one shows where. */
function namesOf(cells: string[], columns: number, warnings: Warnings): string[] {
  if (cells.length === columns) return cells.map((cell) => cell.trim());
  const names: string[] = [];
  for (const cell of cells)
    names.push(cell.startsWith(' ') && names.length > 0 ? `${names.pop()},${cell}` : cell);
  if (names.length !== columns) {
    const cause =
      cells.length > columns
        ? 'A name with a comma in it does that'
        : "Loop's Scores.csv with decimal commas does that";
    throw new UnreadableFile(
      `The file's first row has ${cells.length} names for ${columns} columns. ${cause}. ${USE_THE_ZIP}`,
    );
  }
  for (const name of names)
    if (!cells.includes(name)) warnings.add('Its comma was taken for part of its name.', name);
  return names;
}
