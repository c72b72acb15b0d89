import { defineEvent, type EventKind } from '../../kit/index.ts';
import type { Day } from './calendar.ts';
import type { Goal } from './rules.ts';
import type { StreakLengths } from './streaks.ts';

export type ImportMode = 'MERGE' | 'REPLACE';

export interface GoalFacts {
  goalId: string;
  goal: Goal;
}

export interface ScoreFacts {
  score: number;
}

export interface RecordFacts extends ScoreFacts {
  goalId: string;
  recordId: string;
  occurredAt: number;
  day: Day;
  points: number;
  bonus: number;
  done: number | null;
  isComplete: boolean;
  streak: StreakLengths;
  coins: number;
}

export interface RevokedBonus {
  recordId: string;
  day: Day;
  bonus: number;
}

export const GoalCreated: EventKind<GoalFacts> = defineEvent('GoalCreated');
export const GoalUpdated: EventKind<GoalFacts> = defineEvent('GoalUpdated');
export const GoalDeleted: EventKind<{ goalId: string }> = defineEvent('GoalDeleted');
export const GoalRecorded: EventKind<RecordFacts> = defineEvent('GoalRecorded');
export const RecordUndone: EventKind<RecordFacts & { revokedBonus?: RevokedBonus }> =
  defineEvent('RecordUndone');
export const DaySkipped: EventKind<{ goalId: string; day: Day; isSkipped: boolean; streak: StreakLengths }> =
  defineEvent('DaySkipped');
export const GoalsImported: EventKind<ScoreFacts & { importMode: ImportMode; goalCount: number }> =
  defineEvent('GoalsImported');
