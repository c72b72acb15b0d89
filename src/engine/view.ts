import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { unavailable } from '../kernel/errors.ts';
import { cursorAt } from '../realtime/cursors.ts';
import { type Log, type LogPosition, START } from '../realtime/log.ts';
import type { Item, Range, Select, Selected, Snapshot, Store } from '../store/store.ts';
import { idOf } from './aggregate-kinds.ts';
import type { AggregateName, Game, ItemAddress, View } from './game.ts';
import type { HoldWaiter } from './hold-waiter.ts';
import type { Registry } from './registry.ts';
import { SLICE } from './slices.ts';
import { type Collection, checkKey, definePart, isKey, type Part } from './storage.ts';

/** The game, with what features do not see of it. */
export interface Host extends Game {
  readonly store: Store;
  readonly registry: Registry;
  readonly waiting: HoldWaiter;
  /** The same game, but refusing to run a command: one that waited inside another could wait for ever. */
  readonly inTransaction: Host;
}

/** The last entry of each log that is still open. */
export const logHeads: Part<Record<string, LogPosition>> = definePart('logs');

/** No item has the empty key, so it stands for any text that cannot be one. */
export function selectItem({ collection, key }: ItemAddress): Select {
  return { op: 'get', collection: collection.name, key: isKey(key) ? key : '' };
}

const parse = (json: Selected | undefined): unknown =>
  typeof json === 'string' ? JSON.parse(json) : undefined;

/** How often a long range is read again before it is given up. */
const REREADS = 10;

/** A range as it was read, slice after slice. */
interface RangeReading {
  items: Item[];
  /** How many of the first items are from an earlier version than the last slice. */
  unsure: number;
}

/** Selects that share a round trip. */
interface Batch {
  selects: Select[];
  /** The most items that they can give. */
  size: number;
  done: Promise<Snapshot>;
}

export class LoadedView implements View {
  game: Host;
  readonly aggregate: AggregateName;
  readonly id: string;
  /** As it was loaded, with the receipt and the rate window that the load asked for. */
  snapshot: Snapshot;
  /** By ranges. */
  itemsRead = 0;

  protected readonly parts: Map<Part, unknown> = new Map();
  protected readonly items: Map<string, unknown> = new Map();
  /** The newest that has not been sent. */
  #batch: Batch | undefined;

  constructor(game: Host, aggregate: string, snapshot: Snapshot, prefetched: readonly ItemAddress[] = []) {
    this.game = game;
    this.aggregate = aggregate as AggregateName;
    this.id = idOf(aggregate);
    this.snapshot = snapshot;
    prefetched.forEach(({ collection, key }, index) => {
      this.items.set(`${collection.name} ${key}`, parse(snapshot.selected[index]));
    });
  }

  part<T>(part: Part<T>): T | undefined {
    if (!this.parts.has(part)) {
      this.parts.set(part, parse(this.snapshot.parts.get(this.game.registry.nameOf(part, 'part'))));
    }
    return this.parts.get(part) as T | undefined;
  }

  peek<T>(collection: Collection<T>, key: string): T | undefined {
    return this.items.get(`${this.nameOf(collection)} ${key}`) as T | undefined;
  }

  async get<T>(collection: Collection<T>, key: string): Promise<T | undefined> {
    const address = `${this.nameOf(collection)} ${key}`;
    if (!this.items.has(address)) {
      const value = parse(await this.select(selectItem({ collection, key })));
      if (!this.items.has(address)) this.items.set(address, value);
    }
    return this.items.get(address) as T | undefined;
  }

  async range<T>(collection: Collection<T>, range: Range): Promise<[key: string, value: T][]> {
    for (const bound of [range.after, range.before]) if (bound) checkKey(bound);
    const select = { op: 'range' as const, collection: this.nameOf(collection), ...range };
    let pass = await this.#readInSlices(select);
    // What is the same after the last slice as before it was so during it. Most commits change other things.
    for (let rereads = 0; pass.unsure > 0; rereads++) {
      if (rereads === REREADS)
        throw unavailable(new Error(`${this.aggregate} kept changing while it was read.`));
      const again = await this.#readInSlices(select);
      if (isDeepStrictEqual(pass.items.slice(0, pass.unsure), again.items.slice(0, pass.unsure))) break;
      pass = again;
    }
    return pass.items.map(([key, json]) => [key, JSON.parse(json) as T]);
  }

  count(collection: Collection): Promise<number> {
    return this.select({ op: 'count', collection: this.nameOf(collection) }) as Promise<number>;
  }

  lastNumber(log: Log): number {
    return this.head(log).number;
  }

  lastCursor(log: Log): string {
    return cursorAt(this.aggregate, log, this.head(log));
  }

  protected head(log: Log): LogPosition {
    const heads = this.part(logHeads);
    const name = this.game.registry.nameOf(log, 'log');
    return (heads && Object.hasOwn(heads, name) && heads[name]) || START;
  }

  protected nameOf(collection: Collection): string {
    return this.game.registry.nameOf(collection, 'collection');
  }

  /** Sees each later reading of the aggregate. */
  protected check(_later: Snapshot): void {}

  protected async select(select: Select): Promise<Selected | undefined> {
    return (await this.#read(select)).selected;
  }

  async #readInSlices(range: Extract<Select, { op: 'range' }>): Promise<RangeReading> {
    const pass: RangeReading = { items: [], unsure: 0 };
    const rest = { ...range };
    for (let before: string | null | undefined; ; await nextTurn()) {
      const limit = Math.min(range.limit - pass.items.length, SLICE);
      const { selected, version } = await this.#read({ ...rest, limit });
      const items = selected as Item[];
      if (version !== before) pass.unsure = pass.items.length;
      before = version;
      pass.items.push(...items);
      this.itemsRead += items.length;
      if (items.length < SLICE || pass.items.length >= range.limit) return pass;
      rest[range.reverse ? 'before' : 'after'] = items.at(-1)?.[0];
    }
  }

  async #read(select: Select): Promise<{ selected: Selected | undefined; version: string | null }> {
    if (!this.#batch || this.#batch.size > SLICE) this.#batch = this.#batchAfter(this.#batch);
    this.#batch.size += select.op === 'range' ? select.limit : 1;
    const index = this.#batch.selects.push(select) - 1;
    const later = await this.#batch.done;
    this.check(later);
    return { selected: later.selected[index], version: later.version };
  }

  /** It waits for one that is full, and fails with it. The store and this node serve others in between. */
  #batchAfter(full: Batch | undefined): Batch {
    const selects: Select[] = [];
    const send = async (): Promise<Snapshot> => {
      try {
        await full?.done.then(() => nextTurn());
      } finally {
        if (this.#batch?.selects === selects) this.#batch = undefined;
      }
      return this.game.waiting.read(this.aggregate, { parts: [], selects });
    };
    return { selects, size: 0, done: send() };
  }
}
