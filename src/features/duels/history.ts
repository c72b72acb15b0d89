import {
  type Collection,
  DAY,
  defineCollection,
  numberKey,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { loadDuels } from './duel-store.ts';
import type { Duel } from './rules.ts';
import { keptMs } from './settings.ts';

// What a player remembers of duels that they have no slot for. News of a duel can come twice or late,
// and these notes are how it is known for old news.

interface Note {
  duelId: string;
  /** When the duel is no longer of interest. */
  until: number;
}

/** In the order in which the duels were created. */
export type Notes = Collection<Note>;

export const settledDuels: Notes = defineCollection('settledDuels');
export const invitations: Notes = defineCollection('duelInvitations');

export const MAX_INVITATIONS_SHOWN = 20;
/** Far longer than any news is on its way. */
const GRACE_MS = DAY;
/** More than one, so that old notes go faster than new ones come. */
const FORGET_AT_ONCE = 4;

const keyOf = (duel: Duel): string => `${numberKey(duel.createdAt)}.${duel.id}`;

export async function isNoted(player: View, notes: Notes, duel: Duel): Promise<boolean> {
  return (await player.get(notes, keyOf(duel))) !== undefined;
}

async function note(tx: Transaction, notes: Notes, duel: Duel, until: number): Promise<void> {
  for (const [key, old] of await tx.range(notes, { limit: FORGET_AT_ONCE })) {
    if (old.until + GRACE_MS < tx.now) tx.delete(notes, key);
  }
  tx.put(notes, keyOf(duel), { duelId: duel.id, until });
}

export function noteInvitation(tx: Transaction, duel: Duel, until: number): Promise<void> {
  return note(tx, invitations, duel, until);
}

export function noteSettled(tx: Transaction, duel: Duel): Promise<void> {
  return note(tx, settledDuels, duel, tx.now + keptMs(tx.game));
}

/** After an outage, news can be older than its note was kept. A player with a slot is still waiting for it. */
export async function isSettled(tx: Transaction, duel: Duel, hasSlot: boolean): Promise<boolean> {
  const isForgotten = !hasSlot && duel.createdAt + keptMs(tx.game) + GRACE_MS < tx.now;
  return isForgotten || isNoted(tx, settledDuels, duel);
}

/** Newest first. */
export async function openInvitations(player: View): Promise<Duel[]> {
  const { game } = player;
  const newest = await player.range(invitations, { limit: MAX_INVITATIONS_SHOWN, reverse: true });
  const ids = newest.filter(([, { until }]) => until > game.clock()).map(([, { duelId }]) => duelId);
  return (await loadDuels(game, ids)).filter((duel) => duel.status === 'WAITING');
}
