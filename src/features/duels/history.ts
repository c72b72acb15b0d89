import {
  type Collection,
  collectionPage,
  DAY,
  defineCollection,
  numberKey,
  type Page,
  type PageArgs,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { loadDuel, loadDuels } from './duel-store.ts';
import { isListed } from './lobby.ts';
import { type RuleSetName, rulesOf } from './rule-sets.ts';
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
export const invitations: Record<RuleSetName, Notes> = {
  CLASSIC: defineCollection('duelInvitations'),
  TACTICAL: defineCollection('tacticalInvitations'),
};

export const MAX_INVITATIONS_SHOWN = 20;
/** Far longer than any news is on its way. */
const GRACE_MS = DAY;
/** More than one, so that old notes go faster than new ones come. */
const FORGET_AT_ONCE = 4;
const COUNT_AT_ONCE = 500;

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
  return note(tx, invitations[rulesOf(duel)], duel, until);
}

export function noteSettled(tx: Transaction, duel: Duel): Promise<void> {
  return note(tx, settledDuels, duel, tx.now + keptMs(tx.game));
}

/** After an outage, news can be older than its note was kept. A player with a slot is still waiting for it. */
export async function isSettled(tx: Transaction, duel: Duel, hasSlot: boolean): Promise<boolean> {
  const isForgotten = !hasSlot && duel.createdAt + keptMs(tx.game) + GRACE_MS < tx.now;
  return isForgotten || isNoted(tx, settledDuels, duel);
}

/** Notes go a few at a time, so a player who has been away has many for duels that are gone. */
async function countExpired(player: View): Promise<number> {
  const now = player.game.clock();
  // Only a duel that was created before this can have been kept for its time.
  const before = numberKey(Math.max(0, now - keptMs(player.game)));
  let [expired, after] = [0, undefined as string | undefined];
  do {
    const notes = await player.range(settledDuels, { after, before, limit: COUNT_AT_ONCE });
    expired += notes.filter(([, { until }]) => until <= now).length;
    after = notes[COUNT_AT_ONCE - 1]?.[0];
  } while (after);
  return expired;
}

/** The latest to be created first. */
export async function finishedDuels(player: View, args: PageArgs): Promise<Page<Duel>> {
  const [page, expired] = await Promise.all([
    collectionPage(player, settledDuels, args, 'descending'),
    countExpired(player),
  ]);
  const duels = await Promise.all(page.edges.map(([, { duelId }]) => loadDuel(player.game, duelId)));
  const edges = page.edges.flatMap(([key], index) => (duels[index] ? [[key, duels[index]] as const] : []));
  // The oldest go first, so nothing follows a page whose last is gone.
  return {
    ...page,
    edges,
    hasNextPage: page.hasNextPage && (duels.length === 0 || duels.at(-1) !== undefined),
    totalCount: page.totalCount - expired,
  };
}

/** Newest first. */
export async function openInvitations(player: View, rules: readonly RuleSetName[]): Promise<Duel[]> {
  const { game } = player;
  const read = (each: RuleSetName) =>
    player.range(invitations[each], { limit: MAX_INVITATIONS_SHOWN, reverse: true });
  const all = (await Promise.all([...new Set(rules)].map(read))).flat();
  const newest = all.sort(([a], [b]) => (a < b ? 1 : -1)).slice(0, MAX_INVITATIONS_SHOWN);
  const ids = newest.filter(([, { until }]) => until > game.clock()).map(([, { duelId }]) => duelId);
  const duels = await loadDuels(game, ids);
  const areOpen = await Promise.all(duels.map((duel) => isListed(game, duel, 'WAITING')));
  return duels.filter((_, index) => areOpen[index]);
}
