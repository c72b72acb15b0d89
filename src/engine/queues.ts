import { isStoreFull, isUnavailable } from '../kernel/errors.ts';

interface Waiter {
  resolve(): void;
  reject(error: unknown): void;
}

/** Runs jobs of one key in turn, so that a node does not conflict with itself. */
export class Queues {
  readonly #waiting = new Map<string, Waiter[]>();

  async run<T>(key: string, job: () => Promise<T>): Promise<T> {
    let queue = this.#waiting.get(key);
    if (queue) await new Promise<void>((resolve, reject) => queue?.push({ resolve, reject }));
    else {
      queue = [];
      this.#waiting.set(key, queue);
    }
    try {
      return await job();
    } catch (error) {
      // Each waiter would otherwise sit through a timeout of its own, one after another.
      if (isUnavailable(error) && !isStoreFull(error))
        for (const waiter of queue.splice(0)) waiter.reject(error);
      throw error;
    } finally {
      const next = queue.shift();
      if (next) next.resolve();
      else this.#waiting.delete(key);
    }
  }
}
