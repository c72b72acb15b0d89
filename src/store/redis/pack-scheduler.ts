import { SECOND } from '../../kernel/clock.ts';
import { isUnavailable } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';

/** An aggregate is packed once this node has added this much to it, or has left it alone for a while. */
const BUSY_BYTES = 24 * 1024;
const IDLE_MS = 10 * SECOND;
/** Each stretch that is looked at in vain puts the next look off by this much, so a long history costs no more. */
const BYTES_PER_STRETCH = 512;
const AT_ONCE = 16;

interface Growing {
  /** How much more it may grow before it is packed. */
  bytesLeft: number;
  isIdle: boolean;
}

/** Decides when to pack the aggregates that this node writes to. If the node dies, they wait for their next write. */
export class PackScheduler {
  readonly #pack: (aggregate: string) => Promise<number | undefined>;
  readonly #log: Logger;
  readonly #growing = new Map<string, Growing>();
  readonly #due = new Set<string>();
  readonly #running = new Set<string>();
  readonly #timer = setInterval(() => this.#findIdle(), IDLE_MS).unref();
  #hasWarned = false;

  constructor(pack: (aggregate: string) => Promise<number | undefined>, log: Logger) {
    this.#pack = pack;
    this.#log = log;
  }

  grew(aggregate: string, bytes: number): void {
    const growing = this.#growing.get(aggregate) ?? { bytesLeft: BUSY_BYTES, isIdle: false };
    this.#growing.set(aggregate, growing);
    growing.isIdle = false;
    growing.bytesLeft -= bytes;
    if (growing.bytesLeft > 0) return;
    growing.bytesLeft = BUSY_BYTES;
    this.#due.add(aggregate);
    this.#work();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#due.clear();
  }

  #findIdle(): void {
    for (const [aggregate, growing] of this.#growing) {
      if (growing.isIdle) {
        this.#growing.delete(aggregate);
        this.#due.add(aggregate);
      }
      growing.isIdle = true;
    }
    this.#work();
  }

  #work(): void {
    for (const aggregate of this.#due) {
      if (this.#running.size >= AT_ONCE) return;
      if (this.#running.has(aggregate)) continue;
      this.#due.delete(aggregate);
      this.#running.add(aggregate);
      void this.#packOne(aggregate).finally(() => {
        this.#running.delete(aggregate);
        this.#work();
      });
    }
  }

  async #packOne(aggregate: string): Promise<void> {
    try {
      const left = await this.#pack(aggregate);
      const growing = this.#growing.get(aggregate);
      if (left === undefined) this.grew(aggregate, 0);
      else if (growing) growing.bytesLeft += left * BYTES_PER_STRETCH;
    } catch (err) {
      if (isUnavailable(err)) return this.grew(aggregate, 0);
      if (!this.#hasWarned) this.#log.warn({ err, aggregate }, 'Packing failed, so Redis needs more memory.');
      this.#hasWarned = true;
    }
  }
}
