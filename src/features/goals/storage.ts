import {
  type Collection,
  defineCollection,
  defineFamily,
  definePart,
  type Family,
  type ItemAddress,
  keyNumber,
  numberKey,
  ownedId,
  type Part,
  parseOwnedId,
  refuse,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import type { Day } from './calendar.ts';
import type { LedgerEntry } from './ledger.ts';
import { type Goal, isComplete } from './rules.ts';
import { type SkipSummary, type SkipYear, skippedDaysIn } from './skips.ts';
import type { Streak } from './streaks.ts';

// How goals lie in a player's aggregate. Each goal has collections of its own, so that recording touches
// a fixed number of items, and deleting is a fixed number of writes, however long the history.

export interface StoredGoal extends Goal {
  number: number;
  /** Its records, the undone ones too. */
  recorded: number;
  streak: Streak;
  skips?: SkipSummary;
  /** The key of the record that carries the bonus. */
  bonusRecord?: string;
  /** The keys of the last few records to be made that still stand, oldest first. The history is by `occurredAt` instead. */
  lastMade?: string[];
  /** An undo has reopened it, so the world has heard of its completion. */
  wasComplete?: true;
}

export interface StoredRecord extends LedgerEntry {
  /** Counted within its goal. */
  number: number;
}

/** Records are kept for good, so they are kept small. Their number and time are in the key. */
export type PackedRecord = [Day, points: number, bonus: number, undone: 0 | 1, imported: 0 | 1];

export interface Totals {
  score: number;
  /** What counts on the leaderboard: recorded here, and not undone. */
  earned: number;
  goals: number;
  saveFileBytes: number;
}

/** Where a goal or one of its records is, as its id says. */
export interface GoalAddress {
  ownerId: string;
  number: number;
}

export const totalsPart: Part<Totals> = definePart('goalTotals');
const NO_TOTALS: Totals = { score: 0, earned: 0, goals: 0, saveFileBytes: 0 };

export const goalList: Collection<StoredGoal> = defineCollection('goals');
export const pointsCalendar: Collection<number> = defineCollection('pointsByDay');

export const openGoals: Collection<1> = defineCollection('openGoals');
export const completeGoals: Collection<1> = defineCollection('completeGoals');
export const archivedGoals: Collection<1> = defineCollection('archivedGoals');

/** The keys of `goalList` that are complete, or that are not. */
export function goalKeys(complete: boolean): Collection<1> {
  return complete ? completeGoals : openGoals;
}

/** By the goal's number. */
export const recordsOf: Family<Collection<PackedRecord>> = defineFamily(defineCollection('records'));

/** By the goal's number: how many records stand on each day. */
export const daysOf: Family<Collection<number>> = defineFamily(defineCollection('recordDays'));

/** By the goal's number: its skipped days, a year to an item. */
export const skipsOf: Family<Collection<SkipYear[1]>> = defineFamily(defineCollection('skippedDays'));

export function totalsOf(player: View): Totals {
  return player.part(totalsPart) ?? NO_TOTALS;
}

export function setTotals(tx: Transaction, changes: Partial<Totals>): void {
  tx.set(totalsPart, { ...totalsOf(tx), ...changes });
}

export function goalId(player: View, goal: StoredGoal): string {
  return ownedId('goal', player.id, goal.number);
}

export function parseGoalId(id: string): GoalAddress | undefined {
  return parseOwnedId('goal', id);
}

/** A history sorts by when things happened, not by when they were sent. */
export function recordKey(record: Pick<StoredRecord, 'occurredAt' | 'number'>): string {
  return `${numberKey(record.occurredAt)}.${numberKey(record.number)}`;
}

export function unpackRecord(
  key: string,
  [day, points, bonus, undone, imported]: PackedRecord,
): StoredRecord {
  const [occurredAt = 0, number = 0] = key.split('.').map(keyNumber);
  return { number, occurredAt, day, points, bonus, undone: undone === 1, imported: imported === 1 };
}

export async function findRecord(
  player: View,
  goalNumber: number,
  key: string,
): Promise<StoredRecord | undefined> {
  const packed = await player.get(recordsOf(goalNumber), key);
  return packed && unpackRecord(key, packed);
}

export function packRecord(record: StoredRecord): [key: string, PackedRecord] {
  const { day, points, bonus, undone, imported } = record;
  return [recordKey(record), [day, points, bonus, undone ? 1 : 0, imported ? 1 : 0]];
}

export function putRecord(tx: Transaction, goalNumber: number, record: StoredRecord): void {
  tx.put(recordsOf(goalNumber), ...packRecord(record));
}

/** It spells out the record's key, so that an undo needs no look-up. */
export function recordId(player: View, goal: StoredGoal, record: StoredRecord): string {
  return `${ownedId('record', player.id, goal.number)}_${record.number}_${record.occurredAt}`;
}

export function parseRecordId(id: string): (GoalAddress & { key: string }) | undefined {
  const [, head = '', number, occurredAt] = /^(\w{1,50})_([1-9]\d{0,14})_(0|[1-9]\d{0,14})$/.exec(id) ?? [];
  const goal = parseOwnedId('record', head);
  return goal && { ...goal, key: recordKey({ number: Number(number), occurredAt: Number(occurredAt) }) };
}

export function prefetchGoal(address: GoalAddress | undefined): ItemAddress[] {
  return address ? [{ collection: goalList, key: numberKey(address.number) }] : [];
}

export async function findGoal(
  player: View,
  address: GoalAddress | undefined,
): Promise<StoredGoal | undefined> {
  return address?.ownerId === player.id ? await player.get(goalList, numberKey(address.number)) : undefined;
}

export async function requireGoal(player: View, address: GoalAddress | undefined): Promise<StoredGoal> {
  const goal = await findGoal(player, address);
  if (goal) return goal;
  throw refuse.notFound('You have no goal with this id. It may have been deleted.', 'goalId');
}

/** `before` is the goal as it is stored, unless it is new. */
export function putGoal(tx: Transaction, goal: StoredGoal, before?: StoredGoal): void {
  const key = numberKey(goal.number);
  tx.put(goalList, key, goal);
  if (goal.archived && !before?.archived) tx.put(archivedGoals, key, 1);
  if (before?.archived && !goal.archived) tx.delete(archivedGoals, key);
  if (before && isComplete(before) === isComplete(goal)) return;
  if (before) tx.delete(goalKeys(isComplete(before)), key);
  tx.put(goalKeys(isComplete(goal)), key, 1);
}

export function removeGoal(tx: Transaction, goal: StoredGoal): void {
  tx.delete(goalList, numberKey(goal.number));
  tx.delete(goalKeys(isComplete(goal)), numberKey(goal.number));
  if (goal.archived) tx.delete(archivedGoals, numberKey(goal.number));
  if (goal.skips) tx.clear(skipsOf(goal.number));
  if (goal.recorded === 0) return;
  tx.clear(recordsOf(goal.number));
  tx.clear(daysOf(goal.number));
}

export async function allGoals(player: View): Promise<StoredGoal[]> {
  const limit = totalsOf(player).goals;
  return limit === 0 ? [] : (await player.range(goalList, { limit })).map(([, goal]) => goal);
}

/** No day lies before 1970 or after tomorrow, so this holds until the 23rd century. */
const MOST_DAYS = 100_000;
const MOST_YEARS = 300;

export function readDays(
  player: View,
  days: Collection<number>,
  between: { after?: string; before?: string } = {},
): Promise<[Day, number][]> {
  return player.range(days, { ...between, limit: MOST_DAYS });
}

export async function readSkipYears(player: View, goal: StoredGoal): Promise<SkipYear[]> {
  return goal.skips ? await player.range(skipsOf(goal.number), { limit: MOST_YEARS }) : [];
}

/** At least those from `from` to `to`: it reads whole years. */
export async function readSkips(player: View, goal: StoredGoal, from?: Day, to?: Day): Promise<Set<Day>> {
  if (!goal.skips || goal.skips.last < (from ?? '')) return new Set();
  const after = from && String(Number(from.slice(0, 4)) - 1).padStart(4, '0');
  // A year sorts before each of its days.
  return new Set(
    skippedDaysIn(await player.range(skipsOf(goal.number), { after, before: to, limit: MOST_YEARS })),
  );
}
