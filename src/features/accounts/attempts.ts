import {
  act,
  type Context,
  countAttempt,
  playerAggregate,
  type Session,
  type View,
} from '../../kit/index.ts';
import { type Account, accountPart, usernameKey } from './account.ts';
import { claimOn } from './claim.ts';

// The first steps of every mutation that is given a password.

/** The caller, after every check that a mutation makes of its token. */
export async function admitted(context: Context, name: string): Promise<{ player: View; session: Session }> {
  const { view, outcome } = await act(context, { name, args: {}, decide: (_, session) => session });
  return { player: view, session: outcome };
}

async function throttle({ game, caller }: Context, subject: string, what: string): Promise<void> {
  await countAttempt(game, 'signInsPerAddress', caller.address, 'password attempts from this address');
  await countAttempt(game, 'signInsPerUsername', subject, `password attempts for this ${what}`);
}

/** Counted apart from sign-ins, so that a stranger's guesses cannot keep the owner from a new password. */
export function throttleOwner(context: Context, player: View): Promise<void> {
  return throttle(context, player.aggregate, 'player');
}

/** Counts an attempt on the username. An unknown one takes every step that a known one does. */
export async function attemptOn(
  context: Context,
  username: string,
): Promise<{ player: View; account: Account | undefined }> {
  const { game } = context;
  const key = usernameKey(username);
  await throttle(context, key, 'username');
  const aggregate = playerAggregate((await claimOn(game, key))?.playerId ?? 'nobody');
  const player = await game.aggregates.view(aggregate, { only: [accountPart] });
  const account = player.part(accountPart);
  return { player, account: account?.key === key ? account : undefined };
}
