import {
  defineTask,
  type Game,
  type Handler,
  isGone,
  on,
  outside,
  playerAggregate,
  type Task,
  type Transaction,
} from '../../kit/index.ts';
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
import { settleSlot } from './matching.ts';
import { inform } from './news.ts';
import { missDeadline } from './rules.ts';
import { timingOf } from './settings.ts';
import { isReserved, reviewTask, setSlot, slotsOf } from './slots.ts';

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

/** Confirms a reservation if the duel has the player in it, and otherwise frees it. */
export async function reviewSlot(game: Game, playerId: string, duelId: string): Promise<void> {
  const player = await game.aggregates.view(playerAggregate(playerId));
  if (!isReserved(slotsOf(player)[duelId])) return;
  const duel = await settleSlot(player, duelId);
  await game.aggregates.run(player.aggregate, {
    decide: async (tx) => {
      if (duel && !isGone(tx)) await inform(tx, duel);
      if (isReserved(slotsOf(tx)[duelId])) setSlot(tx, duelId, undefined);
    },
  });
}

export const duelHandlers: readonly Handler[] = [
  // A join can land after its player's deletion has been through their slots.
  on(duelNews, inform, { undelivered: (tx, _, playerId) => leaveDuel(tx, playerId) }),
  on(informTask, tellAgain),
  on(deadlineTask, passDeadline),
  on(expiryTask, expire),
  outside(reviewTask, reviewSlot),
];
