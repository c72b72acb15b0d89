import {
  decodeEntry,
  type Entry,
  type Log,
  type Mark,
  START,
  selectAfter,
  type Timed,
} from '../realtime/log.ts';
import type { Item, Range, Select, Selected, Snapshot, Store } from '../store/store.ts';

/** A small JSON value that is loaded with its aggregate. Whatever can grow belongs in a collection. */
export interface Part<T> {
  readonly name: string;
  /** Never set: it carries the type. */
  readonly of?: T;
}

/** JSON values in the order of their keys. A collection of numbers can be incremented without a read. */
export interface Collection<T> {
  readonly name: string;
  /** Never set: it carries the type. */
  readonly of?: T;
}

/** The last entry of each log that is still open. */
export const logHeads: Part<Record<string, Mark>> = { name: 'logs' };

/** An item to fetch with the load, which saves the round trip of a later `get`. */
export interface ItemAddress {
  collection: Collection<unknown>;
  key: string;
}

export function selectItem({ collection, key }: ItemAddress): Select {
  return { op: 'get', collection: collection.name, key };
}

const parse = (json: Selected | undefined): unknown =>
  typeof json === 'string' ? JSON.parse(json) : undefined;

/**
 * One aggregate as one request sees it. Parts are as they were at the load. Collections are read on
 * demand, so never earlier than the parts, and reads made together share a round trip. Treat values as frozen.
 */
export class View {
  readonly aggregate: string;
  /** The aggregate's name without its kind: `abc` for `player:abc`. */
  readonly id: string;

  protected readonly parts: Map<string, unknown> = new Map();
  protected readonly items: Map<string, unknown> = new Map();
  protected snapshot: Snapshot;
  readonly #store: Store;
  #batch: { selects: Select[]; done: Promise<Snapshot> } | undefined;

  constructor(store: Store, aggregate: string, snapshot: Snapshot, prefetched: readonly ItemAddress[] = []) {
    this.#store = store;
    this.aggregate = aggregate;
    this.id = aggregate.slice(aggregate.indexOf(':') + 1);
    this.snapshot = snapshot;
    prefetched.forEach(({ collection, key }, index) => {
      this.items.set(`${collection.name} ${key}`, parse(snapshot.selected[index]));
    });
  }

  /** The rate window that the load was counted in, if it was. */
  get hits(): Snapshot['hits'] {
    return this.snapshot.hits;
  }

  part<T>(part: Part<T>): T | undefined {
    if (!this.parts.has(part.name)) this.parts.set(part.name, parse(this.snapshot.parts.get(part.name)));
    return this.parts.get(part.name) as T | undefined;
  }

  /** An item that was prefetched, read or written. For any other, undefined. */
  peek<T>(collection: Collection<T>, key: string): T | undefined {
    return this.items.get(`${collection.name} ${key}`) as T | undefined;
  }

  async get<T>(collection: Collection<T>, key: string): Promise<T | undefined> {
    const address = `${collection.name} ${key}`;
    if (!this.items.has(address)) {
      const value = parse(await this.#select(selectItem({ collection, key })));
      if (!this.items.has(address)) this.items.set(address, value);
    }
    return this.items.get(address) as T | undefined;
  }

  async range<T>(collection: Collection<T>, range: Range): Promise<[key: string, value: T][]> {
    const items = (await this.#select({ op: 'range', collection: collection.name, ...range })) as Item[];
    return items.map(([key, json]) => [key, JSON.parse(json) as T]);
  }

  count(collection: Collection<unknown>): Promise<number> {
    return this.#select({ op: 'count', collection: collection.name }) as Promise<number>;
  }

  /** The last entry of a log that has had no final entry. */
  head(log: Log<Timed>): Mark {
    return this.part(logHeads)?.[log.name] ?? START;
  }

  async entries<T extends Timed>(log: Log<T>, after: number, limit: number): Promise<T[]> {
    if (limit <= 0) return [];
    const items = (await this.#select(selectAfter(log, after, limit))) as Item[];
    return items.map((item) => (decodeEntry(item) as Entry<T>).value);
  }

  /** Sees each later reading of the aggregate. */
  protected check(_later: Snapshot): void {}

  async #select(select: Select): Promise<Selected | undefined> {
    if (!this.#batch) {
      const selects: Select[] = [];
      const done = Promise.resolve().then(() => {
        this.#batch = undefined;
        return this.#store.read(this.aggregate, { parts: [], selects });
      });
      this.#batch = { selects, done };
    }
    const index = this.#batch.selects.push(select) - 1;
    const later = await this.#batch.done;
    this.check(later);
    return later.selected[index];
  }
}
