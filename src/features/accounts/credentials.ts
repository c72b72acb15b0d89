import {
  act,
  type Context,
  checkName,
  defineEvent,
  type EventKind,
  emit,
  endOtherSessions,
  invalid,
  listPlayer,
  openSession,
  type Refusal,
  unavailable,
  type View,
} from '../../kit/index.ts';
import { type Account, accountPart, usernameKey } from './account.ts';
import { admitted, attemptOn, throttleOwner } from './attempts.ts';
import { claimUsername, freeIfAbandoned, roundOf } from './claiming.ts';
import { checkLooks, noteLooks } from './look-alikes.ts';
import { checkPassword, hashPassword, isPassword } from './passwords.ts';
import { wrongCredentials } from './refusals.ts';
import type { SignedIn } from './sessions.ts';
import { checkIsVisible, isPlain, lookKeys } from './spelling.ts';

// Hashing is slow, so each of these reads, then hashes, then commits if what it read still holds.
// None takes an idempotency key: a receipt holds a quick hash of the arguments, and would give a password away.

export const PlayerRegistered: EventKind<{ username: string }> = defineEvent('PlayerRegistered');

async function checkIsRepeat(account: Account, key: string, password: string): Promise<void> {
  if (account.key !== key) throw invalid('username', 'cannot be changed: this player has one already.');
  if (await isPassword(password, account.password)) return;
  throw invalid('password', 'is not the one that this player registered with. Use changePassword.');
}

export async function register(
  context: Context,
  args: { username: string; password: string },
): Promise<{ player: View }> {
  const { player } = await admitted(context, 'register');
  const username = checkName('username', args.username);
  checkPassword('password', args.password);
  await throttleOwner(context, player);

  const key = usernameKey(username);
  const claim = { playerId: player.id, round: roundOf(player), looks: lookKeys(username) };
  const earlier = player.part(accountPart);
  if (earlier) {
    await checkIsRepeat(earlier, key, args.password);
    // On a cluster, a failover can lose the claim and keep the account.
    await claimUsername(context.game, key, claim);
    await noteLooks(context.game, key, claim, false);
    return { player };
  }

  checkIsVisible(username);
  await freeIfAbandoned(context.game, key);
  await checkLooks(context.game, username, player.id);
  const password = await hashPassword(args.password);
  await claimUsername(context.game, key, claim);
  await noteLooks(context.game, key, claim, !isPlain(username));
  const { outcome: rival, view } = await act(context, {
    name: 'register',
    args: {},
    isCounted: true,
    decide: async (tx) => {
      if (tx.part(accountPart)) return tx.part(accountPart);
      if (roundOf(tx) !== claim.round) throw unavailable(new Error('The claim on a username lapsed.'));
      tx.set(accountPart, { username, key, password });
      emit(tx, PlayerRegistered, `You can now sign in as ${username}.`, { username });
      await listPlayer(tx);
      return undefined;
    },
  });
  // A retry can overtake the request that it repeats.
  if (rival) await checkIsRepeat(rival, key, args.password);
  return { player: view };
}

export async function signIn(
  context: Context,
  args: { username: string; password: string },
): Promise<SignedIn> {
  const { game } = context;
  const wrong = (): Refusal => wrongCredentials('The username or the password is wrong.');
  const { player, account } = await attemptOn(context, args.username);
  const hash = account?.password;
  if (!(await isPassword(args.password, hash)) || !hash) throw wrong();

  const { outcome, view } = await game.aggregates.run(player.aggregate, {
    decide: (tx) => {
      if (tx.part(accountPart)?.password.key !== hash.key) throw wrong();
      return openSession(tx, { label: null, readOnly: false });
    },
  });
  return { ...outcome, player: view };
}

export async function changePassword(
  context: Context,
  args: { current: string; next: string },
): Promise<{ player: View }> {
  const { player, session } = await admitted(context, 'changePassword');
  const account = player.part(accountPart);
  if (!account) throw invalid('current', 'matches nothing: a guest has no password. Use register.');
  checkPassword('next', args.next);
  await throttleOwner(context, player);

  /** A repeat whose first reply was lost finds its own work done. Only that session may ask, so nobody gains a guess. */
  const asRepeat = async (latest: View): Promise<{ player: View }> => {
    const { changedBy, password } = latest.part(accountPart) ?? {};
    if (changedBy === session.id && (await isPassword(args.next, password))) return { player: latest };
    throw wrongCredentials('The current password is wrong.', 'current');
  };
  if (!(await isPassword(args.current, account.password))) return asRepeat(player);

  const password = await hashPassword(args.next);
  const { outcome: isChanged, view } = await act(context, {
    name: 'changePassword',
    args: {},
    isCounted: true,
    decide: async (tx, own) => {
      if (tx.part(accountPart)?.password.key !== account.password.key) return false;
      // Whoever knew the old password could have made a recovery code.
      tx.set(accountPart, { ...account, password, changedBy: own.id, recovery: undefined });
      await endOtherSessions(tx, own);
      return true;
    },
  });
  return isChanged ? { player: view } : asRepeat(view);
}
