import { LRUCache } from 'lru-cache';
import { SECOND } from '../../kernel/clock.ts';
import { rateLimited } from '../../kernel/errors.ts';
import type { Settings } from '../settings.ts';
import { limits } from './limits.ts';
import { Tally } from './tally.ts';

const SUBSCRIBED_BYTES_PER_SOCKET = 10 * 1024;

/** What one address may ask of one node. */
export class AddressLimits {
  readonly #rates: Settings['rates'];
  readonly #windows = new LRUCache<string, { count: number; endsAt: number }>({ max: 50_000 });
  readonly #sockets = new Tally();
  readonly #subscribed = new Tally();

  constructor(rates: Settings['rates']) {
    this.#rates = rates;
  }

  countRequest(address: string): void {
    const rate = this.#rates?.requestsPerAddress;
    if (!rate) return;
    const now = performance.now();
    let window = this.#windows.get(address);
    if (!window || window.endsAt <= now) {
      window = { count: 0, endsAt: now + rate.windowMs };
      this.#windows.set(address, window);
    }
    if (++window.count > rate.limit) throw rateLimited('requests from this address', window.endsAt - now);
  }

  /** Counts a WebSocket or an event stream until the returned function is called. */
  openSocket(address: string): () => void {
    const max = this.#rates?.socketsPerAddress;
    if (max && this.#sockets.of(address) >= max) {
      throw rateLimited(`open sockets from this address (the limit is ${max})`, 5 * SECOND);
    }
    return this.#sockets.hold(address, 1);
  }

  /** A running subscription keeps its request, parsed, so it is counted by the size of that. */
  openSubscription(address: string, bytes: number): () => void {
    const sockets = this.#rates?.socketsPerAddress;
    if (
      sockets &&
      this.#subscribed.of(address) + bytes > limits.subscriptionBytes + sockets * SUBSCRIBED_BYTES_PER_SOCKET
    ) {
      throw rateLimited('subscriptions from this address', 5 * SECOND);
    }
    return this.#subscribed.hold(address, bytes);
  }
}
