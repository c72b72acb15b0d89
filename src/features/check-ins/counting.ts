import { z } from 'zod';
import {
  addDays,
  addToPeriods,
  type Board,
  defineBoard,
  defineHook,
  defineRules,
  type Handler,
  type Hook,
  on,
  type RulesSection,
  setStanding,
  standingOf,
  type Transaction,
  todayOf,
} from '../../kit/index.ts';
import { goalRecorded, recordUndone } from '../goals/index.ts';
import { addCandy } from './candy.ts';
import { checkInDays, recentDay, saveDay } from './days.ts';
import { checkIn, NO_CHECK_INS, takeBack } from './rules.ts';

export const checkInBoard: Board = defineBoard(
  'CHECK_INS',
  'Goals ticked on their own day or the next, up to a few a day. Unlike points, they compare players.',
  { hasPeriods: true },
);

export const checkInRules: RulesSection<{ perDay: number }> = defineRules(
  'checkIns',
  z.strictObject({ perDay: z.int().min(1).max(100).default(5) }),
);

/** Triggered in the commit of a check-in that pays: never twice for a goal and a day, and never past a day's cap. */
export const checkedIn: Hook<null> = defineHook('checkedIn');

function count(tx: Transaction, day: string, amount: number): void {
  addToPeriods(tx, checkInBoard, day, amount);
  // An undo can be of a record from before the operator cleared the standing.
  setStanding(tx, checkInBoard, Math.max(0, (standingOf(tx, checkInBoard) ?? 0) + amount) || null);
}

export const checkInHandlers: Handler[] = [
  on(goalRecorded, async (tx, { goalId, day, isOnlyOfDay }) => {
    if (!isOnlyOfDay) return;
    const today = todayOf(tx, tx.now);
    if (day !== today && day !== addDays(today, -1)) return;
    const after = checkIn(recentDay(tx, day), goalId, tx.game.rules.of(checkInRules).perDay);
    if (!after) return;
    saveDay(tx, day, after.day);
    count(tx, day, 1);
    if (!after.pays) return;
    addCandy(tx, 1);
    await tx.trigger(checkedIn, null);
  }),
  on(recordUndone, async (tx, { goalId, day, isOnlyOfDay }) => {
    const after = isOnlyOfDay && takeBack((await tx.get(checkInDays, day)) ?? NO_CHECK_INS, goalId);
    if (!after) return;
    saveDay(tx, day, after);
    count(tx, day, -1);
  }),
];
