import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable } from '../kernel/errors.ts';
import type { Store } from '../store/store.ts';
import { type Polled, polled } from './polled.ts';
import { Shared, SharedPool } from './shared.ts';

/** The broadcast topic on which commits name the subjects that they changed. */
export const CHANGES = 'changes';

const MIN_INTERVAL_MS = 300;
const CHECK_EVERY_MS = 5000;

/** A list that dashboards watch the top of. */
export interface LiveList<T> {
  /** Names the list on this node. */
  key: string;
  /** It is loaded again when a commit calls `touch` with any of these. */
  subjects: readonly string[];
  /** The first `size` items as plain JSON data. All that a watcher can select must follow from it. */
  load(size: number): Promise<T[]>;
}

interface Top {
  watchers: number;
  items?: unknown[];
  json?: string;
}

class Watch extends Shared {
  readonly tops = new Map<number, Top>();
  /** Why the last load failed, if it did. */
  failure: unknown;

  readonly #list: LiveList<unknown>;
  readonly #unsubscribe: () => void;
  readonly #timer = setInterval(() => this.refresh(), CHECK_EVERY_MS).unref();
  #running = false;
  #stale = false;

  constructor(store: Store, list: LiveList<unknown>) {
    super();
    this.#list = list;
    this.#unsubscribe = store.subscribe(
      { name: CHANGES },
      {
        message: (subject) => list.subjects.includes(subject) && this.refresh(),
        connected: () => this.refresh(),
      },
    );
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#unsubscribe();
  }

  async refresh(): Promise<void> {
    this.#stale = true;
    if (this.#running) return;
    this.#running = true;
    while (this.#stale && this.tops.size > 0) {
      this.#stale = false;
      await this.#load();
      this.wakeAll();
      await sleep(MIN_INTERVAL_MS, undefined, { ref: false });
    }
    this.#running = false;
  }

  async #load(): Promise<void> {
    const tops = [...this.tops];
    try {
      const all = await this.#list.load(Math.max(...this.tops.keys()));
      for (const [size, top] of tops) {
        const items = all.slice(0, size);
        const json = JSON.stringify(items);
        if (json !== top.json) Object.assign(top, { items, json });
      }
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
      if (isUnavailable(error)) this.#stale = true;
    }
  }
}

/** Values that are worked out once on a node, at most a few times a second, however many watch. */
export class LiveLists {
  readonly #store: Store;
  readonly #watches = new SharedPool<Watch>();

  constructor(store: Store) {
    this.#store = store;
  }

  get size(): number {
    return this.#watches.size;
  }

  /** The first `size` items now, and again whenever they differ. A slow reader skips to the newest. */
  watch<T>(list: LiveList<T>, size: number): Polled<T[]> {
    return polled((wake) => {
      const { shared: watch, leave } = this.#watches.join(list.key, wake, () => new Watch(this.#store, list));
      const top = watch.tops.get(size) ?? { watchers: 0 };
      watch.tops.set(size, top);
      if (top.watchers++ === 0) void watch.refresh();
      let sent: string | undefined;
      return {
        poll: () => {
          // A watcher that has a value waits out an outage. One that has none is a request that failed.
          if (watch.failure && (sent === undefined || !isUnavailable(watch.failure))) throw watch.failure;
          if (top.json === sent) return undefined;
          sent = top.json;
          return top.items as T[];
        },
        stop: () => {
          if (--top.watchers === 0) watch.tops.delete(size);
          leave();
        },
      };
    });
  }
}
