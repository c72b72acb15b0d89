import { engineOf } from '../../engine/engine.ts';
import { isMessageTask } from '../../engine/envelope.ts';
import type { Game, Hook, Transaction } from '../../engine/game.ts';
import { defineHook } from '../../engine/handlers.ts';
import { settleNoted } from '../../engine/inbox.ts';
import { SLICE } from '../../engine/slices.ts';
import type { OpenTransaction } from '../../engine/transaction.ts';
import { leaveBoards } from '../boards/standings.ts';
import { countInWorld } from '../world/totals.ts';
import { playerCount } from './creation.ts';
import { unlistPlayer } from './directory.ts';
import { NAMES, playerAggregate, profileOf, profilePart } from './profile.ts';
import { allSessions, endSessions } from './sessions.ts';

/**
 * Triggered in the commit that deletes a player, while their profile can still be read. All that their aggregate
 * holds, with its tasks and standings, then goes by itself.
 */
export const playerDeleted: Hook<null> = defineHook('playerDeleted');

/** Its handlers are the features' `cleanUp`. */
export const playerErasing: Hook<null> = defineHook('playerErasing');

/** Leaves a tombstone, which is all that others can see. Schedule a task that calls `erasePlayer` in the same commit. */
export async function markDeleted(tx: Transaction): Promise<void> {
  await tx.trigger(playerDeleted, null);
  const { sandbox } = profileOf(tx);
  endSessions(tx, await allSessions(tx));
  leaveBoards(tx);
  unlistPlayer(tx);
  countInWorld(tx, playerCount, -1);
  if (!sandbox) tx.touch(NAMES);
  tx.set(profilePart, { name: '', timeZone: 'UTC', sandbox, deleted: true });
}

/** Runs every feature's `cleanUp` for a deleted player, then removes their data and tasks. It is safe to repeat. */
export async function erasePlayer(game: Game, id: string): Promise<void> {
  const { registry, aggregates, store } = engineOf(game);
  for (const cleanUp of registry.reactionsTo(playerErasing)) await cleanUp.run?.(game, id, null);
  const player = await aggregates.view(playerAggregate(id));
  if (!player.part(profilePart)?.deleted) return;
  await settleNoted(player);
  while (await store.shrink(player.aggregate));
  for (let staying: number | undefined = 0; staying !== undefined; ) {
    const limit: number = staying + SLICE;
    ({ outcome: staying } = await aggregates.run(player.aggregate, {
      decide: (tx) => eraseOrPrepare(tx, limit),
    }));
  }
}

/** Erases a player who has fewer than `limit` tasks. Of any other it cancels some, and says how many it had to pass over. */
async function eraseOrPrepare(tx: OpenTransaction, limit: number): Promise<number | undefined> {
  if (!tx.part(profilePart)?.deleted) return undefined;
  const tasks = await tx.game.store.readTasks(tx.aggregate, '', limit);
  const isLast = tasks.length < limit;
  // Tasks outlive an erasure. Messages must, since their commits have happened. The task that is doing this has a lease.
  const ending = tasks.filter(({ name, lease }) => !isMessageTask(name) && (isLast || !lease));
  for (const { name } of ending) tx.write({ op: 'cancel', name });
  if (!isLast) return tasks.length - ending.length;
  tx.erase();
  return undefined;
}
