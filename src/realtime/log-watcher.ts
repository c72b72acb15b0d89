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
import type { Patrol, Patrolled } from './patrol.ts';
import { Shared } from './shared.ts';

const RECENT = 256;

export interface WatcherReports {
  /** An entry has reached this node. */
  arrived(entry: Timed): void;
  failed(error: unknown): void;
}

/** What all of a node's watchers share. */
export interface WatcherParts {
  store: Store;
  patrol: Patrol;
  reports: WatcherReports;
}

/**
 * One node's hold on the end of one log, shared by all who follow it. The log is the truth and pub/sub
 * only makes it quick: on a gap, on a reconnect and when the patrol finds a new version, the watcher reads the store.
 */
export class LogWatcher extends Shared implements Patrolled {
  readonly aggregate: string;
  /** The newest entry known. */
  last: LogPosition;
  /** How often it has read the store. A follower that is still elsewhere after a reading checks its own place. */
  readings = 0;

  readonly #recent = new Map<number, Entry<Timed>>();
  readonly #parts: WatcherParts;
  readonly #log: Log<Timed>;
  readonly #unsubscribe: () => void;
  /** The aggregate's, at the last reading, if `last` is still what that gave. */
  #version: string | null | undefined;
  #lastVisited = 0;
  #reading = false;
  #stale = false;

  constructor(parts: WatcherParts, aggregate: string, log: Log<Timed>, last: LogPosition) {
    super();
    this.aggregate = aggregate;
    this.last = last;
    this.#parts = parts;
    this.#log = log;
    parts.patrol.add(this);
    this.#unsubscribe = parts.store.subscribe(
      { aggregate, name: log.name },
      { message: (message) => this.#hear(decodeMessage(message)), connected: () => this.#refill() },
    );
  }

  visit(version: string | null | undefined): void {
    // Only a burst needs them. Kept for good, they would make every busy player's feed weigh 100 KB.
    // The newest stay for a round, since a follower may be about to take them.
    for (const number of this.#recent.keys()) if (number <= this.#lastVisited) this.#recent.delete(number);
    this.#lastVisited = this.last.number;
    if (version === undefined || version !== this.#version) return void this.#refill();
    this.readings++;
    this.wakeAll();
  }

  at(number: number): Entry<Timed> | undefined {
    return this.#recent.get(number);
  }

  stop(): void {
    this.#parts.patrol.delete(this);
    this.#unsubscribe();
  }

  #hear(entry: Entry<Timed>): void {
    if (this.#add(entry)) this.wakeAll();
    else if (this.at(entry.number)?.stamp !== entry.stamp) this.#refill();
  }

  #add(entry: Entry<Timed>): boolean {
    if (!follows(entry, this.last)) return false;
    this.last = entry;
    this.#version = undefined;
    this.#recent.set(entry.number, entry);
    this.#recent.delete(entry.number - RECENT);
    this.#parts.reports.arrived(entry.value);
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
      // The reconnect or the patrol tries again.
      if (!isUnavailable(error)) this.#parts.reports.failed(error);
    } finally {
      this.#reading = false;
    }
  }

  async #read(): Promise<void> {
    const from = this.last;
    const {
      page,
      newest = START,
      version,
    } = await readPage(this.#parts.store, this.aggregate, this.#log, from.number, RECENT);
    this.readings++;
    if (page[0] ? follows(page[0], from) : isSame(newest, from)) {
      for (const entry of page) this.#add(entry);
      if (page.length === RECENT) this.#stale = true;
      if (isSame(this.last, newest)) this.#version = version;
      return;
    }
    this.#recent.clear();
    this.last = newest;
    this.#version = undefined;
    // Messages heard during the read were judged against the old place.
    this.#stale = true;
  }
}
