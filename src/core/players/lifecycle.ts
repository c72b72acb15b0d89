import { engineOf } from '../../engine/engine.ts';
import { isMessageTask } from '../../engine/envelope.ts';
import type { Game, Hook, Transaction, View } from '../../engine/game.ts';
import { defineHook } from '../../engine/handlers.ts';
import { settleNoted } from '../../engine/inbox.ts';
import { SLICE } from '../../engine/slices.ts';
import type { OpenTransaction } from '../../engine/transaction.ts';
import { randomId } from '../../kernel/ids.ts';
import { invalid } from '../../kernel/input.ts';
import { checkTimeZone } from '../../kernel/time-zone.ts';
import { countAttempt } from '../attempts.ts';
import { leaveBoards } from '../boards/standings.ts';
import type { Context } from '../context.ts';
import { countInWorld, defineWorldStat, type WorldStat } from '../world/totals.ts';
import { startGenerator } from './chance.ts';
import { listPlayer, unlistPlayer } from './directory.ts';
import { checkPlayerName, NAMES, playerAggregate, profileOf, profilePart } from './profile.ts';
import { addSession, allSessions, endSessions, type NewSession } from './sessions.ts';
import { checkSignUp } from './sign-up.ts';

const MAX_SEED_LENGTH = 256;

/** Triggered in the commit that makes a player. Players from before a feature was added have not been through it. */
export const playerCreated: Hook<null> = defineHook('playerCreated');

/**
 * Triggered in the commit that deletes a player, while their profile can still be read. All that their aggregate
 * holds, with its tasks and standings, then goes by itself.
 */
export const playerDeleted: Hook<null> = defineHook('playerDeleted');

/** Its handlers are the features' `cleanUp`. */
export const playerErasing: Hook<null> = defineHook('playerErasing');

export const playerCount: WorldStat = defineWorldStat('players', 'Players who exist now.');

/** What a player begins with. */
export interface NewPlayer {
  name: string;
  /** An IANA zone. Default: UTC. */
  timeZone?: string | null;
  /** Makes a sandbox player. */
  seed?: string | null;
}

function checkNewPlayer(args: NewPlayer): { name: string; timeZone: string; seed: string | undefined } {
  const name = checkPlayerName(args.name);
  const timeZone = checkTimeZone(args.timeZone ?? 'UTC');
  const seed = args.seed ?? undefined;
  if (seed !== undefined && (seed === '' || seed.length > MAX_SEED_LENGTH)) {
    throw invalid(
      'seed',
      `must have 1 to ${MAX_SEED_LENGTH} characters. Leave it out for an ordinary player.`,
    );
  }
  return { name, timeZone, seed };
}

/** Makes the transaction's aggregate a player. It is for an id from `randomId` that had to be known beforehand. */
export async function startPlayer(tx: Transaction, args: NewPlayer): Promise<void> {
  const { name, timeZone, seed } = checkNewPlayer(args);
  tx.set(profilePart, { name, timeZone, sandbox: seed !== undefined });
  startGenerator(tx, seed);
  countInWorld(tx, playerCount);
  await tx.trigger(playerCreated, null);
  await listPlayer(tx);
}

/** Makes a player with a first session, if sign-up is open, and within the limit on new players for the caller's address. */
export async function createPlayer(
  { game, caller }: Context,
  args: NewPlayer,
): Promise<NewSession & { player: View }> {
  checkSignUp(game, 'guest');
  const checked = checkNewPlayer(args);
  await countAttempt(game, 'newPlayersPerAddress', caller.address, 'new players from this address');
  const { outcome, view } = await game.aggregates.run(playerAggregate(randomId()), {
    decide: async (tx) => {
      await startPlayer(tx, checked);
      return addSession(tx, { label: null, readOnly: false });
    },
  });
  return { ...outcome, player: view };
}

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
