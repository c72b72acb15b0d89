import {
  act,
  type Context,
  DAY,
  defineEvent,
  definePart,
  digest,
  type EventKind,
  emit,
  endOtherSessions,
  invalid,
  openSession,
  type Part,
  type Refusal,
  randomId,
  readRandomId,
  type Transaction,
} from '../../kit/index.ts';
import { type Account, accountPart } from './account.ts';
import { admitted, attemptOn, throttleOwner } from './attempts.ts';
import { checkPassword, hashPassword, isPassword } from './passwords.ts';
import { wrongCredentials } from './refusals.ts';
import type { SignedIn } from './sessions.ts';

export const RecoveryCodeIssued: EventKind<{ byOperator: boolean }> = defineEvent('RecoveryCodeIssued');
export const RecoveryCodeUsed: EventKind = defineEvent('RecoveryCodeUsed');

/** When the operator last issued a code. Whoever uses that cannot remove this. */
export const operatorCodePart: Part<number> = definePart('operatorCode');

/** 100 bits, which no stolen store gives away, so a quick hash will do. */
const CODE_LENGTH = 20;
/** The operator's code passes through other hands. */
const OPERATORS_CODE_MS = 7 * DAY;

function hashOf(code: string, { password }: Account): string {
  // A server of format 1 changes the password and leaves the code.
  return digest(`${password.key} ${readRandomId(code)}`);
}

/** In a player's transaction. It replaces any earlier code. The code must reach the caller only. */
export function issueRecoveryCode(tx: Transaction, byOperator: boolean): { code: string } {
  const account = tx.part(accountPart);
  if (!account)
    throw invalid('playerId', 'names a player without a username, who has no password to replace.');
  const code = randomId(CODE_LENGTH)
    .toUpperCase()
    .replace(/.{4}(?!$)/g, '$&-');
  const expiresAt = byOperator ? tx.now + OPERATORS_CODE_MS : undefined;
  tx.set(accountPart, { ...account, recovery: { hash: hashOf(code, account), expiresAt } });
  if (byOperator) tx.set(operatorCodePart, tx.now);
  const message = byOperator
    ? 'The operator made a recovery code for your account.'
    : 'You made a recovery code.';
  emit(tx, RecoveryCodeIssued, message, { byOperator });
  return { code };
}

export async function createRecoveryCode(
  context: Context,
  args: { password: string },
): Promise<{ code: string }> {
  const wrong = (): Refusal => wrongCredentials('The password is wrong.', 'password');
  const { player } = await admitted(context, 'createRecoveryCode');
  const account = player.part(accountPart);
  if (!account) throw invalid('password', 'matches nothing: a guest has no password. Use register.');
  await throttleOwner(context, player);
  if (!(await isPassword(args.password, account.password))) throw wrong();
  const { outcome } = await act(context, {
    name: 'createRecoveryCode',
    args: {},
    isCounted: true,
    decide: (tx) => {
      if (tx.part(accountPart)?.password.key !== account.password.key) throw wrong();
      return issueRecoveryCode(tx, false);
    },
  });
  return outcome;
}

export async function recoverAccount(
  context: Context,
  args: { username: string; code: string; password: string },
): Promise<SignedIn> {
  const { game } = context;
  const opened = (account: Account | undefined): Account => {
    const { expiresAt = Number.POSITIVE_INFINITY } = account?.recovery ?? {};
    if (account?.recovery && account.recovery.hash === hashOf(args.code, account) && expiresAt > game.clock())
      return account;
    throw wrongCredentials(
      'The username or the code is wrong, or the code has been used, replaced or has expired.',
    );
  };
  checkPassword('password', args.password);
  const { player, account } = await attemptOn(context, args.username);
  opened(account);
  const password = await hashPassword(args.password);
  const { outcome, view } = await game.aggregates.run(player.aggregate, {
    async decide(tx) {
      const { username, key } = opened(tx.part(accountPart));
      tx.set(accountPart, { username, key, password });
      await endOtherSessions(tx);
      emit(
        tx,
        RecoveryCodeUsed,
        'A recovery code replaced your password, and ended your other sessions.',
        {},
      );
      return openSession(tx, { label: null, readOnly: false });
    },
  });
  return { ...outcome, player: view };
}
