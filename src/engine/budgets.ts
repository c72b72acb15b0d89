import { LRUCache } from 'lru-cache';
import { HOUR } from '../kernel/clock.ts';
import { rateLimited } from '../kernel/errors.ts';
import type { Store } from '../store/store.ts';

/** What a player or an address may add to the store. */
export interface Budget {
  /** Where the store keeps its count. */
  aggregate: string;
  bytesPerHour: number;
  /** Ends the sentence "Too many bytes stored …". */
  whose: string;
}

/** A budget holds this much of its refill. */
const FULL_MS = 3 * HOUR;
/** A large addition leaves a tenth of it, so that play goes on after an import. */
const FULL_FOR_LARGE_MS = 0.9 * FULL_MS;
/** However large an addition is, a budget that is nearly whole takes it. */
const MOST_NEEDED_MS = 0.8 * FULL_MS;
/** Less than this is counted on the node and reported later, so a move costs no trip for it. */
const LARGE_BYTES = 64 * 1024;

interface Account {
  unreported: number;
  /** When the budget will be whole again, as the store last said. */
  wholeAt: number;
}

/** The store keeps what has been spent as the time that it takes to refill, so it forgets it by itself. */
export class Budgets {
  readonly #store: Store;
  readonly #accounts = new LRUCache<string, Account>({ max: 100_000 });

  constructor(store: Store) {
    this.#store = store;
  }

  /** Throws RATE_LIMITED unless each has room for `bytes`. */
  check(budgets: readonly Budget[], bytes: number): Promise<void> | undefined {
    if (bytes < LARGE_BYTES) return void this.#judge(budgets, bytes, FULL_MS);
    return Promise.all(budgets.map((budget) => this.#report(budget))).then(() =>
      this.#judge(budgets, bytes, FULL_FOR_LARGE_MS),
    );
  }

  /** Never rejects. */
  spend(budgets: readonly Budget[], bytes: number): Promise<unknown> | undefined {
    const reports: Promise<void>[] = [];
    for (const budget of budgets) {
      const account = this.#accountOf(budget);
      account.unreported += bytes;
      if (account.unreported >= LARGE_BYTES) reports.push(this.#report(budget).catch(() => {}));
    }
    return bytes >= LARGE_BYTES ? Promise.all(reports) : undefined;
  }

  #judge(budgets: readonly Budget[], bytes: number, fullMs: number): void {
    for (const budget of budgets) {
      const spentMs = this.#accountOf(budget).wholeAt - performance.now();
      const neededMs = Math.min((bytes / budget.bytesPerHour) * HOUR, MOST_NEEDED_MS);
      const waitMs = spentMs + neededMs - fullMs;
      if (waitMs > 0) throw rateLimited(`bytes stored ${budget.whose}`, waitMs);
    }
  }

  #accountOf({ aggregate }: Budget): Account {
    let account = this.#accounts.get(aggregate);
    if (!account) {
      account = { unreported: 0, wholeAt: 0 };
      this.#accounts.set(aggregate, account);
    }
    return account;
  }

  async #report(budget: Budget): Promise<void> {
    const account = this.#accountOf(budget);
    const hit = {
      name: 'stored',
      windowMs: (account.unreported / budget.bytesPerHour) * HOUR,
      prolongs: true,
    };
    account.unreported = 0;
    const { hits } = await this.#store.read(budget.aggregate, { parts: [], hit });
    if (hits) account.wholeAt = performance.now() + hits.resetsInMs;
  }
}
