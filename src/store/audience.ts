import type { Logger } from '../kernel/log.ts';
import type { Listener } from './store.ts';

/** The listeners of one topic. One that throws harms neither the others nor the store. */
export class Audience {
  /** Each has an entry of its own, since one listener may subscribe twice. */
  readonly #seats = new Set<{ listener: Listener; told: boolean }>();
  readonly #log: Logger;
  #connected = false;

  constructor(log: Logger) {
    this.#log = log;
  }

  /** `emptied` is called when the last listener has left. */
  join(listener: Listener, emptied: () => void): () => void {
    const seat = { listener, told: false };
    this.#seats.add(seat);
    // Not at once: the caller does not hold the function that unsubscribes yet.
    queueMicrotask(() => {
      if (this.#connected && !seat.told && this.#seats.has(seat)) this.#tell(seat);
    });
    return () => {
      if (this.#seats.delete(seat) && this.#seats.size === 0) emptied();
    };
  }

  connected(): void {
    this.#connected = true;
    for (const seat of this.#seats) this.#tell(seat);
  }

  interrupted(): void {
    this.#connected = false;
  }

  deliver(message: string): void {
    for (const { listener, told } of this.#seats) {
      try {
        if (told) listener.message(message);
      } catch (err) {
        this.#log.error({ err }, 'A listener failed on a message.');
      }
    }
  }

  #tell(seat: { listener: Listener; told: boolean }): void {
    seat.told = true;
    try {
      seat.listener.connected();
    } catch (err) {
      this.#log.error({ err }, 'A listener failed on connecting.');
    }
  }
}
