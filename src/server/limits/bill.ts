import type { Caller } from '../../core/context.ts';
import { MINUTE, SECOND } from '../../kernel/clock.ts';
import { type ApiError, rateLimited } from '../../kernel/errors.ts';
import { type Account, CALLER_ALLOWANCES, type Resource } from './account.ts';
import type { Accounts, AddressAccounts, KnownToken } from './accounts.ts';

/** What the count of requests pays for. Only what is above these comes out of an allowance. */
export const INCLUDED: Record<Resource, number> = { cost: 2500, bytes: 16 * 1024, ms: 2 };

/** The clock cannot tell work from a pause, so no one stretch can use up a caller's time. */
const MOST_MS = 500;
/** What events leave of it, so that watching never gets a caller's requests refused. */
const RESERVED_MS = 2 * MOST_MS;
/** How long it takes to earn back a millisecond. */
const REFILL_MS = SECOND / CALLER_ALLOWANCES.ms.perSecond;
const MOST_WEIGHT = 32;
/** So that making many players does not make a caller light. */
const CALLERS_PER_ADDRESS = 30;

const tooMany: Record<Resource, string> = {
  cost: 'costly operations',
  bytes: 'large requests and results',
  ms: 'slow operations',
};

/** Charges one request to its caller and to their address. */
export class Bill {
  readonly #accounts: Accounts;
  readonly #caller: Caller;
  readonly #address: AddressAccounts;
  #token: KnownToken | undefined;
  /** A request is not refused for a debt that it has run up itself. */
  #cleared: Resource[] | undefined;
  #busyMs = 0;

  constructor(accounts: Accounts, caller: Caller, now: number) {
    this.#accounts = accounts;
    this.#caller = caller;
    this.#address = accounts.ofAddress(caller.address);
    this.#token = accounts.ofToken(caller, now);
  }

  get account(): Account {
    return this.#token?.account ?? this.#address.strangers;
  }

  get isPlayer(): boolean {
    return this.#token !== undefined;
  }

  /** Whether the address is known to have callers who can be told apart. */
  isAmongPlayers(now: number): boolean {
    return this.isPlayer || now - this.#address.playerSeenAt < MINUTE;
  }

  load(now: number): number {
    return Math.max(this.account.load(now), this.#address.all.load(now) / CALLERS_PER_ADDRESS);
  }

  addLoad(now: number): void {
    const { account } = this;
    account.addLoad(account.weight, now);
    this.#address.all.addLoad(account.weight, now);
  }

  /** The refusal, if the caller or their address has none of `resource` left. */
  shortOf(resource: Resource, now: number): ApiError | undefined {
    const own = this.account.waitMs(resource, now);
    const shared = this.#address.all.waitMs(resource, now);
    if (own === 0 && shared === 0) return undefined;
    const whose = this.isPlayer && own > shared ? 'for this player' : 'from this address';
    return rateLimited(`${tooMany[resource]} ${whose}`, Math.max(own, shared));
  }

  /** Rejects unless some of `resource` is left, and otherwise spends `amount` of it. */
  async pay(resource: Resource, amount: number): Promise<void> {
    if (!this.#cleared?.includes(resource)) {
      if (this.#hasUnknownToken && this.shortOf(resource, performance.now())) await this.lookUpToken();
      const refusal = this.shortOf(resource, performance.now());
      if (refusal) throw refusal;
      this.markChecked(resource);
    }
    this.spend(resource, amount);
  }

  /** For what has been checked already. */
  markChecked(resource: Resource): void {
    this.#cleared = [...(this.#cleared ?? []), resource];
  }

  spend(resource: Resource, amount: number): void {
    const above = amount - INCLUDED[resource];
    if (above <= 0) return;
    const now = performance.now();
    this.account.spend(resource, above, now);
    this.#address.all.spend(resource, above, now);
  }

  /** For what cannot be refused. Once its caller has none left, it takes no more from the others at their address. */
  owe(resource: Resource, amount: number): void {
    const above = amount - INCLUDED[resource];
    if (above <= 0) return;
    const now = performance.now();
    if (this.account.waitMs(resource, now) > 0) this.account.spend(resource, above, now);
    else this.spend(resource, amount);
  }

  /** Requests are let in together, so others may have spent the time since. Throws if it is gone without this one's. */
  checkTime(now: number): void {
    if (this.shortOf('ms', now + this.#busyMs * REFILL_MS)) throw this.shortOf('ms', now);
  }

  isLowOnTime(now: number): boolean {
    return this.shortOf('ms', now - RESERVED_MS * REFILL_MS) !== undefined;
  }

  /** As soon as work has held the event loop for `ms` at a stretch. */
  spendTime(ms: number): void {
    this.#busyMs += ms;
    this.spend('ms', Math.min(ms, MOST_MS));
  }

  /** After an operation that held the event loop for `busyMs` in all. */
  settle(cost: number, busyMs: number): void {
    const { account } = this;
    const weight = Math.min(MOST_WEIGHT, Math.max(1, cost / INCLUDED.cost, busyMs));
    account.weight += (weight - account.weight) / 4;
  }

  tokenAccepted(): void {
    this.#token = this.#accounts.confirmed(this.#caller, this.#token);
    this.#address.playerSeenAt = performance.now();
  }

  tokenRefused(): void {
    if (this.#token) this.#token.until = 0;
  }

  /** Whether a token that this node did not know has turned out to be a player's. */
  async lookUpToken(): Promise<boolean> {
    if (!this.#hasUnknownToken) return false;
    this.#token = await this.#accounts.lookUp(this.#caller);
    return this.isPlayer;
  }

  get #hasUnknownToken(): boolean {
    return !this.#token && !!this.#caller.authorization;
  }
}
