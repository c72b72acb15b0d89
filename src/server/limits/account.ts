import { SECOND } from '../../kernel/clock.ts';
import { MIB } from './limits.ts';

/** What a caller can spend: the cost of operations, the bytes of bodies and results, and the event loop's time. */
export type Resource = 'cost' | 'bytes' | 'ms';

export type Allowances = Record<Resource, { atOnce: number; perSecond: number }>;

/** Enough to preview the largest import and then make it. */
export const CALLER_ALLOWANCES: Allowances = {
  cost: { atOnce: 2_000_000, perSecond: 50_000 },
  bytes: { atOnce: 32 * MIB, perSecond: MIB },
  ms: { atOnce: 3000, perSecond: 100 },
};

/** Enough for a class of 30, and far more than one of them can use up. */
export const ADDRESS_ALLOWANCES: Allowances = {
  cost: { atOnce: 30_000_000, perSecond: 500_000 },
  bytes: { atOnce: 384 * MIB, perSecond: 8 * MIB },
  ms: { atOnce: 15_000, perSecond: 400 },
};

/** How long a request goes on counting in a caller's load. */
const LOAD_MEMORY_MS = SECOND;

/** What a player, an address, or its callers without a token have lately asked of this node. */
export class Account {
  /** About how many plain operations one of its requests has been worth. */
  weight = 1;

  readonly #allowances: Allowances;
  readonly #scale: number;
  /** When each allowance will be whole again. */
  readonly #wholeAt = { cost: 0, bytes: 0, ms: 0 };
  #load = 0;
  #loadAt = 0;

  constructor(allowances: Allowances, scale: number) {
    this.#allowances = allowances;
    this.#scale = scale;
  }

  /** 0 while any is left. What is spent may then be more than that, so no request is too large to ever pass. */
  waitMs(resource: Resource, now: number): number {
    const { atOnce, perSecond } = this.#allowances[resource];
    return Math.max(0, this.#wholeAt[resource] - now - (atOnce / perSecond) * SECOND);
  }

  spend(resource: Resource, amount: number, now: number): void {
    const refillMs = (amount / this.#scale / this.#allowances[resource].perSecond) * SECOND;
    this.#wholeAt[resource] = Math.max(this.#wholeAt[resource], now) + refillMs;
  }

  /** Plain operations a second, served or not. */
  load(now: number): number {
    return this.#load * Math.exp((this.#loadAt - now) / LOAD_MEMORY_MS);
  }

  addLoad(weight: number, now: number): void {
    this.#load = this.load(now) + (weight * SECOND) / LOAD_MEMORY_MS;
    this.#loadAt = now;
  }
}
