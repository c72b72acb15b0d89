import { engineOf } from '../engine/engine.ts';
import type { Game, Indexed, View } from '../engine/game.ts';
import type { Collection, Index } from '../engine/storage.ts';
import { badInput } from '../kernel/errors.ts';
import { sharedRead } from '../realtime/shared-reads.ts';
import { compareEntries } from '../store/order.ts';

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;

/** The arguments of a paged field. */
export interface PageArgs {
  first?: number | null;
  after?: string | null;
}

/** An item, with the key that its cursor is made of. */
export type Edge<T> = readonly [key: string, node: T];

/** What a connection's resolver returns. */
export interface Page<T> {
  edges: readonly Edge<T>[];
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  totalCount: number;
}

/** The size of page that `first` asks for. Throws BAD_USER_INPUT if it is out of range. */
export function pageSize(first: number | null | undefined): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size >= 0 && size <= MAX_PAGE_SIZE) return size;
  throw badInput('first', `must be from 0 to ${MAX_PAGE_SIZE}, not ${size}.`);
}

/** Of the longest key, 200 characters, in base64url. */
const MAX_CURSOR_LENGTH = 267;

export const cursorOf = (key: string): string => Buffer.from(key).toString('base64url');

/** The key inside the cursor `after`, which must have the `shape` of this list's keys. */
export function keyAfter({ after }: PageArgs, shape: RegExp): string | undefined {
  if (after === null || after === undefined) return undefined;
  const key = after.length <= MAX_CURSOR_LENGTH ? Buffer.from(after, 'base64url').toString('latin1') : '';
  if (shape.test(key) && cursorOf(key) === after) return key;
  throw badInput('after', 'is not a cursor of this list. Pass the `endCursor` of the page before.');
}

/** A page from the edges after the cursor, of which there must be one more than asked for if any follow. */
export function toPage<T>(edges: readonly Edge<T>[], args: PageArgs, totalCount: number): Page<T> {
  const size = pageSize(args.first);
  return {
    edges: edges.slice(0, size),
    hasNextPage: edges.length > size,
    hasPreviousPage: !!args.after,
    totalCount,
  };
}

/** A page of a collection whose keys are made of `numberKey`s, digits, dots, colons and dashes. */
export async function collectionPage<T>(
  view: View,
  collection: Collection<T>,
  args: PageArgs,
  order: 'ascending' | 'descending' = 'ascending',
): Promise<Page<T>> {
  const key = keyAfter(args, /^[\w.:-]+$/);
  const limit = pageSize(args.first) + 1;
  const range = order === 'ascending' ? { after: key, limit } : { before: key, limit, reverse: true };
  const [edges, totalCount] = await Promise.all([view.range(collection, range), view.count(collection)]);
  return toPage(edges, args, totalCount);
}

export function entryAfter(args: PageArgs): Indexed | undefined {
  const [score, member] = keyAfter(args, /^-?\d{1,16}:[\w.-]{1,64}$/)?.split(':') ?? [];
  return member === undefined ? undefined : { score: Number(score), member };
}

/** With the keys that `entryAfter` reads. It leaves out an entry for which `load` gives undefined. */
export async function edgesOf<T>(
  entries: readonly Indexed[],
  load: (id: string) => Promise<T | undefined>,
): Promise<Edge<T>[]> {
  const loaded = await Promise.all(
    entries.map(async ({ member, score }): Promise<Edge<T>[]> => {
      const node = await load(member);
      return node === undefined ? [] : [[`${score}:${member}`, node]];
    }),
  );
  return loaded.flat();
}

/** How often a page of an index reads on, for entries in place of those that it left out. */
const MOST_REFILLS = 10;

/** A page of an index, or of several as one, with what `load` gives for each id. It gives undefined for one to leave out, which `totalCount` still counts. */
export async function indexPage<T>(
  game: Game,
  index: Index | readonly Index[],
  args: PageArgs,
  load: (id: string) => Promise<T | undefined>,
): Promise<Page<T>> {
  const size = pageSize(args.first);
  const indexes = [index].flat();
  const name = indexes.map((each) => each.name).join();
  async function read(after: Indexed | undefined, limit: number): Promise<Indexed[]> {
    const entries = await Promise.all(indexes.map((each) => game.indexes.read(each, { after, limit })));
    return entries.flat().sort(compareEntries).slice(0, limit);
  }
  async function count(): Promise<number> {
    return (await Promise.all(indexes.map((each) => game.indexes.count(each)))).reduce((a, b) => a + b, 0);
  }
  async function edgesAfter(
    after: Indexed | undefined,
    room: number,
    refills: number,
  ): Promise<[edges: Edge<T>[], hasMore: boolean]> {
    const taken = refills === 0 ? size : Math.max(size, DEFAULT_PAGE_SIZE);
    const entries = await sharedRead(
      engineOf(game),
      `page ${name} ${after?.score}:${after?.member}`,
      taken + 1,
      (limit) => read(after, limit),
    );
    const edges = await edgesOf(entries.slice(0, taken), load);
    if (edges.length >= room || entries.length <= taken || refills === MOST_REFILLS)
      return [edges.slice(0, room), edges.length > room || entries.length > taken];
    const [more, hasMore] = await edgesAfter(entries[taken - 1], room - edges.length, refills + 1);
    return [[...edges, ...more], hasMore];
  }
  const [[edges, hasNextPage], totalCount] = await Promise.all([
    edgesAfter(entryAfter(args), size, 0),
    sharedRead(engineOf(game), `count ${name}`, 1, count),
  ]);
  return { ...toPage(edges, args, totalCount), hasNextPage };
}

/** The same page, with each item changed. */
export function mapPage<T, U>(page: Page<T>, map: (node: T, key: string) => U): Page<U> {
  return { ...page, edges: page.edges.map(([key, node]) => [key, map(node, key)]) };
}
