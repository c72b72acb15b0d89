import { Refusal } from '../../../kit/index.ts';
import type { Day } from '../calendar.ts';
import { carriesBonus, pointsPerDay } from '../ledger.ts';
import type { Goal } from '../rules.ts';
import { type Streak, streakOf } from '../streaks.ts';
import { blankRecords, type DayColumns, dayColumns, type RecordColumns, setRecord } from './columns.ts';
import { readGoals } from './read.ts';
import type { GoalWithHistory, ReadOptions, SavedGame, Warning } from './saved-game.ts';

export interface ImportedGoal {
  goal: Goal;
  records: RecordColumns;
  /** How many records stand on each day. */
  days: DayColumns;
  streak: Streak;
  /** The index of the record that carries the bonus, or -1. */
  carrier: number;
}

/** A file with all worked out that takes a pass over its records. */
export interface ImportedFile {
  score: number | null;
  goals: ImportedGoal[];
  /** The points of each day that has any. */
  calendar: DayColumns;
  warnings: Warning[];
}

/** A refusal as data, which can leave a worker. */
export interface RefusedFile {
  refused: { code: string; message: string; field: string | undefined };
}

function calendarOf({ goals, deletedGoalPoints }: SavedGame): Map<Day, number> {
  const days = pointsPerDay(goals.flatMap((goal) => goal.records));
  for (const [day, points] of deletedGoalPoints) days.set(day, (days.get(day) ?? 0) + points);
  return new Map([...days].filter(([, points]) => points > 0));
}

function prepareGoal({ records, ...goal }: GoalWithHistory): ImportedGoal {
  const columns = blankRecords(records.length);
  const days = new Map<Day, number>();
  for (const [index, record] of records.entries()) {
    setRecord(columns, index, record);
    if (!record.undone) days.set(record.day, (days.get(record.day) ?? 0) + 1);
  }
  const carrier = records.findIndex(carriesBonus);
  return { goal, records: columns, days: dayColumns(days), streak: streakOf(days.keys()), carrier };
}

export function readForImport({
  text,
  options,
}: {
  text: string;
  options: ReadOptions;
}): ImportedFile | RefusedFile {
  try {
    const file = readGoals(text, options);
    const { score, goals, warnings } = file;
    return { score, goals: goals.map(prepareGoal), calendar: dayColumns(calendarOf(file)), warnings };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refused: { code: error.code, message: error.message, field: error.field } };
  }
}
