import { defineTask, type Handler, on, outside, type Task, type Transaction } from '../../kit/index.ts';
import { leaveDuel } from './departure.ts';
import {
  deadlineTask,
  duelNews,
  duelPart,
  expiryTask,
  saveStep,
  tellPlayers,
  updateLobby,
} from './duel-store.ts';
import { inform } from './informing.ts';
import { missDeadline } from './rules.ts';
import { timingOf } from './settings.ts';
import { reviewSlot } from './slot-review.ts';
import { reviewTask } from './slots.ts';

/** What the first release stored in place of a message that is on its way. Nothing schedules it any more. */
export const informTask: Task<null> = defineTask('informDuelists');

function tellAgain(tx: Transaction): void {
  const duel = tx.part(duelPart);
  if (duel) tellPlayers(tx, duel);
}

function passDeadline(tx: Transaction, turnCount: number): void {
  const duel = tx.part(duelPart);
  if (duel?.turnCount === turnCount) saveStep(tx, missDeadline(duel, timingOf(tx)));
}

function expire(tx: Transaction): void {
  // After a long outage `informTask` is due too, and the ratings must not go with the duel.
  tellAgain(tx);
  updateLobby(tx, tx.part(duelPart), undefined);
  tx.erase();
}

export const duelHandlers: readonly Handler[] = [
  // A join can land after its player's deletion has been through their slots.
  on(duelNews, inform, { undelivered: (tx, _, playerId) => leaveDuel(tx, playerId) }),
  on(informTask, tellAgain),
  on(deadlineTask, passDeadline),
  on(expiryTask, expire),
  outside(reviewTask, reviewSlot),
];
