import {
  act,
  addCoins,
  addToPeriods,
  announce,
  type Context,
  checkTimeZone,
  coinsOf,
  countInWorld,
  dayOf,
  emit,
  type Keyed,
  profileOf,
  refuse,
  setStanding,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { type Day, occurrence } from './calendar.ts';
import { GoalRecorded, type RecordFacts, RecordUndone, type RevokedBonus } from './events.ts';
import { goalRecorded, recordUndone } from './hooks.ts';
import { type LedgerEntry, payment, undo, withoutBonus } from './ledger.ts';
import { currentGoal, type OwnedGoal, type OwnedRecord, streakNow } from './reading.ts';
import { addToScore, count, type GoalKind, isComplete } from './rules.ts';
import {
  daysOf,
  findGoal,
  findRecord,
  goalId,
  parseGoalId,
  parseRecordId,
  pointsCalendar,
  prefetchGoal,
  putGoal,
  putRecord,
  recordId,
  recordKey,
  recordsOf,
  requireGoal,
  type StoredGoal,
  type StoredRecord,
  setTotals,
  totalsOf,
} from './storage.ts';
import { streakWith, streakWithout } from './stored-streaks.ts';
import { noStreak } from './streaks.ts';
import { completionNews, pointsEarned, recordCount } from './world.ts';

export interface Recorded {
  record: OwnedRecord;
  goal: OwnedGoal;
  player: View;
}

interface RecordArgs extends Keyed {
  goalId: string;
  occurredAt?: number | null;
  timeZone?: string | null;
}

/** Each costs a goal about 20 bytes. */
const LAST_MADE = 5;

/** Kept for good, so it is small and holds none of the goal's text. */
type RecordReceipt = [
  goal: number,
  GoalKind,
  record: number,
  occurredAt: number,
  Day,
  points: number,
  bonus: number,
];

export async function recordEvent(context: Context, args: RecordArgs): Promise<Recorded> {
  const address = parseGoalId(args.goalId);
  const { outcome, view } = await act(context, {
    name: 'recordEvent',
    args,
    forever: true,
    prefetch: prefetchGoal(address),
    async decide(tx): Promise<RecordReceipt> {
      const before = await requireGoal(tx, address);
      const occurredAt = occurrence(args.occurredAt, tx.now);
      const { timeZone, dayStartHour } = profileOf(tx);
      const day = dayOf(
        occurredAt,
        args.timeZone == null ? timeZone : checkTimeZone(args.timeZone),
        dayStartHour,
      );
      const { points, bonus, done } = payment(before);
      const record = {
        number: before.recorded + 1,
        occurredAt,
        day,
        points,
        bonus,
        undone: false,
        imported: false,
      };
      const [streak, isOnlyOfDay] = await Promise.all([
        streakWith(tx, before, day),
        hasNoRecordOn(tx, before, day),
      ]);
      const goal = {
        ...before,
        done,
        streak,
        recorded: record.number,
        lastMade: [...(before.lastMade ?? []), recordKey(record)].slice(-LAST_MADE),
        bonusRecord: bonus > 0 ? recordKey(record) : undefined,
      };

      putGoal(tx, goal, before);
      putRecord(tx, goal.number, record);
      tx.increment(daysOf(goal.number), day, 1);
      pay(tx, record, points);
      countInWorld(tx, recordCount);
      const facts = factsOf(tx, goal, record);
      const verb = isComplete(goal) ? 'completed' : 'recorded';
      emit(tx, GoalRecorded, `You ${verb} ${goal.name} for ${pointsText(points)}.`, facts);
      if (isComplete(goal) && !goal.wasComplete)
        announce(tx, completionNews, { message: 'A goal was completed.', playerId: tx.id });
      await tx.trigger(goalRecorded, { ...facts, isOnlyOfDay });
      return [goal.number, goal.kind, record.number, occurredAt, day, points, bonus];
    },
  });
  const [goalNumber, kind, number, occurredAt, day, points, bonus] = outcome;
  const record = { number, occurredAt, day, points, bonus, undone: false, imported: false };
  return await asTheyAreNow(view, deletedGoal(goalNumber, kind), record);
}

export async function undoRecord(context: Context, args: { recordId: string } & Keyed): Promise<Recorded> {
  const address = parseRecordId(args.recordId);
  const { outcome, view } = await act(context, {
    name: 'undoRecord',
    args,
    prefetch: address && [
      ...prefetchGoal(address),
      { collection: recordsOf(address.number), key: address.key },
    ],
    async decide(tx) {
      const before = await findGoal(tx, address);
      const standing = address && before && (await findRecord(tx, before.number, address.key));
      if (!before || !standing) {
        throw refuse.notFound('You have no record with this id. Its goal may have been deleted.', 'recordId');
      }
      const { record, done } = undo(before, standing);
      const [streak, revokedBonus] = await Promise.all([
        streakWithout(tx, before, record.day),
        before.bonusRecord === recordKey(record) ? undefined : revokeBonus(tx, before),
      ]);
      const isOnlyOfDay = (await tx.get(daysOf(before.number), record.day)) === 1;
      const lastMade = before.lastMade?.filter((key) => key !== recordKey(record));
      const wasComplete = isComplete(before) || before.wasComplete;
      const goal = { ...before, done, streak, lastMade, wasComplete, bonusRecord: undefined };

      putGoal(tx, goal, before);
      putRecord(tx, goal.number, record);
      tx.increment(daysOf(goal.number), record.day, -1);
      pay(tx, record, -record.points);
      if (!record.imported) countInWorld(tx, recordCount, -1);
      const message = `You took back ${pointsText(record.points + (revokedBonus?.bonus ?? 0))} of ${goal.name}.`;
      const facts = factsOf(tx, goal, record);
      emit(tx, RecordUndone, message, { ...facts, revokedBonus });
      await tx.trigger(recordUndone, { ...facts, isOnlyOfDay });
      return { goal, record };
    },
  });
  return await asTheyAreNow(view, outcome.goal, outcome.record);
}

/** Only a day before the goal's last costs a read. */
async function hasNoRecordOn(player: View, { number, streak }: StoredGoal, day: Day): Promise<boolean> {
  const lastDay = streak.lastDay ?? '';
  return day > lastDay || (day < lastDay && !(await player.get(daysOf(number), day)));
}

/** Every point that enters or leaves the ledger goes through here. */
function pay(tx: Transaction, record: LedgerEntry, points: number): void {
  if (points === 0) return;
  const totals = totalsOf(tx);
  // An undo can be of a record from before the operator cleared the standing.
  const earned = record.imported ? totals.earned : Math.max(0, totals.earned + points);
  setTotals(tx, { score: addToScore(totals.score, points), earned });
  tx.increment(pointsCalendar, record.day, points);
  if (record.imported) return;
  addCoins(tx, points);
  addToPeriods(tx, pointsEarned, record.day, points);
  setStanding(tx, pointsEarned, earned > 0 ? earned : null);
}

/** Any undo reopens a complete checklist, and only a complete one has a record that carries a bonus. */
async function revokeBonus(tx: Transaction, goal: StoredGoal): Promise<RevokedBonus | undefined> {
  const carrier = goal.bonusRecord && (await findRecord(tx, goal.number, goal.bonusRecord));
  if (!carrier) return undefined;
  putRecord(tx, goal.number, withoutBonus(carrier));
  pay(tx, carrier, -carrier.bonus);
  return { recordId: recordId(tx, goal, carrier), day: carrier.day, bonus: carrier.bonus };
}

function factsOf(tx: Transaction, goal: StoredGoal, record: StoredRecord): RecordFacts {
  const { occurredAt, day, points, bonus } = record;
  return {
    goalId: goalId(tx, goal),
    recordId: recordId(tx, goal, record),
    occurredAt,
    day,
    points,
    bonus,
    done: goal.kind === 'CHECKLIST' ? goal.done : null,
    isComplete: isComplete(goal),
    streak: streakNow(tx, goal, tx.now),
    score: totalsOf(tx).score,
    coins: coinsOf(tx),
  };
}

function pointsText(points: number): string {
  return points === 1 ? '1 point' : `${count(points)} points`;
}

/** What a repeated record shows for its goal, if that has been deleted since. */
function deletedGoal(number: number, kind: GoalKind): StoredGoal {
  const target = kind === 'ETERNAL' ? null : 1;
  return {
    number,
    kind,
    name: 'Deleted goal',
    description: '',
    points: 0,
    bonus: 0,
    target,
    done: 0,
    recorded: 0,
    streak: noStreak,
  };
}

async function asTheyAreNow(player: View, thenGoal: StoredGoal, thenRecord: StoredRecord): Promise<Recorded> {
  const [goal, record = thenRecord] = await Promise.all([
    currentGoal(player, thenGoal),
    findRecord(player, thenGoal.number, recordKey(thenRecord)),
  ]);
  return { player, goal, record: { id: recordId(player, goal, record), ...record } };
}
