export const END: unique symbol = Symbol('end');

export interface Tap<T> {
  /** The next value, END, or undefined for nothing yet. Throwing ends the stream with that error. */
  poll(): T | typeof END | undefined;
  stop(): void;
}

/**
 * A stream that holds no backlog: its reader polls when it has room, and again on each `wake`. It holds
 * nothing until it is started. The server's pipeline uses `start`, which costs no promise for a value.
 */
export interface Pull<T> extends AsyncIterableIterator<T> {
  start(wake: () => void): Tap<T>;
}

const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

/** The iterator that GraphQL asks of a subscription. Unlike a generator's, its `return` ends a waiting `next`. */
class Pulled<T> implements Pull<T> {
  readonly start: Pull<T>['start'];
  #tap: Tap<T> | undefined;
  #closed = false;
  #waiting: { resolve(result: IteratorResult<T>): void; reject(error: unknown): void } | undefined;

  constructor(start: Pull<T>['start']) {
    this.start = start;
  }

  next(): Promise<IteratorResult<T>> {
    if (this.#closed) return Promise.resolve(DONE);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#tap ??= this.start(() => this.#wake());
      this.#wake();
    });
  }

  async return(): Promise<IteratorResult<T>> {
    if (!this.#closed) this.#tap?.stop();
    this.#closed = true;
    this.#waiting?.resolve(DONE);
    this.#waiting = undefined;
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #wake(): void {
    if (!this.#waiting || !this.#tap) return;
    try {
      const value = this.#tap.poll();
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

export function pull<T>(start: Pull<T>['start']): Pull<T> {
  return new Pulled(start);
}
