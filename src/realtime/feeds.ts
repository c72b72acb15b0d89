import { ApiError, isUnavailable } from '../kernel/errors.ts';
import type { Item, Store } from '../store/store.ts';
import {
  decodeEntry,
  type Entry,
  follows,
  isSame,
  type Log,
  type LogPosition,
  readPage,
  START,
  selectAfter,
  type Timed,
} from './log.ts';
import { LogWatcher, type WatcherReports } from './log-watcher.ts';
import { END, type Polled, type Poller, polled } from './polled.ts';
import { SharedPool } from './shared.ts';

const PAGE = 100;
const RETRY_MS = 250;

/** Where to go on from. Without a stamp, it means the entry that has that number now. */
export type ResumePoint = Pick<LogPosition, 'number'> & Partial<LogPosition>;

export interface Feed<T> extends Polled<T> {
  /** Of the last entry that it gave, or else of the one before its first. */
  position(): LogPosition;
}

interface Reading {
  /** The follower's place, and whether the log ends there. */
  cursor: LogPosition & { final: boolean };
  /** Newest first, to be popped. */
  backlog: Entry<Timed>[];
  newest: LogPosition;
}

function expired(problem: string): ApiError {
  return new ApiError('EXPIRED', `${problem} Read the current state again, and subscribe from there.`);
}

/** Ordered, resumable subscriptions to logs: each entry once, or an error, and never a silent gap. */
export class Feeds {
  readonly #store: Store;
  readonly #reports: WatcherReports;
  readonly #watchers = new SharedPool<LogWatcher>();

  constructor(store: Store, reports: WatcherReports) {
    this.#store = store;
    this.#reports = reports;
  }

  /** How many logs this node follows. */
  get size(): number {
    return this.#watchers.size;
  }

  async read<T extends Timed>(aggregate: string, log: Log<T>, after: number, limit: number): Promise<T[]> {
    if (limit <= 0) return [];
    const { selected } = await this.#store.read(aggregate, {
      parts: [],
      selects: [selectAfter(log, after, limit)],
    });
    return (selected[0] as Item[]).map((item) => decodeEntry<T>(item).value);
  }

  async follow<T extends Timed>(
    aggregate: string,
    log: Log<T>,
    after: number | ResumePoint,
  ): Promise<Feed<T>> {
    const reading = await this.#read(aggregate, log, typeof after === 'number' ? { number: after } : after);
    const feed = polled((wake) => this.#poller(aggregate, log, reading, wake)) as Polled<T>;
    return Object.assign(feed, { position: () => reading.cursor });
  }

  async #read(aggregate: string, log: Log<Timed>, from: ResumePoint): Promise<Reading> {
    const { page, newest } = await readPage(this.#store, aggregate, log, from.number, PAGE);
    const head = newest ?? START;
    const [first] = page;
    if (head.number < from.number) {
      throw expired(`The log ends at event ${head.number}, before the resume point ${from.number}.`);
    }
    if (first && first.number !== from.number + 1) {
      throw expired(`The oldest event still kept is ${first.number}, too new to follow ${from.number}.`);
    }
    const stamp = first ? first.previous : head.stamp;
    if (from.stamp !== undefined && from.stamp !== stamp)
      throw expired(`Event ${from.number} is no longer in the log.`);
    const cursor = { number: from.number, stamp, final: !first && newest?.final === true };
    return { cursor, backlog: page.reverse(), newest: { number: head.number, stamp: head.stamp } };
  }

  #poller(aggregate: string, log: Log<Timed>, reading: Reading, wake: () => void): Poller<Timed> {
    const create = (): LogWatcher =>
      new LogWatcher(this.#store, aggregate, log, reading.newest, this.#reports);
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
        if (reading.backlog.length > 0 || watcher.last.number <= reading.cursor.number) return resume();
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
        const { cursor, backlog } = reading;
        if (failure) throw failure;
        if (cursor.final) return END;
        if (busy) return undefined;
        const stored = backlog.pop();
        const live = watcher.at(cursor.number + 1);
        // The watcher's copy is the one that other followers hold, so its result can be shared with them.
        const entry = live && follows(live, cursor) && isSame(live, stored ?? live) ? live : stored;
        if (!entry) {
          const astray = readings !== watcher.readings && !isSame(watcher.last, cursor);
          if (astray || watcher.last.number > cursor.number) void catchUp();
          return undefined;
        }
        reading.cursor = entry;
        return entry.value;
      },
      stop: () => {
        clearTimeout(retry);
        leave();
      },
    };
  }
}
