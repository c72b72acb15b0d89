import { isUnavailable } from '../kernel/errors.ts';
import type { Item, Store } from '../store/store.ts';
import {
  decodeEntry,
  decodeMessage,
  type Entry,
  type Log,
  type Mark,
  selectAfter,
  selectEntries,
  type Timed,
} from './log.ts';
import { Shared } from './shared.ts';

const RECENT = 256;
const CHECK_EVERY_MS = 5000;

export interface TailReports {
  /** An entry has reached this node. */
  arrived(entry: Timed): void;
  failed(error: unknown): void;
}

/**
 * One node's hold on the end of one log, shared by all who follow it. The log is the truth and pub/sub
 * only makes it quick: on a gap, on a reconnect and on a slow timer, the tail reads the store.
 */
export class Tail extends Shared {
  /** The newest entry known. */
  last: Mark;
  /** Rises when the log turns out not to continue from `last`, so that followers check their own place. */
  epoch = 0;

  readonly #recent = new Map<number, Entry<Timed>>();
  readonly #store: Store;
  readonly #aggregate: string;
  readonly #log: Log<Timed>;
  readonly #reports: TailReports;
  readonly #unsubscribe: () => void;
  readonly #timer: NodeJS.Timeout;
  #reading = false;
  #stale = false;

  constructor(store: Store, aggregate: string, log: Log<Timed>, last: Mark, reports: TailReports) {
    super();
    this.last = last;
    this.#store = store;
    this.#aggregate = aggregate;
    this.#log = log;
    this.#reports = reports;
    this.#timer = setInterval(() => this.#refill(), CHECK_EVERY_MS).unref();
    this.#unsubscribe = store.subscribe(
      { aggregate, name: log.name },
      { message: (message) => this.#hear(decodeMessage(message)), connected: () => this.#refill() },
    );
  }

  at(number: number): Entry<Timed> | undefined {
    return this.#recent.get(number);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#unsubscribe();
    this.#stale = false;
  }

  #hear(entry: Entry<Timed>): void {
    if (this.#add(entry)) this.wakeAll();
    else if (this.at(entry.number)?.stamp !== entry.stamp) this.#refill();
  }

  #add(entry: Entry<Timed>): boolean {
    if (entry.number !== this.last.number + 1 || entry.previous !== this.last.stamp) return false;
    this.last = entry;
    this.#recent.set(entry.number, entry);
    this.#recent.delete(entry.number - RECENT);
    this.#reports.arrived(entry.value);
    return true;
  }

  async #refill(): Promise<void> {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    try {
      while (this.#stale) {
        this.#stale = false;
        await this.#read();
        this.wakeAll();
      }
    } catch (error) {
      // The reconnect or the timer tries again.
      if (!isUnavailable(error)) this.#reports.failed(error);
    } finally {
      this.#reading = false;
    }
  }

  async #read(): Promise<void> {
    const from = this.last;
    const selects = [
      selectAfter(this.#log, from.number, RECENT),
      selectEntries(this.#log, { limit: 1, reverse: true }),
    ];
    const { selected } = await this.#store.read(this.#aggregate, { parts: [], selects });
    const [page = [], [newest] = []] = (selected as Item[][]).map((items) => items.map(decodeEntry<Timed>));
    const [first] = page;
    const continues = first
      ? first.number === from.number + 1 && first.previous === from.stamp
      : (newest?.number ?? 0) === from.number && (newest?.stamp ?? '') === from.stamp;
    if (continues) {
      for (const entry of page) this.#add(entry);
      if (page.length === RECENT && this.watchers.size > 0) this.#stale = true;
      return;
    }
    this.#recent.clear();
    this.last = newest ?? { number: 0, stamp: '' };
    this.epoch++;
    // Messages heard during the read were judged against the old place.
    this.#stale = this.watchers.size > 0;
  }
}
