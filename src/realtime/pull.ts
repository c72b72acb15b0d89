export const END: unique symbol = Symbol('end');

export interface Tap<T> {
  /** The next value, END, or undefined for nothing yet. Throwing ends the stream with that error. */
  poll(): T | typeof END | undefined;
  stop(): void;
}

const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

/**
 * An async iterator that holds no backlog: it polls when its consumer asks, and again on each `wake`.
 * `start` runs at the first `next`, so an iterator that is never started holds nothing. Unlike a
 * generator's, its `return` takes effect at once while a `next` is waiting.
 */
export function pull<T>(start: (wake: () => void) => Tap<T>): AsyncIterableIterator<T> {
  let tap: Tap<T> | undefined;
  let closed = false;
  let resolve: ((result: IteratorResult<T>) => void) | undefined;
  let reject: ((error: unknown) => void) | undefined;

  function close(): void {
    if (!closed) tap?.stop();
    closed = true;
    resolve?.(DONE);
    resolve = undefined;
  }

  function wake(): void {
    if (!resolve || !tap) return;
    try {
      const value = tap.poll();
      if (value === END) close();
      else if (value !== undefined) {
        resolve({ done: false, value });
        resolve = undefined;
      }
    } catch (error) {
      reject?.(error);
      close();
    }
  }

  function ask(onValue: typeof resolve, onError: typeof reject): void {
    resolve = onValue;
    reject = onError;
    tap ??= start(wake);
    wake();
  }

  return {
    next: () => (closed ? Promise.resolve(DONE) : new Promise(ask)),
    return: async () => {
      close();
      return DONE;
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
