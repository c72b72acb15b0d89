import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../../kernel/clock.ts';
import { rateLimited } from '../../kernel/errors.ts';
import type { Settings } from '../settings.ts';
import { limits } from './limits.ts';
import { Tally } from './tally.ts';

const SUBSCRIBED_BYTES_PER_SOCKET = 10 * 1024;

/** One IPv6 customer has a whole /64 to pick addresses from. */
function network(scoped: string): string {
  const address = scoped.replace(/%.*/, '');
  if (!address.includes(':')) return address;
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':')}::/64`;
}

/** Whom a request counts against. Only the entries that our own proxies appended can be believed. */
export function addressOf(request: IncomingMessage, trustedProxies: number): string {
  const forwarded =
    trustedProxies > 0 && String(request.headers['x-forwarded-for']).split(',').at(-trustedProxies)?.trim();
  return network(forwarded && isIP(forwarded) ? forwarded : (request.socket.remoteAddress ?? 'unknown'));
}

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
