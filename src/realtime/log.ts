import type { Declaration } from '../kernel/declaration.ts';
import { keyNumber, numberKey } from '../kernel/ids.ts';
import type { Item, Select, Store } from '../store/store.ts';

/** What every entry of a log has. */
export interface Timed {
  /** When it happened, in milliseconds since 1970. */
  at: number;
}

/** An entry as it is read. Its `cursor` names it for good, whereas a failover can give its number to another. */
export type Logged<T> = T & { cursor: string };

/** An aggregate's entries, numbered from 1 without gaps, which subscribers can follow and resume. */
export interface Log<T extends Timed = Timed> extends Declaration<'log', T> {
  /** How many of the newest entries are kept. Default: all. */
  readonly keep?: number;
}

/**
 * A place in a log. A failover can drop entries and give their numbers to others, so each entry
 * is stamped with its commit's version and names the stamp before it.
 */
export interface LogPosition {
  number: number;
  stamp: string;
}

export const START: LogPosition = { number: 0, stamp: '' };

export function isSame(one: LogPosition, other: LogPosition): boolean {
  return one.number === other.number && one.stamp === other.stamp;
}

export function follows(entry: Entry<unknown>, position: LogPosition): boolean {
  return entry.number === position.number + 1 && entry.previous === position.stamp;
}

export interface Entry<T> extends LogPosition {
  previous: string;
  /** Nothing follows it. */
  final: boolean;
  value: T;
  /** Kept by `logged`, and not stored. */
  logged?: Logged<T>;
}

type Stored<T> = [stamp: string, previous: string, final: 0 | 1, value: T];

export function encodeEntry<T>(entry: Entry<T>): { key: string; value: string; message: string } {
  const key = numberKey(entry.number);
  const stored: Stored<T> = [entry.stamp, entry.previous, entry.final ? 1 : 0, entry.value];
  const value = JSON.stringify(stored);
  return { key, value, message: `${key} ${value}` };
}

export function decodeEntry<T>([key, stored]: Item): Entry<T> {
  const [stamp, previous, final, value] = JSON.parse(stored) as Stored<T>;
  return { number: keyNumber(key), stamp, previous, final: final === 1, value };
}

export function decodeMessage<T>(message: string): Entry<T> {
  const space = message.indexOf(' ');
  return decodeEntry([message.slice(0, space), message.slice(space + 1)]);
}

export function selectAfter(log: Log<Timed>, number: number, limit: number): Select {
  return { op: 'range', collection: log.name, after: number > 0 ? numberKey(number) : undefined, limit };
}

/** Up to `limit` of the kept entries after number `after`, the log's newest, and the version that has them. */
export async function readPage(
  store: Store,
  aggregate: string,
  log: Log<Timed>,
  after: number,
  limit: number,
): Promise<{ page: Entry<Timed>[]; newest: Entry<Timed> | undefined; version: string | null }> {
  const selectNewest: Select = { op: 'range', collection: log.name, limit: 1, reverse: true };
  const selects = [selectAfter(log, after, limit), selectNewest];
  const { selected, version } = await store.read(aggregate, { parts: [], selects });
  const [page = [], [newest] = []] = (selected as Item[][]).map((items) => items.map(decodeEntry<Timed>));
  // The store may still have some that the log has let go.
  const gone = (newest?.number ?? 0) - (log.keep || Infinity);
  return (page[0]?.number ?? Infinity) <= gone
    ? readPage(store, aggregate, log, gone, limit)
    : { page, newest, version };
}
