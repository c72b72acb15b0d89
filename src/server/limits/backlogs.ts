import type { Settings } from '../settings.ts';
import { MIB } from './limits.ts';
import type { Release } from './room.ts';
import { Tally } from './tally.ts';

const LEAST_BYTES = 32 * MIB;
const BYTES_PER_SOCKET = 160 * 1024;

/** Bounds what has been written to the clients at one address and waits for them to read it. */
export class Backlogs {
  readonly #most: number;
  readonly #bytes = new Tally();
  /** For each waiting write, what cuts its connection. The oldest is first. */
  readonly #writes = new Map<string, Set<() => void>>();
  readonly #toTrim = new Set<string>();

  constructor(rates: Settings['rates']) {
    this.#most = rates
      ? Math.max(LEAST_BYTES, rates.socketsPerAddress * BYTES_PER_SOCKET)
      : Number.POSITIVE_INFINITY;
  }

  /** Counts a write until it is released, which `cut` must do too. */
  hold(address: string, bytes: number, cut: () => void): Release {
    const write = (): void => cut();
    const writes = this.#writes.get(address) ?? new Set();
    this.#writes.set(address, writes.add(write));
    this.#bytes.add(address, bytes);
    if (this.#bytes.of(address) > this.#most && !this.#toTrim.has(address)) {
      this.#toTrim.add(address);
      // By then, what was only being gathered has left.
      setImmediate(() => this.#trim(address));
    }
    return () => {
      if (!writes.delete(write)) return;
      if (writes.size === 0) this.#writes.delete(address);
      this.#bytes.add(address, -bytes);
    };
  }

  /** Those who read are never the oldest for long. One write alone may have any size. */
  #trim(address: string): void {
    this.#toTrim.delete(address);
    const writes = this.#writes.get(address) ?? new Set();
    for (const cut of writes) {
      if (writes.size === 1 || this.#bytes.of(address) <= this.#most) return;
      cut();
    }
  }
}
