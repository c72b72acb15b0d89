import { defineHook, type Hook } from '../../kit/index.ts';

/** One time that a goal was done. */
export interface GoalRecord {
  goalId: string;
  recordId: string;
  occurredAt: number;
  /** The calendar day that it counts for, as `YYYY-MM-DD`. */
  day: string;
  /** All that it paid, any bonus included. */
  points: number;
  /** Whether the goal is complete now. */
  isComplete: boolean;
  /** Whether the goal has no other standing record for that day. */
  isOnlyOfDay: boolean;
}

/** Triggered by `builtIn.goals` in the commit of each `recordEvent`, once it has paid. An import triggers nothing. */
export const goalRecorded: Hook<GoalRecord> = defineHook('goalRecorded');

/** Triggered by `builtIn.goals` in the commit of each `undoRecord`, also for a record that was imported. */
export const recordUndone: Hook<GoalRecord> = defineHook('recordUndone');
