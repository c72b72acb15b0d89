// Players who sign in by the operator's own login. A subject is an aggregate that names its player before that
// player is made, so first sign-ins that race all make the same one.
import type { JWTPayload } from 'jose';
import {
  type AggregateKind,
  ApiError,
  type Context,
  checkPlayerName,
  checkSignUp,
  countAttempt,
  defineAggregate,
  definePart,
  digest,
  type Game,
  isGone,
  openSession,
  type Part,
  playerAggregate,
  randomId,
  startPlayer,
  unavailable,
  type View,
} from '../../kit/index.ts';
import { claimsOf } from './login-tokens.ts';
import type { SignedIn } from './sessions.ts';

/** By a digest of the issuer and the subject. */
export const subjectAggregate: AggregateKind = defineAggregate('subject');
export const subjectsPlayerPart: Part<string> = definePart('subjectsPlayer');
/** On the player: their subject's id. A tombstone keeps it until `forgetSubject`. */
export const subjectPart: Part<string> = definePart('subject');

const FALLBACK_NAME = 'Trainer';

/** Names are public, so it prefers a first name, and takes no e-mail address. */
function nameIn({ given_name, name }: JWTPayload): string {
  for (const claim of [given_name, name]) {
    try {
      if (typeof claim === 'string' && !claim.includes('@')) return checkPlayerName(claim);
    } catch {}
  }
  return FALLBACK_NAME;
}

const wasDeleted = (player: View): boolean => isGone(player) && player.part(subjectPart) !== undefined;

/** The id that the subject's player has, or is to have. */
async function playerIdOf({ game, caller }: Context, subject: string): Promise<string> {
  const aggregate = subjectAggregate(subject);
  const known = (await game.aggregates.view(aggregate)).part(subjectsPlayerPart);
  const player = known === undefined ? undefined : await game.aggregates.view(playerAggregate(known));
  if (player && !isGone(player)) return player.id;

  checkSignUp(game, 'login');
  await countAttempt(game, 'newPlayersPerAddress', caller.address, 'new players from this address');
  const stale = player && wasDeleted(player) ? known : undefined;
  const { outcome } = await game.aggregates.run(aggregate, {
    decide(tx) {
      if (tx.part(subjectsPlayerPart) === stale || !tx.part(subjectsPlayerPart))
        tx.set(subjectsPlayerPart, randomId());
      return tx.part(subjectsPlayerPart) as string;
    },
  });
  return outcome;
}

export async function signInWithToken(
  context: Context,
  args: { token: string; name?: string | null; timeZone?: string | null },
): Promise<SignedIn> {
  const { game, caller } = context;
  if (!game.login)
    throw new ApiError('FORBIDDEN', 'This server has no login of its own: it runs without AUTH_JWKS_URL.');
  await countAttempt(game, 'signInsPerAddress', caller.address, 'sign-ins from this address');
  const claims = await claimsOf(game.login, args.token);
  const subject = digest(JSON.stringify([game.login.issuer, claims.sub]));
  const { outcome, view } = await game.aggregates.run(playerAggregate(await playerIdOf(context, subject)), {
    async decide(tx) {
      if (wasDeleted(tx)) throw unavailable(new Error('A player was deleted while they signed in.'));
      if (isGone(tx)) {
        tx.set(subjectPart, subject);
        await startPlayer(tx, { name: args.name ?? nameIn(claims), timeZone: args.timeZone });
      }
      return openSession(tx, { label: null, readOnly: false });
    },
  });
  return { ...outcome, player: view };
}

/** For a deleted player. Their subject may have a new one already. */
export async function forgetSubject(game: Game, playerId: string): Promise<void> {
  const subject = (await game.aggregates.view(playerAggregate(playerId))).part(subjectPart);
  if (subject === undefined) return;
  await game.aggregates.run(subjectAggregate(subject), {
    decide: (tx) => tx.part(subjectsPlayerPart) === playerId && tx.erase(),
  });
}
