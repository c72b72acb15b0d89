import type { Caller } from '../../core/context.ts';
import { SECOND } from '../../kernel/clock.ts';
import { type ApiError, rateLimited } from '../../kernel/errors.ts';
import { Tally } from './tally.ts';

const LONGEST_WAIT_MS = 20 * SECOND;

export type Release = () => void;

/** By the token as it was sent, so that a forged one takes only its own share. */
const keyOf = ({ address, authorization = '' }: Caller): string => `${address} ${authorization}`;

/** Adds to what `key` holds, and gives how much of the change lies within `most`. */
function addWithin(tally: Tally, key: string, amount: number, most: number): number {
  const before = tally.of(key);
  tally.add(key, amount);
  return Math.min(before + amount, most) - Math.min(before, most);
}

/** Something of which a caller, an address and a node may each hold only so much at once. */
export class Room {
  readonly #what: string;
  readonly #most: { caller: number; address: number; node: number };
  readonly #byCaller = new Tally();
  readonly #byAddress = new Tally();
  #byNode = 0;
  readonly #waiting = new Set<() => void>();

  constructor(what: string, most: { caller: number; address: number; node: number }) {
    this.#what = what;
    this.#most = most;
  }

  /** Anything fits where nothing is held, so no amount is too large to ever pass. */
  fits(caller: Caller, amount: number): boolean {
    const within = (held: number, most: number): boolean => held === 0 || held + amount <= most;
    return (
      within(this.#byNode, this.#most.node) &&
      within(this.#byAddress.of(caller.address), this.#most.address) &&
      within(this.#byCaller.of(keyOf(caller)), this.#most.caller)
    );
  }

  isHeldBy(caller: Caller): boolean {
    return this.#byCaller.of(keyOf(caller)) > 0;
  }

  refusal(): ApiError {
    return rateLimited(`${this.#what} at once`, 2 * SECOND);
  }

  /** Whether it fits or not. Releasing it twice does no harm. */
  take(caller: Caller, amount: number): Release {
    const { address } = caller;
    const key = keyOf(caller);
    let held = amount;
    this.#add(key, address, held);
    return () => {
      this.#add(key, address, -held);
      held = 0;
      for (const tryAgain of this.#waiting) tryAgain();
    };
  }

  /** Takes it as soon as it fits, or after a while rejects with the refusal. */
  async wait(caller: Caller, amount: number): Promise<Release> {
    if (this.fits(caller, amount)) return this.take(caller, amount);
    return new Promise((resolve, reject) => {
      const tryAgain = (): void => {
        if (!this.fits(caller, amount)) return;
        clearTimeout(timer);
        this.#waiting.delete(tryAgain);
        resolve(this.take(caller, amount));
      };
      const timer = setTimeout(() => {
        this.#waiting.delete(tryAgain);
        reject(this.refusal());
      }, LONGEST_WAIT_MS).unref();
      this.#waiting.add(tryAgain);
    });
  }

  /** What a caller or an address holds beyond its share counts only against itself. */
  #add(key: string, address: string, amount: number): void {
    const ofCaller = addWithin(this.#byCaller, key, amount, this.#most.caller);
    this.#byNode += addWithin(this.#byAddress, address, ofCaller, this.#most.address);
  }
}
