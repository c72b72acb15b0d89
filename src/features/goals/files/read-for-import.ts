import { Refusal } from '../../../kit/index.ts';
import type { Day } from '../calendar.ts';
import { carriesBonus, pointsPerDay } from '../ledger.ts';
import type { Goal } from '../rules.ts';
import { type SkipSummary, type SkipYear, summaryOf, toSkipYears } from '../skips.ts';
import { habitOf, type Streak, streakOf } from '../streaks.ts';
import { blankRecords, type DayColumns, dayColumns, type RecordColumns, setRecord } from './columns.ts';
import { readGoals } from './read.ts';
import {
  type FilePreview,
  filePreviewOf,
  type GoalWithHistory,
  type ReadOptions,
  type SavedGame,
  type Warning,
} from './saved-game.ts';

export interface ImportedGoal {
  goal: Goal;
  preview: FilePreview;
  records: RecordColumns;
  /** How many records stand on each day. */
  days: DayColumns;
  skipYears: SkipYear[];
  skips: SkipSummary | undefined;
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

function prepareGoal(read: GoalWithHistory): ImportedGoal {
  const { records, skips: skipped, ...goal } = read;
  const skips = skipped && new Set(skipped);
  const columns = blankRecords(records.length);
  const days = new Map<Day, number>();
  for (const [index, record] of records.entries()) {
    setRecord(columns, index, record);
    if (!record.undone) days.set(record.day, (days.get(record.day) ?? 0) + 1);
  }
  return {
    goal,
    preview: filePreviewOf(read),
    records: columns,
    days: dayColumns(days),
    skipYears: toSkipYears(skips ?? []),
    skips: skips && summaryOf(skips),
    streak: streakOf(days.keys(), habitOf(goal.schedule, skips)),
    carrier: records.findIndex(carriesBonus),
  };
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
