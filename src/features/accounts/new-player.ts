import { spend } from '../../engine/rates.ts';
import type { Context } from '../../graphql/context.ts';
import { randomId } from '../../kernel/ids.ts';
import { checkName, invalid } from '../../kernel/input.ts';
import { checkTimeZone } from '../../kernel/time-zone.ts';
import { startTrainer } from '../capture/trainer.ts';
import { startGenerator } from '../players/chance.ts';
import { playerAggregate, profilePart } from '../players/profile.ts';
import { openSession } from '../players/sessions.ts';
import { countInWorld } from '../rankings/tracking.ts';
import type { SignedIn } from './devices.ts';

const MAX_SEED_LENGTH = 256;

export async function createPlayer(
  { game, caller }: Context,
  args: { name: string; timeZone?: string | null; seed?: string | null },
): Promise<SignedIn> {
  const name = checkName('name', args.name);
  const timeZone = checkTimeZone(args.timeZone ?? 'UTC');
  const seed = args.seed ?? undefined;
  if (seed !== undefined && (seed === '' || seed.length > MAX_SEED_LENGTH)) {
    throw invalid(
      'seed',
      `must have 1 to ${MAX_SEED_LENGTH} characters. Leave it out for an ordinary player.`,
    );
  }
  await spend(game, 'newPlayersPerAddress', caller.address, 'new players from this address');
  const { outcome, view } = await game.aggregates.run(playerAggregate(randomId()), {
    decide: (tx) => {
      tx.set(profilePart, { name, timeZone, sandbox: seed !== undefined });
      startGenerator(tx, seed);
      startTrainer(game, tx);
      countInWorld(tx, 'players');
      return openSession(game, tx, { label: null, readOnly: false });
    },
  });
  return { ...outcome, player: view };
}
