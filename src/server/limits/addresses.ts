import { LRUCache } from 'lru-cache';
import { SECOND } from '../../kernel/clock.ts';
import { type ApiError, rateLimited } from '../../kernel/errors.ts';
import { type Window, windowOf } from '../../kernel/windows.ts';
import type { Settings } from '../settings.ts';
import type { Account } from './account.ts';
import type { Bill } from './bill.ts';
import { limits } from './limits.ts';
import { Tally } from './tally.ts';

const SUBSCRIBED_BYTES_PER_SOCKET = 10 * 1024;

interface SharedWindow extends Window {
  /** What each caller has had of the second half of the limit. */
  shares?: Map<Account, number>;
}

/** What one address may ask of one node. */
export class AddressLimits {
  readonly #rates: Settings['rates'];
  readonly #windows = new LRUCache<string, Window>({ max: 50_000 });
  readonly #sockets = new Tally();
  readonly #subscribed = new Tally();

  constructor(rates: Settings['rates']) {
    this.#rates = rates;
  }

  /** Gives the refusal, if it is one too many. Half of the limit is kept from a caller who would use it all. */
  countRequest(address: string, bill: Bill, now: number): ApiError | undefined {
    if (!this.#rates) return undefined;
    const { requestsPerAddress: rate, requestsPerPlayer } = this.#rates;
    const window: SharedWindow = windowOf(this.#windows, address, now, rate.windowMs);
    if (window.count >= rate.limit) return rateLimited('requests from this address', window.endsAt - now);
    if (window.count >= rate.limit / 2 && bill.isAmongPlayers(now)) {
      const { account, isPlayer } = bill;
      window.shares ??= new Map();
      const share = window.shares.get(account) ?? 0;
      if (share >= requestsPerPlayer.limit) {
        return rateLimited(
          `requests ${isPlayer ? 'for this player' : 'from this address'}`,
          window.endsAt - now,
        );
      }
      window.shares.set(account, share + 1);
    }
    window.count++;
    return undefined;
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
