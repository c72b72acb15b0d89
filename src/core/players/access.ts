import type { Load } from '../../engine/aggregates.ts';
import { type Engine, engineOf } from '../../engine/engine.ts';
import type { ItemAddress, Transaction, View } from '../../engine/game.ts';
import { checkRate } from '../../engine/rates.ts';
import type { LoadedView } from '../../engine/view.ts';
import { ApiError, isUnavailable } from '../../kernel/errors.ts';
import type { Caller, Context } from '../context.ts';
import { notesOf } from '../operation-notes.ts';
import { checkNotBanned, playerAggregate, profilePart } from './profile.ts';
import { checkScopes } from './scopes.ts';
import { type Credential, isDueToSlide, readToken, type Session, sessions, slide } from './sessions.ts';

// Private data is reached through `viewer` and changed through `act`, and both check the token themselves.
// So there is no flag on a field to forget, and the check costs no round trip of its own.

function badToken(): ApiError {
  return new ApiError('UNAUTHENTICATED', 'The token is unknown, expired or signed out. Sign in again.');
}

export function bearerToken(authorization: string): string | undefined {
  return /^\s*Bearer +(\S+)\s*$/i.exec(authorization)?.[1];
}

/** What follows "Bearer" in the caller's header, unchecked: for a feature that has tokens of its own. */
export function tokenOf({ authorization = '' }: Caller): string | undefined {
  return bearerToken(authorization);
}

const claims = new WeakMap<Caller, { authorization: string | undefined; claim: Credential | undefined }>();

/** What the caller's token claims, if it has the form of a player's. A socket's is hashed once, and not for each move. */
export function claimOf(caller: Caller): Credential | undefined {
  const known = claims.get(caller);
  if (known && known.authorization === caller.authorization) return known.claim;
  const claim = readToken(tokenOf(caller) ?? '');
  claims.set(caller, { authorization: caller.authorization, claim });
  return claim;
}

/** Whether the caller sent this session's token. */
export function isOwnSession(caller: Caller, session: Session): boolean {
  return claimOf(caller)?.hash === session.hash;
}

/** One who came with a ticket in place of a token. */
export interface TicketHolder extends Caller {
  credential: Credential;
}

export function hasCredential(caller: Caller): boolean {
  return !!caller.authorization || 'credential' in caller;
}

/** Whom the token claims to speak for. Only `viewer`, `act` and `sessionIn` confirm it. */
export function credentialOf(caller: Caller): Credential {
  if ('credential' in caller) return (caller as TicketHolder).credential;
  const claim = claimOf(caller);
  if (claim) return claim;
  if (!caller.authorization) {
    const message =
      'This needs a token. Get one from createPlayer or signIn, and send "Authorization: Bearer TOKEN".';
    throw new ApiError('UNAUTHENTICATED', message);
  }
  if (tokenOf(caller)) throw badToken();
  throw new ApiError('UNAUTHENTICATED', 'Authorization must have the form "Bearer TOKEN".');
}

/** The credential's live session, in a view that prefetched it. */
export function sessionIn(player: View, credential: Credential, now: number): Session {
  const session = player.peek(sessions, credential.sessionId);
  if (session?.hash !== credential.hash || session.expiresAt <= now) throw badToken();
  if (player.part(profilePart)?.deleted) throw badToken();
  checkNotBanned(player);
  return session;
}

export function loadFor(game: Engine, credential: Credential, prefetch: readonly ItemAddress[] = []): Load {
  const rate = game.rates?.requestsPerPlayer;
  return {
    prefetch: [{ collection: sessions, key: credential.sessionId }, ...prefetch],
    hit: rate && { name: credential.rateKey, windowMs: rate.windowMs, limit: rate.limit },
  };
}

/** `isOpen`: any token may use the root field, whatever its scopes. */
export function admit(
  context: Context,
  player: LoadedView,
  credential: Credential,
  now: number,
  isOpen: boolean = false,
): Session {
  const session = sessionIn(player, credential, now);
  notesOf(context).playerId = credential.playerId;
  checkRate(
    player.snapshot.hits,
    engineOf(context.game).rates?.requestsPerPlayer,
    'requests for this player',
  );
  if (session.scopes) checkScopes(context.game, context.caller, session.scopes, isOpen);
  return session;
}

async function loadViewer(context: Context): Promise<View> {
  const game = engineOf(context.game);
  const credential = credentialOf(context.caller);
  const load = loadFor(game, credential);
  const player = await game.aggregates.view(playerAggregate(credential.playerId), load);
  const session = admit(context, player, credential, game.clock());
  // A ticket ends with its session, and so must not keep that alive.
  if (credential.isTicket || !isDueToSlide(game, session, game.clock())) return player;
  try {
    const decide = (tx: Transaction): void => slide(tx, sessionIn(tx, credential, tx.now));
    return (await game.aggregates.run(player.aggregate, { prefetch: load.prefetch, decide })).view;
  } catch (error) {
    // A store that is too full to write can still answer the query.
    if (isUnavailable(error)) return player;
    throw error;
  }
}

/** The caller's player, loaded once for an operation. Throws UNAUTHENTICATED without a good token. */
export function viewer(context: Context): Promise<View> {
  return context.once('viewer', () => loadViewer(context));
}

/** As `viewer`, but undefined for a caller who sent no token. */
export async function optionalViewer(context: Context): Promise<View | undefined> {
  return hasCredential(context.caller) ? viewer(context) : undefined;
}

/** Whether the caller sent a token of this player that is neither read-only nor limited to scopes. */
export async function hasFullToken(caller: Caller, player: View): Promise<boolean> {
  const credential = claimOf(caller);
  if (credential?.playerId !== player.id) return false;
  const session = await player.get(sessions, credential.sessionId);
  return session?.hash === credential.hash && !session.readOnly && !session.scopes;
}
