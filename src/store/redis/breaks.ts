import { setTimeout as sleep } from 'node:timers/promises';
import type { Deadlines } from '../deadlines.ts';
import { type Client, retryDelay } from './clients.ts';

const MOST_TRIES = 4;

/** How ioredis says that a call's connection broke, before or after it was sent. */
const BROKEN = /^(Connection is closed|Reached the max retries|Stream isn't writeable)/;

/**
 * Carries calls over a short break in the connection, so that a request of many round trips need not start again.
 * Once a break has lasted as long as a call may, calls fail at once.
 */
export class Breaks {
  readonly #client: Client;
  readonly #deadlines: Deadlines;
  /** Of the present break. It rejects when that has become an outage. */
  #end: Promise<void> | undefined;
  #isClosed = false;

  constructor(client: Client, deadlines: Deadlines) {
    this.#client = client;
    this.#deadlines = deadlines;
    client.on('ready', () => {
      this.#end = undefined;
    });
  }

  /** `send` must be safe to repeat. All tries share one deadline, and nothing is sent after it. */
  outlast<T>(send: () => Promise<T>, extraMs: number): Promise<T> {
    let hasFailed = false;
    const tries = async (): Promise<T> => {
      for (let count = 1; ; count++) {
        if (this.#client.status !== 'ready') await this.#untilOver();
        if (hasFailed) throw new Error('Nobody waits for this call any more.');
        try {
          return await send();
        } catch (error) {
          if (count === MOST_TRIES || !BROKEN.test((error as Error).message)) throw error;
        }
        await sleep(retryDelay(0));
      }
    };
    const reply = this.#deadlines.limit(tries(), extraMs);
    reply.catch(() => {
      hasFailed = true;
    });
    return reply;
  }

  close(): void {
    this.#isClosed = true;
  }

  async #untilOver(): Promise<void> {
    if (this.#isClosed) throw new Error('The store is closed.');
    this.#end ??= this.#deadlines.limit(new Promise((resolve) => this.#client.once('ready', resolve)));
    await this.#end.catch(() => {
      throw new Error('Redis is not connected.');
    });
  }
}
