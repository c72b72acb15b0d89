import { LRUCache } from 'lru-cache';
import type { Caller } from '../../core/context.ts';
import { claimOf, credentialOf } from '../../core/players/access.ts';
import { confirmSession } from '../../core/players/session-watch.ts';
import type { Game } from '../../engine/game.ts';
import { MINUTE } from '../../kernel/clock.ts';
import { DEFAULT_REQUESTS, type Settings } from '../settings.ts';
import { Account, ADDRESS_ALLOWANCES, CALLER_ALLOWANCES } from './account.ts';

const KEPT = 50_000;
const CONFIRMED_FOR_MS = 10 * MINUTE;
/** Between the look-ups that an address's refused requests can cause, and how many it can save up. */
const LOOK_UP_MS = 50;
const LOOK_UPS_AT_ONCE = 100;

export interface AddressAccounts {
  /** Everything from the address. */
  all: Account;
  /** What came without a token that this node has confirmed. */
  strangers: Account;
  lookUpsWholeAt: number;
  playerSeenAt: number;
}

export interface KnownToken {
  account: Account;
  until: number;
}

/** Whose account a request goes on. A token counts as its player's only once the store has vouched for it. */
export class Accounts {
  readonly #game: Game;
  readonly #playerScale: number;
  readonly #addressScale: number;
  readonly #addresses = new LRUCache<string, AddressAccounts>({ max: KEPT });
  readonly #players = new LRUCache<string, Account>({ max: KEPT });
  readonly #tokens = new LRUCache<string, KnownToken>({ max: KEPT });

  /** An operator who allows more requests allows more work, in proportion. */
  constructor(game: Game, rates: NonNullable<Settings['rates']>) {
    this.#game = game;
    this.#playerScale = Math.max(1, rates.requestsPerPlayer.limit / DEFAULT_REQUESTS.perPlayer);
    this.#addressScale = Math.max(1, rates.requestsPerAddress.limit / DEFAULT_REQUESTS.perAddress);
  }

  ofAddress(address: string): AddressAccounts {
    let accounts = this.#addresses.get(address);
    if (!accounts) {
      accounts = {
        all: new Account(ADDRESS_ALLOWANCES, this.#addressScale),
        strangers: new Account(CALLER_ALLOWANCES, this.#addressScale),
        lookUpsWholeAt: 0,
        playerSeenAt: Number.NEGATIVE_INFINITY,
      };
      this.#addresses.set(address, accounts);
    }
    return accounts;
  }

  ofToken(caller: Caller, now: number): KnownToken | undefined {
    const claim = claimOf(caller);
    const known = claim && this.#tokens.get(claim.hash);
    return known && known.until > now ? known : undefined;
  }

  /** For a caller whose token the store has just accepted. */
  confirmed(caller: Caller, known: KnownToken | undefined): KnownToken | undefined {
    const until = performance.now() + CONFIRMED_FOR_MS;
    if (known) return Object.assign(known, { until });
    const claim = claimOf(caller);
    if (!claim) return undefined;
    // As for the count of requests, read-only tokens have an account apart.
    const key = claim.playerId + claim.rateKey;
    const token = {
      account: this.#players.get(key) ?? new Account(CALLER_ALLOWANCES, this.#playerScale),
      until,
    };
    this.#players.set(key, token.account);
    this.#tokens.set(claim.hash, token);
    return token;
  }

  /** Asks the store, so that a player is not held to what strangers at their address have spent. Never rejects. */
  async lookUp(caller: Caller): Promise<KnownToken | undefined> {
    const address = this.ofAddress(caller.address);
    const now = performance.now();
    if (address.lookUpsWholeAt - now > LOOK_UPS_AT_ONCE * LOOK_UP_MS) return undefined;
    address.lookUpsWholeAt = Math.max(address.lookUpsWholeAt, now) + LOOK_UP_MS;
    try {
      await confirmSession(this.#game, credentialOf(caller));
      return this.confirmed(caller, undefined);
    } catch {
      return undefined;
    }
  }
}
