import { ApiError, isUnavailable } from '../kernel/errors.ts';
import type { Store } from '../store/store.ts';
import { cursorAt, logged, numberIn } from './cursors.ts';
import type { LiveLists } from './live-lists.ts';
import {
  type Entry,
  follows,
  isSame,
  type Log,
  type Logged,
  type LogPosition,
  readPage,
  START,
  type Timed,
} from './log.ts';
import { LogWatcher, type WatcherParts, type WatcherReports } from './log-watcher.ts';
import { guarded, type Pass } from './passes.ts';
import { Patrol } from './patrol.ts';
import { END, type Polled, type Poller, polled } from './polled.ts';
import { SharedPool } from './shared.ts';

const PAGE = 100;
const RETRY_MS = 250;

/** Where to go on from: a cursor, or a number, which means the entry that has that number now. */
export type ResumePoint = number | string;

export interface Feed<T> extends Polled<T> {
  /** Of the last entry that it gave, or else of the one before its first. */
  cursor(): string;
}

interface Reading {
  /** The follower's place, and whether the log ends there. */
  place: LogPosition & { final: boolean };
  cursor: string;
  /** Newest first, to be popped. */
  backlog: Entry<Timed>[];
  newest: LogPosition;
}

export function expired(problem: string): ApiError {
  return new ApiError('EXPIRED', `${problem} Read the current state again, and subscribe from there.`);
}

export function isExpired(error: unknown): boolean {
  return error instanceof ApiError && error.extensions.code === 'EXPIRED';
}

/** Ordered, resumable subscriptions to logs: each entry once, or an error, and never a silent gap. */
export class Feeds {
  readonly #store: Store;
  readonly #lists: LiveLists;
  readonly #watcherParts: WatcherParts;
  readonly #watchers = new SharedPool<LogWatcher>();

  constructor(store: Store, reports: WatcherReports, lists: LiveLists) {
    this.#store = store;
    this.#lists = lists;
    this.#watcherParts = { store, patrol: new Patrol(store), reports };
  }

  /** How many logs this node follows. */
  get size(): number {
    return this.#watchers.size;
  }

  async read<T extends Timed>(
    aggregate: string,
    log: Log<T>,
    after: number,
    limit: number,
  ): Promise<Logged<T>[]> {
    if (limit <= 0) return [];
    const { page } = await readPage(this.#store, aggregate, log, after, limit);
    return page.map((entry) => logged(aggregate, log, entry as Entry<T>));
  }

  async follow<T extends Timed>(
    aggregate: string,
    log: Log<T>,
    after: ResumePoint,
  ): Promise<Feed<Logged<T>>> {
    const reading = await this.#read(aggregate, log, after);
    const feed = polled((wake) => this.#poller(aggregate, log, reading, wake)) as Polled<Logged<T>>;
    return Object.assign(feed, { cursor: () => reading.cursor });
  }

  guard<T>(events: AsyncIterable<T>, pass: Pass): Polled<T> {
    return guarded(this.#store, this.#lists, events, pass);
  }

  async #read(aggregate: string, log: Log<Timed>, from: ResumePoint): Promise<Reading> {
    const number = typeof from === 'number' ? from : numberIn(from);
    const { page, newest } = await readPage(this.#store, aggregate, log, number, PAGE);
    const head = newest ?? START;
    const [first] = page;
    if (head.number < number) {
      throw expired(`The log ends at event ${head.number}, before the resume point ${number}.`);
    }
    if (first && first.number !== number + 1) {
      throw expired(`The oldest event still kept is ${first.number}, too new to follow ${number}.`);
    }
    const stamp = first ? first.previous : head.stamp;
    const place = { number, stamp, final: !first && newest?.final === true };
    const cursor = cursorAt(aggregate, log, place);
    if (typeof from === 'string' && from !== cursor) {
      throw expired(
        `The cursor's event ${number} is not in this log: the store lost it, or it is another feed's.`,
      );
    }
    // A log whose `keep` has been raised can have a hole. The next reading then finds it.
    const backlog = page.filter((entry, index) => entry.number === number + 1 + index);
    return { place, cursor, backlog: backlog.reverse(), newest: { number: head.number, stamp: head.stamp } };
  }

  #poller(aggregate: string, log: Log<Timed>, reading: Reading, wake: () => void): Poller<Timed> {
    const create = (): LogWatcher => new LogWatcher(this.#watcherParts, aggregate, log, reading.newest);
    const { shared: watcher, leave } = this.#watchers.join(`${aggregate} ${log.name}`, wake, create);
    let { readings } = watcher;
    let busy = false;
    let failure: unknown;
    let retry: NodeJS.Timeout | undefined;

    const resume = (): void => {
      busy = false;
      wake();
    };
    const catchUp = async (): Promise<void> => {
      busy = true;
      const checked = watcher.readings;
      try {
        Object.assign(reading, await this.#read(aggregate, log, reading.cursor));
        readings = checked;
        // The watcher can be ahead of the store only after a failover, which it is about to notice.
        if (reading.backlog.length > 0 || watcher.last.number <= reading.place.number) return resume();
      } catch (error) {
        if (!isUnavailable(error)) {
          failure = error;
          return resume();
        }
      }
      retry = setTimeout(resume, RETRY_MS).unref();
    };

    return {
      poll: () => {
        const { place, backlog } = reading;
        if (failure) throw failure;
        if (place.final) return END;
        if (busy) return undefined;
        const stored = backlog.pop();
        const live = watcher.at(place.number + 1);
        // The watcher's copy is the one that other followers hold, so its result can be shared with them.
        const entry = live && follows(live, place) && isSame(live, stored ?? live) ? live : stored;
        if (!entry) {
          const astray = readings !== watcher.readings && !isSame(watcher.last, place);
          if (astray || watcher.last.number > place.number) void catchUp();
          return undefined;
        }
        const value = logged(aggregate, log, entry);
        reading.place = entry;
        reading.cursor = value.cursor;
        return value;
      },
      stop: () => {
        clearTimeout(retry);
        leave();
      },
    };
  }
}
