import { type Game, handle, type TaskHandler } from '../../engine/game.ts';
import type { Task } from '../../engine/transaction.ts';
import type { Context } from '../../graphql/context.ts';
import { currentBattle, recordTurn, sweepBattles } from '../capture/battle-store.ts';
import { leave } from '../capture/rules.ts';
import { leaveDuels } from '../duels/departure.ts';
import { seatsOf, setSeat } from '../duels/seats.ts';
import { act } from '../players/access.ts';
import { NAMES, playerAggregate, profileOf, profilePart } from '../players/profile.ts';
import { allSessions, endSessions } from '../players/sessions.ts';
import { countInWorld, leaveBoards } from '../rankings/tracking.ts';
import { accountPart } from './account.ts';
import { claimOn, settleClaim } from './claims.ts';

/** Its payload is the key of the player's username, if they had one. */
const purge: Task<string | null> = { kind: 'purgePlayer' };

/** Commits the tombstone, which is all that others can see. A task does the rest. */
export async function deletePlayer(context: Context): Promise<{ id: string }> {
  const { view } = await act(context, {
    name: 'deletePlayer',
    args: {},
    decide: async (tx) => {
      const { sandbox } = profileOf(tx);
      // Spectators would otherwise wait for a final turn that never comes.
      const battle = currentBattle(tx);
      if (battle) recordTurn(context.game, tx, battle, leave(battle.pokemon));
      endSessions(tx, await allSessions(tx));
      leaveBoards(tx);
      countInWorld(tx, 'players', -1);
      if (!sandbox) tx.touch(NAMES);
      tx.schedule(purge, tx.part(accountPart)?.key ?? null, 0);
      tx.set(accountPart, undefined);
      tx.set(profilePart, { name: '', timeZone: 'UTC', sandbox, deleted: true });
    },
  });
  return { id: view.id };
}

async function freeUsername(game: Game, playerId: string, key: string): Promise<void> {
  const claim = await claimOn(game, key);
  if (claim?.playerId === playerId) await settleClaim(game, key, claim);
}

/** Each step is safe to repeat, and the last removes what the others need. */
export const purgePlayer: TaskHandler = handle(purge, async (game, playerId, usernameKey) => {
  if (usernameKey) await freeUsername(game, playerId, usernameKey);
  await leaveDuels(game, playerId);
  await game.aggregates.run(playerAggregate(playerId), {
    decide: (tx) => {
      if (!tx.part(profilePart)?.deleted) return;
      // Tasks outlive an erasure, so each kind that a player can have is cancelled here.
      for (const duelId of Object.keys(seatsOf(tx))) setSeat(tx, duelId, undefined);
      tx.cancel(sweepBattles);
      tx.cancel(purge);
      tx.erase();
    },
  });
});
