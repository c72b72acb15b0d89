import {
  act,
  type Context,
  defineTask,
  erasePlayer,
  type Game,
  type Handler,
  markDeleted,
  outside,
  type Task,
  type Transaction,
} from '../../kit/index.ts';
import { accountPart } from './account.ts';
import { claimOn } from './claim.ts';
import { settleClaim } from './claiming.ts';

/** Its payload is the key of the player's username, if they had one. */
const purge: Task<string | null> = defineTask('purgePlayer');

/** Leaves the tombstone, which is all that others can see. A task does the rest. */
export async function beginDeletion(tx: Transaction): Promise<void> {
  await markDeleted(tx);
  tx.schedule(purge, tx.part(accountPart)?.key ?? null, 0);
  tx.set(accountPart, undefined);
}

export async function deletePlayer(context: Context): Promise<{ id: string }> {
  const { view } = await act(context, { name: 'deletePlayer', args: {}, decide: beginDeletion });
  return { id: view.id };
}

async function freeUsername(game: Game, playerId: string, key: string): Promise<void> {
  const claim = await claimOn(game, key);
  if (claim?.playerId === playerId) await settleClaim(game, key, claim);
}

/** Each step is safe to repeat, and the last removes what the others need. */
export const purgePlayer: Handler = outside(purge, async (game, playerId, usernameKey) => {
  if (usernameKey) await freeUsername(game, playerId, usernameKey);
  await erasePlayer(game, playerId);
});
