import type { Done, Load } from '../../engine/aggregates.ts';
import type { Game } from '../../engine/game.ts';
import { checkRate } from '../../engine/rates.ts';
import type { Idempotency } from '../../engine/receipts.ts';
import type { Transaction } from '../../engine/transaction.ts';
import type { ItemAddress, View } from '../../engine/view.ts';
import type { Caller, Context } from '../../graphql/context.ts';
import { ApiError, isUnavailable } from '../../kernel/errors.ts';
import { invalid } from '../../kernel/input.ts';
import { playerAggregate, profilePart } from './profile.ts';
import { type Credential, isDueToSlide, readToken, type Session, sessions, slide } from './sessions.ts';

// Private data is reached through `viewer` and changed through `act`, and both check the token themselves.
// So there is no flag on a field to forget, and the check costs no round trip of its own.

const MAX_KEY_LENGTH = 256;

export interface Keyed {
  idempotencyKey?: string | null;
}

export interface Action<Outcome> {
  /** The mutation's name and all of its arguments: with them a repeat is told from a reused key. */
  name: string;
  args: Keyed;
  /** The key never expires. */
  forever?: boolean;
  /** Lets a read-only token act. */
  allowReadOnly?: boolean;
  /** An earlier step of the same mutation has counted it against the player's rate. */
  isCounted?: boolean;
  prefetch?: readonly ItemAddress[];
  /** As `Command.decide`. Check the arguments in here, after the token and the receipt have been looked at. */
  decide(tx: Transaction, session: Session): Outcome | Promise<Outcome>;
}

function badToken(): ApiError {
  return new ApiError('UNAUTHENTICATED', 'The token is unknown, expired or signed out. Sign in again.');
}

function bearerToken(authorization: string): string | undefined {
  return /^\s*Bearer +(\S+)\s*$/i.exec(authorization)?.[1];
}

export function isOwnSession({ authorization = '' }: Caller, session: Session): boolean {
  return readToken(bearerToken(authorization) ?? '')?.hash === session.hash;
}

/** Whom the token claims to speak for. Only `viewer`, `act` and `sessionIn` confirm it. */
export function credentialOf({ authorization }: Caller): Credential {
  if (!authorization) {
    const message =
      'This needs a token. Get one from createPlayer or signIn, and send "Authorization: Bearer TOKEN".';
    throw new ApiError('UNAUTHENTICATED', message);
  }
  const token = bearerToken(authorization);
  if (!token) throw new ApiError('UNAUTHENTICATED', 'Authorization must have the form "Bearer TOKEN".');
  const credential = readToken(token);
  if (!credential) throw badToken();
  return credential;
}

/** The credential's live session, in a view that prefetched it. */
export function sessionIn(player: View, credential: Credential, now: number): Session {
  const session = player.peek(sessions, credential.sessionId);
  if (session?.hash !== credential.hash || session.expiresAt <= now) throw badToken();
  if (player.part(profilePart)?.deleted) throw badToken();
  return session;
}

function loadFor(game: Game, credential: Credential, prefetch: readonly ItemAddress[] = []): Load {
  const rate = game.rates?.requestsPerPlayer;
  return {
    prefetch: [{ collection: sessions, key: credential.sessionId }, ...prefetch],
    hit: rate && { name: credential.lane, windowMs: rate.windowMs },
  };
}

function admit(game: Game, player: View, credential: Credential, now: number): Session {
  const session = sessionIn(player, credential, now);
  checkRate(player.hits, game.rates?.requestsPerPlayer, 'requests for this player');
  return session;
}

async function loadViewer({ game, caller }: Context): Promise<View> {
  const credential = credentialOf(caller);
  const load = loadFor(game, credential);
  const player = await game.aggregates.view(playerAggregate(credential.playerId), load);
  if (!isDueToSlide(game, admit(game, player, credential, game.clock()), game.clock())) return player;
  try {
    const decide = (tx: Transaction): void => slide(game, tx, sessionIn(tx, credential, tx.now));
    return (await game.aggregates.run(player.aggregate, { prefetch: load.prefetch, decide })).view;
  } catch (error) {
    // A store that is too full to write can still answer the query.
    if (isUnavailable(error)) return player;
    throw error;
  }
}

/** The caller's player, loaded once for an operation. */
export function viewer(context: Context): Promise<View> {
  return context.once('viewer', () => loadViewer(context));
}

function idempotencyOf({ name, args, forever }: Action<unknown>): Idempotency | undefined {
  const { idempotencyKey: key, ...rest } = args;
  return key === null || key === undefined ? undefined : { key, request: [name, rest], forever };
}

/** Runs a command on the caller's player: one round trip to load and check the token, and one to commit. */
export async function act<Outcome>(context: Context, action: Action<Outcome>): Promise<Done<Outcome>> {
  const { game } = context;
  const credential = credentialOf(context.caller);
  const idempotency = idempotencyOf(action);
  const { prefetch, hit } = loadFor(game, credential, action.prefetch);
  let session: Session;
  context.forget();
  return await game.aggregates.run(playerAggregate(credential.playerId), {
    prefetch,
    hit: action.isCounted ? undefined : hit,
    idempotency,
    admit: (tx) => {
      session = admit(game, tx, credential, tx.now);
      if (session.readOnly && !action.allowReadOnly) {
        throw new ApiError('FORBIDDEN', 'This token is read-only. Use the token of a full session to play.');
      }
      if (idempotency && (idempotency.key === '' || idempotency.key.length > MAX_KEY_LENGTH)) {
        throw invalid('idempotencyKey', `must have 1 to ${MAX_KEY_LENGTH} characters.`);
      }
    },
    decide: (tx) => {
      if (isDueToSlide(game, session, tx.now)) slide(game, tx, session);
      return action.decide(tx, session);
    },
  });
}
