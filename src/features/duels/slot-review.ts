import { type Game, isGone, playerAggregate } from '../../kit/index.ts';
import { inform } from './informing.ts';
import { settleSlot } from './matching.ts';
import { isReserved, setSlot, slotsOf } from './slots.ts';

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
