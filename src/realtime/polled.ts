export const END: unique symbol = Symbol('end');

export interface Poller<T> {
  /** The next value, END, or undefined for nothing yet. Throwing ends the stream with that error. */
  poll(): T | typeof END | undefined;
  stop(): void;
}

/**
 * A stream that holds no backlog: its reader polls when it has room, and again on each `wake`. It holds
 * nothing until it is started. The server's pipeline uses `start`, which costs no promise for a value.
 */
export interface Polled<T> extends AsyncIterableIterator<T> {
  start(wake: () => void): Poller<T>;
}

const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

/** The iterator that GraphQL asks of a subscription. Unlike a generator's, its `return` ends a waiting `next`. */
class PolledIterator<T> implements Polled<T> {
  readonly start: Polled<T>['start'];
  #poller: Poller<T> | undefined;
  #closed = false;
  #waiting: { resolve(result: IteratorResult<T>): void; reject(error: unknown): void } | undefined;

  constructor(start: Polled<T>['start']) {
    this.start = start;
  }

  next(): Promise<IteratorResult<T>> {
    if (this.#closed) return Promise.resolve(DONE);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#poller ??= this.start(() => this.#wake());
      this.#wake();
    });
  }

  async return(): Promise<IteratorResult<T>> {
    if (!this.#closed) this.#poller?.stop();
    this.#closed = true;
    this.#waiting?.resolve(DONE);
    this.#waiting = undefined;
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #wake(): void {
    if (!this.#waiting || !this.#poller) return;
    try {
      const value = this.#poller.poll();
      if (value === END) void this.return();
      else if (value !== undefined) {
        this.#waiting.resolve({ done: false, value });
        this.#waiting = undefined;
      }
    } catch (error) {
      this.#waiting?.reject(error);
      void this.return();
    }
  }
}

export function polled<T>(start: Polled<T>['start']): Polled<T> {
  return new PolledIterator(start);
}

/** The same stream, with only the values that pass `test`. */
export function filtered<T>(events: Polled<T>, test: (value: T) => boolean): Polled<T> {
  return polled((wake) => {
    const poller = events.start(wake);
    return {
      poll() {
        for (;;) {
          const value = poller.poll();
          if (value === undefined || value === END || test(value)) return value;
        }
      },
      stop: () => poller.stop(),
    };
  });
}

export function isPolled<T>(events: AsyncIterable<T>): events is Polled<T> {
  return events instanceof PolledIterator;
}
