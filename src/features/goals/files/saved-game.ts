import { type Refusal, refuse } from '../../../kit/index.ts';
import type { Day } from '../calendar.ts';
import type { LedgerEntry } from '../ledger.ts';
import { unreadableFile } from '../refusals.ts';
import { count, type Goal, MAX_GOALS, type Preview, previewOf } from '../rules.ts';

const MB = 1024 * 1024;
export const MAX_SAVE_FILE_BYTES: number = MB;
export const MAX_JSON_EXPORT_BYTES: number = 16 * MB;

export const checklistFields = ['POINTS', 'BONUS', 'TARGET', 'DONE'] as const;
export type ChecklistField = (typeof checklistFields)[number];

export interface GoalWithHistory extends Goal {
  /** Oldest first. */
  records: LedgerEntry[];
  skips?: Day[];
}

/** A file's goal as a player reads it. */
export interface FilePreview extends Preview {
  /** Those that stand. */
  recordCount: number;
  skipCount: number;
}

export function filePreviewOf(goal: GoalWithHistory): FilePreview {
  const recordCount = goal.records.filter(({ undone }) => !undone).length;
  return { ...previewOf(goal), recordCount, skipCount: goal.skips?.length ?? 0 };
}

export interface SavedGame {
  score: number | null;
  goals: GoalWithHistory[];
  /** Points that stay on the calendar although the goal that paid them is gone. */
  deletedGoalPoints: [Day, number][];
}

export interface Warning {
  line: number | null;
  message: string;
}

export interface Reading extends SavedGame {
  warnings: Warning[];
}

export interface ReadOptions {
  maxPoints: number;
  now: number;
  checklistOrder?: readonly ChecklistField[] | null;
}

export function unreadable(cause: string): Refusal {
  return unreadableFile(cause, 'text');
}

export function checkGoalCount(goals: number): void {
  if (goals > MAX_GOALS) {
    const message = `The file holds more than ${count(MAX_GOALS)} goals, which is the most that a player can have.`;
    throw refuse.limitReached(message, 'text');
  }
}
