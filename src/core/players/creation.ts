import type { Hook, Transaction, View } from '../../engine/game.ts';
import { defineHook } from '../../engine/handlers.ts';
import { randomId } from '../../kernel/ids.ts';
import { invalid } from '../../kernel/input.ts';
import { checkTimeZone } from '../../kernel/time-zone.ts';
import { countAttempt } from '../attempts.ts';
import type { Context } from '../context.ts';
import { countInWorld, defineWorldStat, type WorldStat } from '../world/totals.ts';
import { startGenerator } from './chance.ts';
import { listPlayer } from './directory.ts';
import { checkPlayerName, playerAggregate, profilePart } from './profile.ts';
import { addSession, type NewSession } from './sessions.ts';
import { checkSignUp } from './sign-up.ts';

const MAX_SEED_LENGTH = 256;

/** Triggered in the commit that makes a player. Players from before a feature was added have not been through it. */
export const playerCreated: Hook<null> = defineHook('playerCreated');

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
