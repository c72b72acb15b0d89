import { z } from 'zod';
import type { Game, Transaction, View } from '../../engine/game.ts';
import { type Collection, defineCollection, definePart, type Part } from '../../engine/storage.ts';
import { opened } from '../../engine/transaction.ts';
import { DAY } from '../../kernel/clock.ts';
import { digest } from '../../kernel/hash.ts';
import { randomId } from '../../kernel/ids.ts';
import { refuse } from '../../kernel/refusals.ts';
import { defineRules, type RulesSection } from '../../kernel/rules.ts';
import { checkNotBanned } from './profile.ts';

/** One token's access to a player. */
export interface Session {
  /** The start of the hash. */
  id: string;
  /** Of the whole token, which is never stored. */
  hash: string;
  label: string | null;
  readOnly: boolean;
  /** The names of all the scopes that it is limited to, if it is. */
  scopes?: string[];
  createdAt: number;
  expiresAt: number;
  /** The public key that checks its tickets, once it has made one. */
  ticketKey?: string;
}

/** A session that has just begun. The token must reach the caller only: keep it out of receipts, events and logs. */
export interface NewSession {
  token: string;
  session: Session;
}

/** What a token says, before the store has confirmed it. */
export interface Credential {
  playerId: string;
  rateKey: string;
  sessionId: string;
  hash: string;
  isTicket?: boolean;
}

/** What sort of session to begin. */
export type SessionKind = Pick<Session, 'label' | 'readOnly' | 'scopes'>;

/** How a token with scopes begins. A server that knows no scopes cannot read it, and so cannot take it for a full one. */
export const SCOPED_TOKEN = 'tgs_';

const isLimited = ({ readOnly, scopes }: SessionKind): boolean => readOnly || scopes !== undefined;

/** How many sessions of each sort a player can have. Those with scopes count as read-only. */
export const MAX_SESSIONS: { readonly full: number; readonly readOnly: number } = { full: 50, readOnly: 20 };

export const sessions: Collection<Session> = defineCollection('sessions');

/**
 * A request is counted in the same trip that checks its token, so before the token is known to be good.
 * It is counted under a secret that the token carries, its rate key: were that the player's public id, anyone
 * could use up the player's rate. Read-only and scoped tokens have a key apart, so a script cannot either.
 */
export const rateKeysPart: Part<{ play: string; read: string }> = definePart('lanes');

export const sessionRules: RulesSection<{ days: number }> = defineRules(
  'sessions',
  z.strictObject({ days: z.number().positive().max(36_500).default(180) }),
);

/** The topic on which every node hears that some of a player's sessions have ended. */
export const SESSIONS_ENDED = 'sessions';

const lifetime = (game: Game): number => Math.ceil(game.rules.of(sessionRules).days * DAY);

export function readToken(token: string): Credential | undefined {
  const [, playerId, rateKey] = /^tgs?_([0-9a-z]{16})_([0-9a-z]{8})[0-9a-z]{32}$/.exec(token) ?? [];
  if (!playerId || !rateKey) return undefined;
  const hash = digest(token);
  return { playerId, rateKey, sessionId: hash.slice(0, 16), hash };
}

/** For a player who is known to have room for it. */
export function addSession(tx: Transaction, kind: SessionKind): NewSession {
  const { label, readOnly, scopes } = kind;
  const rateKeys = tx.part(rateKeysPart) ?? { play: randomId(8), read: randomId(8) };
  tx.set(rateKeysPart, rateKeys);
  const token = `${scopes ? SCOPED_TOKEN : 'tg_'}${tx.id}_${rateKeys[isLimited(kind) ? 'read' : 'play']}${randomId(32)}`;
  const hash = digest(token);
  const id = hash.slice(0, 16);
  const session = {
    id,
    hash,
    label,
    readOnly,
    scopes,
    createdAt: tx.now,
    expiresAt: tx.now + lifetime(tx.game),
  };
  tx.put(sessions, id, session);
  return { token, session };
}

/** Begins a session, unless the player is banned. A full one is never refused for lack of room: the idlest goes instead. */
export async function openSession(tx: Transaction, kind: SessionKind): Promise<NewSession> {
  checkNotBanned(tx);
  const limited = isLimited(kind);
  const all = await allSessions(tx);
  const expired = all.filter(({ expiresAt }) => expiresAt <= tx.now);
  const alike = all.filter((session) => isLimited(session) === limited && session.expiresAt > tx.now);
  if (limited && alike.length >= MAX_SESSIONS.readOnly) {
    throw refuse.limitReached(
      `You have ${MAX_SESSIONS.readOnly} read-only or scoped tokens. End one with signOut first.`,
    );
  }
  const idlest = limited ? [] : alike.sort((a, b) => b.expiresAt - a.expiresAt).slice(MAX_SESSIONS.full - 1);
  endSessions(tx, [...expired, ...idlest]);
  // Signing in is throttled, and is the way to a deletion. Read-only tokens could be made and ended in a loop.
  opened(tx).evenIfFull = !limited;
  return addSession(tx, kind);
}

/** Expired ones too, until they are cleared out. */
export async function allSessions(player: View): Promise<Session[]> {
  const items = await player.range(sessions, { limit: MAX_SESSIONS.full + MAX_SESSIONS.readOnly });
  return items.map(([, session]) => session);
}

/** Those that have not ended or expired, oldest first. */
export async function liveSessions(player: View): Promise<Session[]> {
  const live = (await allSessions(player)).filter(({ expiresAt }) => expiresAt > player.game.clock());
  return live.sort((a, b) => a.createdAt - b.createdAt);
}

/** Ends sessions, and their subscriptions on every node. A full store allows it. */
export function endSessions(tx: Transaction, ended: readonly Session[]): void {
  opened(tx).evenIfFull = true;
  for (const { id } of ended) tx.delete(sessions, id);
  if (ended.length > 0) opened(tx).write({ op: 'publish', name: SESSIONS_ENDED, message: '' });
}

/**
 * Ends all sessions but `own`, and gives later ones a rate allowance that no ended token can use up.
 * That allowance is a fresh one, so this belongs only in a command that is throttled.
 */
export async function endOtherSessions(tx: Transaction, own?: Session): Promise<void> {
  endSessions(
    tx,
    (await allSessions(tx)).filter(({ id }) => id !== own?.id),
  );
  tx.set(rateKeysPart, undefined);
}

/** Expiry slides at most daily (more often for a short lifetime), so that most requests write nothing for it. */
export function isDueToSlide(game: Game, session: Session, now: number): boolean {
  return now + lifetime(game) - session.expiresAt >= Math.min(DAY, lifetime(game) / 10);
}

export function slide(tx: Transaction, session: Session): void {
  tx.put(sessions, session.id, { ...session, expiresAt: tx.now + lifetime(tx.game) });
}
