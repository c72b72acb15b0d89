import type { Transaction } from '../../engine/transaction.ts';
import type { View } from '../../engine/view.ts';
import type { Context } from '../../graphql/context.ts';
import { ApiError, Refusal } from '../../kernel/errors.ts';
import { checkName } from '../../kernel/input.ts';
import { act } from '../players/access.ts';
import {
  allSessions,
  endSessions,
  MAX_FULL_SESSIONS,
  MAX_READ_TOKENS,
  openSession,
  type Session,
} from '../players/sessions.ts';

// The sessions that a player has open: listing them, adding one for a dashboard, and ending one.

export interface SignedIn {
  token: string;
  session: Session;
  player: View;
}

/** Oldest first. */
export async function liveSessions(player: View, now: number): Promise<Session[]> {
  const live = (await allSessions(player)).filter(({ expiresAt }) => expiresAt > now);
  return live.sort((a, b) => a.createdAt - b.createdAt);
}

/** Clears out expired sessions and makes room for one more. A sign-in is never refused for lack of it. */
export async function makeRoom(tx: Transaction, { readOnly }: Pick<Session, 'readOnly'>): Promise<void> {
  const all = await allSessions(tx);
  const expired = all.filter(({ expiresAt }) => expiresAt <= tx.now);
  const alike = all.filter((session) => session.readOnly === readOnly && session.expiresAt > tx.now);
  if (readOnly && alike.length >= MAX_READ_TOKENS) {
    const message = `You have ${MAX_READ_TOKENS} read-only tokens. End one with signOut first.`;
    throw new Refusal('LIMIT_REACHED', message);
  }
  const idlest = readOnly ? [] : alike.sort((a, b) => b.expiresAt - a.expiresAt).slice(MAX_FULL_SESSIONS - 1);
  endSessions(tx, [...expired, ...idlest]);
}

/** It takes no idempotency key, since the receipt would hold the token. */
export async function createReadToken(context: Context, args: { label: string }): Promise<SignedIn> {
  const { outcome, view } = await act(context, {
    name: 'createReadToken',
    args: {},
    decide: async (tx) => {
      const label = checkName('label', args.label);
      await makeRoom(tx, { readOnly: true });
      return openSession(context.game, tx, { label, readOnly: true });
    },
  });
  return { ...outcome, player: view };
}

export async function signOut(
  context: Context,
  args: { sessionId?: string | null },
): Promise<{ id: string }> {
  const { outcome } = await act(context, {
    name: 'signOut',
    args: {},
    allowReadOnly: true,
    decide: async (tx, own) => {
      const id = args.sessionId ?? own.id;
      if (own.readOnly && id !== own.id) {
        throw new ApiError('FORBIDDEN', 'This token is read-only, so it can sign out only itself.');
      }
      const session = id === own.id ? own : (await liveSessions(tx, tx.now)).find((other) => other.id === id);
      if (!session) throw new Refusal('NOT_FOUND', 'You have no session with that id.', 'sessionId');
      endSessions(tx, [session]);
      return { id };
    },
  });
  return outcome;
}
