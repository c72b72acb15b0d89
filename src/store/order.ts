import type { IndexEntry } from './store.ts';

/** The order of an index, on which its pages rest: by score, and then by member. */
export function compareEntries(one: IndexEntry, other: IndexEntry): number {
  return one.score - other.score || (one.member < other.member ? -1 : Number(one.member > other.member));
}
