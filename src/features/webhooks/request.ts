// One delivery, as Standard Webhooks (standardwebhooks.com) lays it down.
import { createHmac, randomBytes } from 'node:crypto';
import {
  type Game,
  isBanned,
  type Logged,
  loadPublicProfile,
  playerAggregate,
  SECOND,
  type WorldEvent,
} from '../../kit/index.ts';
import type { Webhook } from './storage.ts';

const SECRET_PREFIX = 'whsec_';
const TIMEOUT_MS = 10 * SECOND;

export interface Failure {
  /** For the operator. It has nothing of the receiver's answer but its status. */
  problem: string;
  isGone?: boolean;
}

export function newSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

/** Names are read for each try, so that none outlives its player. Undefined if one of them has been banned since. */
async function bodyOf(game: Game, event: Logged<WorldEvent>): Promise<string | undefined> {
  const { id, cursor, kind, at, message, battleId = null, facts } = event;
  const ids = [event.playerId, event.opponentId, event.winnerId];
  const players = await Promise.all(
    ids.map((playerId) => playerId && game.aggregates.view(playerAggregate(playerId))),
  );
  if (players.some((view) => view && isBanned(view))) return undefined;
  const [player, opponent, winner] = await Promise.all(
    ids.map((playerId) => (playerId ? loadPublicProfile(game, playerId) : null)),
  );
  const data = { ...facts, id, cursor, kind, message, battleId, player, opponent, winner };
  return JSON.stringify({ type: kind, timestamp: new Date(at), data });
}

function failureOf({ status }: Response): Failure | undefined {
  if (status >= 200 && status < 300) return undefined;
  if (status === 410)
    return { problem: 'The receiver answered 410, which stops a webhook for good.', isGone: true };
  const advice = status >= 300 && status < 400 ? ', and redirects are not followed' : '';
  return { problem: `The receiver answered ${status}${advice}.` };
}

function reasonOf({ name, message, cause }: Error): string {
  if (name === 'TimeoutError') return `The receiver did not answer within ${TIMEOUT_MS / SECOND} s.`;
  const { code, message: detail } = (cause ?? {}) as NodeJS.ErrnoException;
  return `The receiver could not be reached: ${code ?? detail ?? message}.`;
}

/** Resolves to why the receiver did not take it, if it did not. An event that may no longer be shown is `withheld`. */
export async function post(
  game: Game,
  { url, secret }: Webhook,
  event: Logged<WorldEvent>,
): Promise<Failure | 'withheld' | undefined> {
  const body = await bodyOf(game, event);
  if (body === undefined) return 'withheld';
  // The receiver holds it against its own clock, which no test has moved.
  const timestamp = String(Math.floor(Date.now() / SECOND));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${event.id}.${timestamp}.${body}`).digest('base64');
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Tallgrass',
    'webhook-id': event.id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel().catch(() => {});
    return failureOf(response);
  } catch (error) {
    return { problem: reasonOf(error as Error) };
  }
}
