import { type Game, handle, type TaskHandler } from '../../engine/game.ts';
import { playerAggregate } from '../players/profile.ts';
import { leaveDuel } from './departure.ts';
import {
  deadlineTask,
  duelAggregate,
  duelPart,
  expiryTask,
  informTask,
  loadDuel,
  saveStep,
  updateLobby,
} from './duel-store.ts';
import { inform, informPlayers } from './news.ts';
import { missDeadline } from './rules.ts';
import { duelOfSeat, isReserved, reviewTask, seatsOf, setSeat } from './seats.ts';
import { timingAt } from './settings.ts';

async function informDuelists(game: Game, duelId: string): Promise<void> {
  const duel = await loadDuel(game, duelId);
  if (!duel) return;
  // A join can land after its player's deletion has been through their seats.
  for (const playerId of await informPlayers(game, duel)) await leaveDuel(game, duelId, playerId);
}

async function passDeadline(game: Game, duelId: string, turnCount: number): Promise<void> {
  const { view } = await game.aggregates.run(duelAggregate(duelId), {
    decide: (tx) => {
      const duel = tx.part(duelPart);
      if (duel?.turnCount === turnCount) saveStep(game, tx, missDeadline(duel, timingAt(game, tx.now)));
    },
  });
  const duel = view.part(duelPart);
  if (duel) await informPlayers(game, duel);
}

async function expire(game: Game, duelId: string): Promise<void> {
  // After a long outage both tasks are due at once, and the ratings must not go with the duel.
  await informDuelists(game, duelId);
  await game.aggregates.run(duelAggregate(duelId), {
    decide: (tx) => {
      const duel = tx.part(duelPart);
      if (!duel) return;
      updateLobby(tx, duel, undefined);
      tx.erase();
    },
  });
}

/** Confirms a reservation if the duel has the player in it, and otherwise frees it. */
export async function reviewSeat(game: Game, playerId: string, duelId: string): Promise<void> {
  const player = await game.aggregates.view(playerAggregate(playerId));
  if (!isReserved(seatsOf(player)[duelId])) return;
  const duel = await duelOfSeat(game, player, duelId);
  await game.aggregates.run(player.aggregate, {
    decide: async (tx) => {
      if (duel) await inform(game, tx, duel);
      if (isReserved(seatsOf(tx)[duelId])) setSeat(tx, duelId, undefined);
    },
  });
}

export const duelTasks: readonly TaskHandler[] = [
  handle(informTask, informDuelists),
  handle(deadlineTask, passDeadline),
  handle(expiryTask, expire),
  handle(reviewTask, reviewSeat),
];
