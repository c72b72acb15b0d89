// Loop Habit Tracker's export: Habits.csv, and beside it a folder for each habit.
import { decodeGoalFile } from '../goal-files.ts';
import { type Habit, UnreadableFile, USUAL_POINTS, type Warnings } from './habits.ts';
import { daysOf, readAllCheckmarks, readMarks, type Target } from './loop-checkmarks.ts';
import { byHeading, readTable } from './table.ts';
import { unzip } from './unzip.ts';

type Cell = (...headings: string[]) => string;

export function readLoopZip(bytes: Uint8Array, warnings: Warnings): Habit[] {
  const files = unzip(
    bytes,
    (path) => /(?:^|\/)(?:Habits|Checkmarks)\.csv$/i.test(path) && !path.includes('__MACOSX/'),
  );
  const textOf = (path: string): string => decodeGoalFile(files.get(path) as Uint8Array);
  const paths = [...files.keys()];
  const lists = paths.filter((path) => /Habits\.csv$/i.test(path));
  const [list] = lists;
  if (lists.length > 1)
    throw new UnreadableFile('This zip holds several exports of Loop. Import one at a time.');
  if (!list) {
    if (paths.length === 1) return readAllCheckmarks(textOf(paths[0] as string), warnings);
    throw new UnreadableFile(
      "This zip has no Habits.csv, as Loop Habit Tracker's export has. Unpack it, and import the file that you mean.",
    );
  }
  // A folder's name keeps only the ASCII of its habit's, so only the position can be trusted.
  const byPosition = new Map(
    paths.map((path) => [
      Number(/(?:^|\/)(\d+)(?: [^/]*)?\/[^/]+$/.exec(path.slice(list.lastIndexOf('/') + 1))?.[1]),
      path,
    ]),
  );
  return readLoopHabits(textOf(list), warnings, (position) => {
    const path = byPosition.get(position);
    return path === undefined ? undefined : { path, text: textOf(path) };
  });
}

/** Habits.csv, in any of its three layouts. */
export function readLoopHabits(
  text: string,
  warnings: Warnings,
  checkmarksAt?: (position: number) => { path: string; text: string } | undefined,
): Habit[] {
  const seen = new Set<number>();
  return byHeading(readTable(text, 'Habits.csv', /Position/)).map(({ number, cell }) => {
    const name = cell('name').trim();
    const warn = (cause: string): void => warnings.add(cause, name);
    const position = Number.parseInt(cell('position'), 10);
    if (seen.has(position) || Number.isNaN(position))
      throw new UnreadableFile(
        `Habits.csv has no position of its own for the habit in row ${number}. Export it from Loop again.`,
      );
    seen.add(position);
    const target = targetOf(cell, warn);
    const file = checkmarksAt?.(position);
    if (!file)
      warn("Its days are in a Checkmarks.csv that is not here. Loop's zip, as it was exported, has them.");
    return {
      kind: 'ETERNAL',
      name,
      description: [cell('question').trim(), cell('description').trim()].filter(Boolean).join(' '),
      points: USUAL_POINTS,
      schedule: scheduleOf(cell, target !== undefined, warn),
      archived: /^true$/i.test(cell('archived?').trim()),
      ...daysOf(file ? readMarks(file.text, file.path, warn) : [], target, warn),
    };
  });
}

function targetOf(cell: Cell, warn: (cause: string) => void): Target | undefined {
  const amount = Number.parseFloat(cell('target value').replace(',', '.'));
  if (!/NUMERICAL/i.test(cell('type')) || Number.isNaN(amount)) return undefined;
  warn('Amounts are left out. A day counts if it met the target.');
  return { amount: Math.round(amount * 1000), isAtMost: /AT_MOST/i.test(cell('target type')) };
}

function scheduleOf(cell: Cell, hasTarget: boolean, warn: (cause: string) => void): Habit['schedule'] {
  const times = Number(cell('frequencynumerator', 'numrepetitions'));
  const days = Number(cell('frequencydenominator', 'interval'));
  if (hasTarget && days > 1)
    warn('Loop adds its amounts up over several days. Here only a day that met the target by itself counts.');
  if (times === days && times > 0) return undefined;
  if (days === 7 && Number.isInteger(times) && times >= 1 && times < 7) return { timesPerWeek: times };
  warn(
    'Its frequency is not a number of times a week, so here it is due every day. Edit the goal to choose a schedule.',
  );
  return undefined;
}
