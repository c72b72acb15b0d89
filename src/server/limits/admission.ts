import type { Caller } from '../../core/context.ts';
import type { Game } from '../../engine/game.ts';
import type { ApiError } from '../../kernel/errors.ts';
import type { Settings } from '../settings.ts';
import { Accounts } from './accounts.ts';
import type { AddressLimits } from './addresses.ts';
import { Bill } from './bill.ts';
import { OVERLOADED, Turns } from './turns.ts';

/** The door that every request passes, on any transport, before anything of it is read. */
export class Admission {
  readonly #addresses: AddressLimits;
  readonly #accounts: Accounts | undefined;
  readonly #turns = new Turns();

  constructor(game: Game, rates: Settings['rates'], addresses: AddressLimits) {
    this.#addresses = addresses;
    this.#accounts = rates && new Accounts(game, rates);
  }

  /** Undefined with RATE_LIMIT=off. */
  billFor(caller: Caller): Bill | undefined {
    return this.#accounts && new Bill(this.#accounts, caller, performance.now());
  }

  /** Counts a request, and gives its refusal if it must go no further. */
  enter(caller: Caller, bill: Bill | undefined): ApiError | undefined {
    if (!bill) return undefined;
    const now = performance.now();
    bill.addLoad(now);
    if (this.#turns.sheds(bill, now)) return OVERLOADED;
    return bill.shortOf('ms', now) ?? this.#addresses.countRequest(caller.address, bill, now);
  }

  /** A second try for a player who was refused as a stranger, since this node did not know their token. */
  async appeal(refusal: ApiError, caller: Caller, bill: Bill | undefined): Promise<ApiError | undefined> {
    return (await bill?.lookUpToken()) ? this.enter(caller, bill) : refusal;
  }

  /** As `enter`, for more from one who is in already: a further operation of a batch, or a socket's ping. */
  count({ address }: Caller, bill: Bill | undefined): ApiError | undefined {
    if (!bill) return undefined;
    const now = performance.now();
    bill.addLoad(now);
    return this.#addresses.countRequest(address, bill, now);
  }

  connectionAccepted(): void {
    this.#turns.connectionAccepted();
  }

  /** Resolves when a request that has been read may start, or to its refusal. */
  turn(bill: Bill | undefined): Promise<ApiError | undefined> {
    return this.#turns.wait(bill);
  }

  /** For a request that has had its turn, once it is answered. */
  finished(bill: Bill | undefined): void {
    if (bill) this.#turns.finished(bill);
  }
}
