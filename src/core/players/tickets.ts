import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import type { Game } from '../../engine/game.ts';
import { MINUTE } from '../../kernel/clock.ts';
import { ApiError } from '../../kernel/errors.ts';
import { digest } from '../../kernel/hash.ts';
import { act } from '../commands.ts';
import type { Context } from '../context.ts';
import { sessionIn, tokenOf } from './access.ts';
import { playerAggregate, profilePart } from './profile.ts';
import { type Credential, sessions } from './sessions.ts';

// A ticket stands in for a token in a URL, where proxies log it. It is signed with a key that follows from the
// token, and the store has only the public half. So nodes need no shared secret, nothing is stored for each ticket,
// and a copy of the store cannot make one. Together with a ticket from a log, though, it gives that ticket's proof.

const LIFETIME_MS = MINUTE;
const TICKET = /^(([0-9a-z]{16})\.([\w-]{16})\.(\d{1,15}))\.([\w-]{86})$/;
/** What precedes the 32 bytes of an Ed25519 key in PKCS #8. */
const KEY_HEADER = Buffer.from('302e020100300506032b657004220420', 'hex');

export interface Ticket {
  ticket: string;
  expiresAt: number;
}

function signingKey(token: string): KeyObject {
  const seed = Buffer.from(digest(`ticket ${token}`), 'base64url');
  return createPrivateKey({ key: Buffer.concat([KEY_HEADER, seed]), format: 'der', type: 'pkcs8' });
}

export async function createTicket(context: Context): Promise<Ticket> {
  const { outcome } = await act(context, {
    name: 'createStreamTicket',
    args: {},
    allowReadOnly: true,
    decide(tx, session) {
      const key = signingKey(tokenOf(context.caller) ?? '');
      if (!session.ticketKey) {
        const ticketKey = createPublicKey(key).export({ format: 'jwk' }).x;
        // `act` may just have moved its expiry.
        tx.put(sessions, session.id, { ...(tx.peek(sessions, session.id) ?? session), ticketKey });
      }
      const expiresAt = tx.now + LIFETIME_MS;
      const claim = `${tx.id}.${session.id}.${expiresAt}`;
      return { ticket: `${claim}.${sign(null, Buffer.from(claim), key).toString('base64url')}`, expiresAt };
    },
  });
  return outcome;
}

function badTicket(problem: string): ApiError {
  return new ApiError('UNAUTHENTICATED', `The ticket ${problem}. Get a new one from createStreamTicket.`);
}

/**
 * Whoever uses a ticket in time gets its `proof`, which is never in a URL. With that the ticket works for as long
 * as its session, since an EventSource can reconnect only to the URL that it began with.
 */
export async function redeemTicket(
  game: Game,
  ticket: string,
  givenProof: string | undefined,
): Promise<{ credential: Credential; proof: string }> {
  const [, claim = '', playerId, sessionId = '', expiresAt, signature = ''] = TICKET.exec(ticket) ?? [];
  if (!playerId) throw badTicket('is malformed');
  const load = { only: [profilePart], prefetch: [{ collection: sessions, key: sessionId }] };
  const player = await game.aggregates.view(playerAggregate(playerId), load);
  const { ticketKey: x, hash = '' } = player.peek(sessions, sessionId) ?? {};
  const key = x && createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  if (!key || !verify(null, Buffer.from(claim), key, Buffer.from(signature, 'base64url'))) {
    throw badTicket('is unknown, or its session has ended');
  }
  const credential = { playerId, rateKey: 'tickets', sessionId, hash, isTicket: true };
  sessionIn(player, credential, game.clock());
  const proof = digest(`${hash} ${claim}`).slice(0, 22);
  // Digests are compared, so the time taken says nothing about the proof.
  if (Number(expiresAt) <= game.clock() && digest(givenProof ?? '') !== digest(proof)) {
    throw badTicket('has expired');
  }
  return { credential, proof };
}
