import type { Day } from './calendar.ts';
import { alreadyUndone, goalArchived, goalComplete } from './refusals.ts';
import { type Goal, isComplete } from './rules.ts';

export interface LedgerEntry {
  occurredAt: number;
  day: Day;
  /** All that it paid, the bonus included. An undone record keeps the amount that was taken back. */
  points: number;
  bonus: number;
  undone: boolean;
  /** It came from a file, so it paid no coins. */
  imported: boolean;
}

/** What the next record pays, and the progress that it brings. */
export function payment(goal: Goal): { points: number; bonus: number; done: number } {
  if (goal.archived) throw goalArchived('This goal is archived. Bring it back to record it.', 'goalId');
  if (isComplete(goal)) {
    throw goalComplete('This goal is complete and takes no more records.', 'goalId');
  }
  const done = goal.target === null ? 0 : goal.done + 1;
  const bonus = done === goal.target ? goal.bonus : 0;
  return { points: goal.points + bonus, bonus, done };
}

export function undo<R extends LedgerEntry>(goal: Goal, record: R): { record: R; done: number } {
  if (record.undone) throw alreadyUndone('This record is already undone.', 'recordId');
  return { record: { ...record, undone: true }, done: goal.target === null ? 0 : goal.done - 1 };
}

/** The record that completed a checklist, once the undoing of another has reopened it. */
export function withoutBonus<R extends LedgerEntry>(record: R): R {
  return { ...record, points: record.points - record.bonus, bonus: 0 };
}

export function carriesBonus(record: LedgerEntry): boolean {
  return record.bonus > 0 && !record.undone;
}

/** The points of each day, over the records that stand. */
export function pointsPerDay(records: Iterable<LedgerEntry>): Map<Day, number> {
  const days = new Map<Day, number>();
  for (const { day, points, undone } of records) {
    if (!undone) days.set(day, (days.get(day) ?? 0) + points);
  }
  return days;
}
