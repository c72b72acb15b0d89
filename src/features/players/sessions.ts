import { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import type { Transaction } from '../../engine/transaction.ts';
import type { Collection, Part, View } from '../../engine/view.ts';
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

export const MAX_FULL_SESSIONS = 50;
export const MAX_READ_TOKENS = 20;

export const sessions: Collection<Session> = { name: 'sessions' };

/**
 * A request is counted in the same trip that checks its token, so before the token is known to be good.
 * It is counted under a secret that the token carries, its lane: were that the player's public id, anyone
 * could use up the player's rate. Read-only tokens have a lane apart, so a dashboard cannot either.
 */
const lanesPart: Part<{ play: string; read: string }> = { name: 'lanes' };

export const sessionRules: RulesSection<{ days: number }> = {
  name: 'sessions',
  schema: z.strictObject({ days: z.number().positive().max(36_500).default(180) }),
};

/** The topic on which every node hears that some of a player's sessions have ended. */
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

/** Expired ones too, until they are cleared out. */
export async function allSessions(player: View): Promise<Session[]> {
  const items = await player.range(sessions, { limit: MAX_FULL_SESSIONS + MAX_READ_TOKENS });
  return items.map(([, session]) => session);
}

/** Their subscriptions end too, on every node. */
export function endSessions(tx: Transaction, ended: readonly Session[]): void {
  for (const { id } of ended) tx.delete(sessions, id);
  if (ended.length > 0) tx.notify(SESSIONS_ENDED);
}

/**
 * Gives later sessions lanes that no ended token knows. A new lane is a new allowance, so this belongs
 * only in a command that is throttled and ends the other sessions.
 */
export function renewLanes(tx: Transaction): void {
  tx.set(lanesPart, undefined);
}

/** Expiry slides at most daily (more often for a short lifetime), so that most requests write nothing for it. */
export function isDueToSlide(game: Game, session: Session, now: number): boolean {
  return now + lifetime(game) - session.expiresAt >= Math.min(DAY, lifetime(game) / 10);
}

export function slide(game: Game, tx: Transaction, session: Session): void {
  tx.put(sessions, session.id, { ...session, expiresAt: tx.now + lifetime(game) });
}
