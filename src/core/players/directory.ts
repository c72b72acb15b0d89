// Finds players by name, for the operator. Each player keeps their own entries, in the commit that changes a name.

import { engineOf } from '../../engine/engine.ts';
import type { Game, Hook, Transaction, View } from '../../engine/game.ts';
import { defineHook } from '../../engine/handlers.ts';
import { defineIndex, definePart, type Index, type Part } from '../../engine/storage.ts';
import { opened } from '../../engine/transaction.ts';
import { MAX_NAME_LENGTH } from '../../kernel/input.ts';
import { compareEntries } from '../../store/order.ts';
import { edgesOf, entryAfter, indexPage, type Page, type PageArgs, pageSize, toPage } from '../paging.ts';
import { playerEvents } from './events.ts';
import { isGone, playerAggregate, profileOf } from './profile.ts';
import { allSessions } from './sessions.ts';

/** When the player was made, and then the names that they are found by, folded. */
type Listing = [createdAt: number, ...names: string[]];

export const listingPart: Part<Listing> = definePart('listing');
export const newestFirst: Index = defineIndex('tallgrass.players');
/** Its members are `name createdAt id`. */
export const byName: Index = defineIndex('tallgrass.names');

/** Triggered by `listPlayer`, for a feature to add a name that the operator can find the player by. */
export const playerListed: Hook<{ addName(name: string): void }> = defineHook('playerListed');

const MAX_FOLDED = 160;

/** Without case and accents, in ASCII. The start of a text folds to the start of what the text folds to. */
function fold(text: string): string {
  const plain = text
    .slice(0, 2 * MAX_NAME_LENGTH)
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cs}]/gu, '');
  return encodeURIComponent(plain.toLowerCase().toUpperCase()).slice(0, MAX_FOLDED);
}

function relist(tx: Transaction, listing: Listing | undefined): void {
  const membersOf = ([createdAt, ...names]: Listing | [] = []): string[] =>
    names.map((name) => `${name} ${createdAt} ${tx.id}`);
  const earlier = tx.part(listingPart);
  if (String(earlier) === String(listing)) return;
  const [before, after] = [membersOf(earlier), membersOf(listing)];
  for (const member of new Set([...before, ...after])) {
    if (before.includes(member) === after.includes(member)) continue;
    opened(tx).write({ op: 'index', index: byName.name, member, score: after.includes(member) ? 0 : null });
  }
  if (!earlier || !listing) tx.index(newestFirst, listing ? 0 - listing[0] : null);
  tx.set(listingPart, listing);
}

/** Format 1 did not store when a player was made, so it is the earliest time that they have. */
async function createdAtOf(tx: Transaction): Promise<number> {
  if (opened(tx).snapshot.version === null) return tx.now;
  const [sessions, events] = await Promise.all([
    allSessions(tx),
    tx.game.feeds.read(tx.aggregate, playerEvents, 0, 1),
  ]);
  return Math.floor(
    Math.min(tx.now, ...sessions.map(({ createdAt }) => createdAt), ...events.map(({ at }) => at)),
  );
}

/** In a player's transaction, after a change to any name that they are found by. */
export async function listPlayer(tx: Transaction): Promise<void> {
  const names = new Set([fold(profileOf(tx).name)]);
  await tx.trigger(playerListed, { addName: (name) => void names.add(fold(name)) });
  relist(tx, [tx.part(listingPart)?.[0] ?? (await createdAtOf(tx)), ...names]);
}

export function unlistPlayer(tx: Transaction): void {
  relist(tx, undefined);
}

async function load(game: Game, id: string): Promise<View | undefined> {
  const player = await game.aggregates.view(playerAggregate(id));
  return isGone(player) ? undefined : player;
}

/**
 * Newest first: the player with that id, and all whose name or username starts with the text. It looks at no token and
 * gives banned players too, so it is for the operator's fields.
 */
export async function searchPlayers(game: Game, text: string, args: PageArgs): Promise<Page<View>> {
  if (text === '') return indexPage(game, newestFirst, args, (id) => load(game, id));
  const after = entryAfter(args);
  const size = pageSize(args.first);
  const scores = new Map<string, number>();
  const prefix = fold(text);
  for await (const members of prefix ? engineOf(game).store.listMembers(byName.name, prefix) : []) {
    for (const member of members) {
      const [, createdAt, id = ''] = member.split(' ');
      scores.set(id, 0 - Number(createdAt));
    }
  }
  const owner = await load(game, text);
  if (owner) scores.set(owner.id, 0 - (owner.part(listingPart)?.[0] ?? 0));

  const left = Array.from(scores, ([member, score]) => ({ member, score }))
    .filter((entry) => !after || compareEntries(entry, after) > 0)
    .sort(compareEntries);
  const edges = await edgesOf(left.slice(0, size), (id) => load(game, id));
  return { ...toPage(edges, args, scores.size), hasNextPage: left.length > size };
}
