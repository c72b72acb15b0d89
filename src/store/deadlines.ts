import { unavailable } from '../kernel/errors.ts';

const TICK_MS = 100;
const PATIENCE_MS = 1700;

interface Waiter {
  lastTick: number;
  reject(error: Error): void;
}

/**
 * Gives up on calls that take too long. It counts ticks of one timer rather than reading the clock, so
 * a pause of this process is not blamed on a store whose answer is already waiting.
 */
export class Deadlines {
  readonly #waiters = new Set<Waiter>();
  readonly #timer = setInterval(() => this.#expire(), TICK_MS).unref();
  readonly #explain: (error: Error) => Error;
  #tick = 0;

  /** `explain` turns a call's failure into the one that its caller gets. */
  constructor(explain: (error: Error) => Error) {
    this.#explain = explain;
  }

  limit<T>(call: Promise<T>, extraMs = 0): Promise<T> {
    return new Promise((resolve, reject) => {
      const waiter = { lastTick: this.#tick + (PATIENCE_MS + extraMs) / TICK_MS, reject };
      this.#waiters.add(waiter);
      call.then(
        (value) => {
          this.#waiters.delete(waiter);
          resolve(value);
        },
        (error) => {
          this.#waiters.delete(waiter);
          reject(this.#explain(error));
        },
      );
    });
  }

  close(): void {
    clearInterval(this.#timer);
    this.#tick = Number.POSITIVE_INFINITY;
    this.#expire();
  }

  #expire(): void {
    this.#tick++;
    for (const waiter of this.#waiters) {
      if (waiter.lastTick > this.#tick) continue;
      this.#waiters.delete(waiter);
      waiter.reject(unavailable(new Error('The store did not answer in time.')));
    }
  }
}
