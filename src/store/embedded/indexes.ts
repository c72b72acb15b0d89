import type { IndexEntry, IndexPage } from '../store.ts';
import type { Database } from './database.ts';
import { fromSortable, ranksOf, SORTABLE_LENGTH, sectionOf, sizeOf, sortable } from './keys.ts';

export function setIndexEntry(
  database: Database,
  aggregate: string,
  { index, member, score }: { index: string; member: string; score: number | null },
): void {
  const entry = `${sectionOf(aggregate, 'entry')}${index}\0${member}`;
  const before = database.get(entry);
  if (before !== null) database.set(ranksOf(index) + sortable(Number(before)) + member, null);
  if (score !== null) database.set(ranksOf(index) + sortable(score) + member, '');
  database.set(entry, score === null ? null : String(score));
  database.add(sizeOf(index), Number(score !== null) - Number(before !== null));
}

export function readIndex(
  database: Database,
  index: string,
  { after, before, limit }: IndexPage,
): IndexEntry[] {
  const keyOf = (entry?: IndexEntry): string | undefined => entry && sortable(entry.score) + entry.member;
  const reverse = !after && before !== undefined;
  const scan = {
    after: keyOf(after),
    before: reverse ? keyOf(before) : undefined,
    limit: Math.max(0, limit),
    reverse,
  };
  const entries = Array.from(database.scan(ranksOf(index), scan), ([key]) => ({
    member: key.slice(SORTABLE_LENGTH),
    score: fromSortable(key),
  }));
  return reverse ? entries.reverse() : entries;
}

export function listMembers(
  database: Database,
  index: string,
  { prefix, after, limit }: { prefix: string; after: string | undefined; limit: number },
): string[] {
  const scan = { after: after?.slice(prefix.length), limit };
  return Array.from(database.scan(ranksOf(index) + sortable(0) + prefix, scan), ([rest]) => prefix + rest);
}

export function countIndex(
  database: Database,
  index: string,
  below: number = Number.POSITIVE_INFINITY,
): number {
  if (below > Number.MAX_SAFE_INTEGER) return Number(database.get(sizeOf(index)));
  return database.count(ranksOf(index), {
    before: sortable(Math.ceil(Math.max(below, Number.MIN_SAFE_INTEGER))),
  });
}
