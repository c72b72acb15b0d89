import { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import type { Transaction } from '../../engine/transaction.ts';
import type { Collection, Part } from '../../engine/view.ts';
import { DAY } from '../../kernel/clock.ts';
import { digest } from '../../kernel/hash.ts';
import { randomId } from '../../kernel/ids.ts';
import type { RulesSection } from '../../kernel/rules-file.ts';

export interface Session {
  /** Its key in `sessions`: the start of the hash. */
  id: string;
  /** Of the whole token, which is never stored. */
  hash: string;
  label: string | null;
  readOnly: boolean;
  createdAt: number;
  expiresAt: number;
}

/** What a token says, before the store has confirmed it. */
export interface Credential {
  playerId: string;
  lane: string;
  sessionId: string;
  hash: string;
}

export const sessions: Collection<Session> = { name: 'sessions' };

/**
 * A request is counted in the same trip that checks its token, so before the token is known to be good.
 * It is counted under a secret that the token carries, its lane: were that the player's public id, anyone
 * could use up the player's rate. Read-only tokens have a lane apart, so a dashboard cannot either.
 */
export const lanesPart: Part<{ play: string; read: string }> = { name: 'lanes' };

export const sessionRules: RulesSection<{ days: number }> = {
  name: 'sessions',
  schema: z.strictObject({ days: z.number().positive().max(36_500).default(180) }),
};

/** Notify this topic whenever a session is ended, so that every node ends its subscriptions. */
export const SESSIONS_ENDED = 'sessions';

const lifetime = (game: Game): number => Math.ceil(game.rules.of(sessionRules).days * DAY);

export function readToken(token: string): Credential | undefined {
  const [, playerId, lane] = /^tg_([0-9a-z]{16})_([0-9a-z]{8})[0-9a-z]{32}$/.exec(token) ?? [];
  if (!playerId || !lane) return undefined;
  const hash = digest(token);
  return { playerId, lane, sessionId: hash.slice(0, 16), hash };
}

/** The token must reach the caller only: keep it out of receipts, events and logs. */
export function openSession(
  game: Game,
  tx: Transaction,
  { label, readOnly }: Pick<Session, 'label' | 'readOnly'>,
): { token: string; session: Session } {
  const lanes = tx.part(lanesPart) ?? { play: randomId(8), read: randomId(8) };
  tx.set(lanesPart, lanes);
  const token = `tg_${tx.id}_${readOnly ? lanes.read : lanes.play}${randomId(32)}`;
  const hash = digest(token);
  const id = hash.slice(0, 16);
  const session = { id, hash, label, readOnly, createdAt: tx.now, expiresAt: tx.now + lifetime(game) };
  tx.put(sessions, id, session);
  return { token, session };
}

/** Expiry slides at most daily (more often for a short lifetime), so that most requests write nothing for it. */
export function isDueToSlide(game: Game, session: Session, now: number): boolean {
  return now + lifetime(game) - session.expiresAt >= Math.min(DAY, lifetime(game) / 10);
}

export function slide(game: Game, tx: Transaction, session: Session): void {
  tx.put(sessions, session.id, { ...session, expiresAt: tx.now + lifetime(game) });
}
