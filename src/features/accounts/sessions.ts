import {
  ApiError,
  act,
  type Context,
  checkName,
  endSessions,
  invalid,
  liveSessions,
  type NewSession,
  openSession,
  refuse,
  type View,
} from '../../kit/index.ts';

// The sessions that a player has open: adding one for a dashboard or a script, and ending one.

export interface SignedIn extends NewSession {
  player: View;
}

/** It takes no idempotency key, since the receipt would hold the token. */
export async function createReadToken(context: Context, args: { label: string }): Promise<SignedIn> {
  const { outcome, view } = await act(context, {
    name: 'createReadToken',
    args: {},
    decide: (tx) => openSession(tx, { label: checkName('label', args.label), readOnly: true }),
  });
  return { ...outcome, player: view };
}

/** `known` are the names of the server's scopes. */
export async function createToken(
  context: Context,
  args: { label: string; scopes: string[] },
  known: readonly string[],
): Promise<SignedIn> {
  const { outcome, view } = await act(context, {
    name: 'createToken',
    args: {},
    decide(tx) {
      const label = checkName('label', args.label);
      if (args.scopes.length === 0 || args.scopes.some((name) => !known.includes(name)))
        throw invalid(
          'scopes',
          `must name one or more of this server's: ${known.join(', ') || 'it has none'}.`,
        );
      return openSession(tx, { label, readOnly: false, scopes: [...new Set(args.scopes)] });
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
      if ((own.readOnly || own.scopes) && id !== own.id) {
        const limit = own.readOnly ? 'is read-only' : 'has scopes';
        throw new ApiError('FORBIDDEN', `This token ${limit}, so it can sign out only itself.`);
      }
      const session = id === own.id ? own : (await liveSessions(tx)).find((other) => other.id === id);
      if (!session) throw refuse.notFound('You have no session with that id.', 'sessionId');
      endSessions(tx, [session]);
      return { id };
    },
  });
  return outcome;
}
