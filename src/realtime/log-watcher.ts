import { isUnavailable } from '../kernel/errors.ts';
import type { Store } from '../store/store.ts';
import {
  decodeMessage,
  type Entry,
  follows,
  isSame,
  type Log,
  type LogPosition,
  readPage,
  START,
  type Timed,
} from './log.ts';
import { Shared } from './shared.ts';

const RECENT = 256;
const CHECK_EVERY_MS = 5000;

export interface WatcherReports {
  /** An entry has reached this node. */
  arrived(entry: Timed): void;
  failed(error: unknown): void;
}

/**
 * One node's hold on the end of one log, shared by all who follow it. The log is the truth and pub/sub
 * only makes it quick: on a gap, on a reconnect and on a slow timer, the watcher reads the store.
 */
export class LogWatcher extends Shared {
  /** The newest entry known. */
  last: LogPosition;
  /** How often it has read the store. A follower that is still elsewhere after a reading checks its own place. */
  readings = 0;

  readonly #recent = new Map<number, Entry<Timed>>();
  readonly #store: Store;
  readonly #aggregate: string;
  readonly #log: Log<Timed>;
  readonly #reports: WatcherReports;
  readonly #unsubscribe: () => void;
  readonly #timer: NodeJS.Timeout;
  #reading = false;
  #stale = false;

  constructor(store: Store, aggregate: string, log: Log<Timed>, last: LogPosition, reports: WatcherReports) {
    super();
    this.last = last;
    this.#store = store;
    this.#aggregate = aggregate;
    this.#log = log;
    this.#reports = reports;
    this.#timer = setInterval(() => {
      // Only a burst needs them. Kept for good, they would make every busy player's feed weigh 100 KB.
      this.#recent.clear();
      void this.#refill();
    }, CHECK_EVERY_MS).unref();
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
  }

  #hear(entry: Entry<Timed>): void {
    if (this.#add(entry)) this.wakeAll();
    else if (this.at(entry.number)?.stamp !== entry.stamp) this.#refill();
  }

  #add(entry: Entry<Timed>): boolean {
    if (!follows(entry, this.last)) return false;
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
      while (this.#stale && this.watchers.size > 0) {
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
    const { page, newest = START } = await readPage(
      this.#store,
      this.#aggregate,
      this.#log,
      from.number,
      RECENT,
    );
    this.readings++;
    if (page[0] ? follows(page[0], from) : isSame(newest, from)) {
      for (const entry of page) this.#add(entry);
      if (page.length === RECENT) this.#stale = true;
      return;
    }
    this.#recent.clear();
    this.last = newest;
    // Messages heard during the read were judged against the old place.
    this.#stale = true;
  }
}
