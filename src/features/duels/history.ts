import type { Game } from '../../engine/game.ts';
import type { Transaction } from '../../engine/transaction.ts';
import type { Collection, View } from '../../engine/view.ts';
import { DAY } from '../../kernel/clock.ts';
import { numberKey } from '../../kernel/ids.ts';
import { loadDuel, loadDuels } from './duel-store.ts';
import type { Duel } from './rules.ts';
import { keptMs } from './settings.ts';

// What a player remembers of duels that they hold no seat in. News of a duel can come twice or late,
// and these notes are how it is known for old news.

interface Note {
  duelId: string;
  /** When the duel is no longer of interest. */
  until: number;
}

/** In the order in which the duels were created. */
export type Notes = Collection<Note>;

export const settledDuels: Notes = { name: 'settledDuels' };
export const invitations: Notes = { name: 'duelInvitations' };

export const MAX_INVITATIONS_SHOWN = 20;
/** Far longer than any news is on its way. */
const GRACE_MS = DAY;
/** More than one, so that old notes go faster than new ones come. */
const FORGET_AT_ONCE = 4;

const keyOf = (duel: Duel): string => `${numberKey(duel.createdAt)}.${duel.id}`;

export async function isNoted(player: View, notes: Notes, duel: Duel): Promise<boolean> {
  return (await player.get(notes, keyOf(duel))) !== undefined;
}

async function outdated(tx: Transaction, notes: Notes): Promise<[key: string, Note][]> {
  const oldest = await tx.range(notes, { limit: FORGET_AT_ONCE });
  return oldest.filter(([, { until }]) => until + GRACE_MS < tx.now);
}

export async function noteInvitation(tx: Transaction, duel: Duel, until: number): Promise<void> {
  for (const [key] of await outdated(tx, invitations)) tx.delete(invitations, key);
  tx.put(invitations, keyOf(duel), { duelId: duel.id, until });
}

export async function noteSettled(game: Game, tx: Transaction, duel: Duel): Promise<void> {
  const old = await outdated(tx, settledDuels);
  // After an outage a duel outlives its time and still has news to send, which would be rated again.
  const kept = await Promise.all(old.map(([, { duelId }]) => loadDuel(game, duelId)));
  for (const [index, [key]] of old.entries()) if (!kept[index]) tx.delete(settledDuels, key);
  tx.put(settledDuels, keyOf(duel), { duelId: duel.id, until: tx.now + keptMs(game) });
}

/** Newest first. */
export async function openInvitations(game: Game, player: View): Promise<Duel[]> {
  const newest = await player.range(invitations, { limit: MAX_INVITATIONS_SHOWN, reverse: true });
  const ids = newest.filter(([, { until }]) => until > game.clock()).map(([, { duelId }]) => duelId);
  return (await loadDuels(game, ids)).filter((duel) => duel.status === 'WAITING');
}
