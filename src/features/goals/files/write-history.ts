import type { Day } from '../calendar.ts';
import { pointsPerDay } from '../ledger.ts';
import type { Goal } from '../rules.ts';
import { type SkipYear, skippedDaysIn } from '../skips.ts';
import { type RecordColumns, recordsIn, toArray } from './columns.ts';
import { writeHistoryCsv } from './history-csv.ts';
import { writeJsonExport } from './json-export.ts';

/** A player's goals with all their records, as of one moment. */
export interface History {
  format: 'JSON' | 'CSV';
  score: number;
  goals: { goal: Goal; records: RecordColumns; skipYears?: SkipYear[] }[];
  /** The points of each day. Only JSON needs them. */
  calendar: [Day, number][];
}

export function writeHistory({ format, score, goals: given, calendar }: History): string {
  const listed = given.map(({ goal, records, skipYears = [] }) => ({
    ...goal,
    records: recordsIn(records),
    skips: skippedDaysIn(skipYears),
  }));
  if (format === 'CSV') return writeHistoryCsv(listed);
  const goals = listed.map((goal) => ({ ...goal, records: toArray(goal.records) }));
  const standing = pointsPerDay(goals.flatMap((goal) => goal.records));
  const deletedGoalPoints = calendar
    .map(([day, points]): [Day, number] => [day, points - (standing.get(day) ?? 0)])
    .filter(([, points]) => points > 0);
  return writeJsonExport({ score, goals, deletedGoalPoints });
}
