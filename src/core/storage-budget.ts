import { LRUCache } from 'lru-cache';
import type { Command } from '../engine/aggregates.ts';
import type { Budget } from '../engine/budgets.ts';
import { engineOf } from '../engine/engine.ts';
import { growthOf } from '../engine/growth.ts';
import { rateAggregateOf } from './attempts.ts';
import type { Context } from './context.ts';
import { playerAggregate } from './players/profile.ts';

/** A keyed command's receipt, with its two entries. */
const RECEIPT_BYTES = 500;
/** A command that frees items and adds no more than this is never refused. */
const TIDYING_BYTES = 4096;

const addressAggregates = new LRUCache<string, string>({ max: 10_000, memoMethod: rateAggregateOf });

/** Holds one command to what its player and its address may add to the store. */
export class StorageMeter {
  readonly #context: Context;
  readonly #budgets: Budget[];
  readonly #otherBytes: number;
  #bytes = 0;

  /** Undefined with the rate limits off. `laterBytes` is what the command's tasks and messages will store. */
  static for(
    context: Context,
    playerId: string,
    receipts: number,
    laterBytes: number = 0,
  ): StorageMeter | undefined {
    const { rates } = engineOf(context.game);
    if (!rates) return undefined;
    const budgets = [
      {
        aggregate: playerAggregate(playerId),
        bytesPerHour: rates.storedBytesPerPlayer,
        whose: 'by this player',
      },
      {
        aggregate: addressAggregates.memo(context.caller.address),
        bytesPerHour: rates.storedBytesPerAddress,
        whose: 'from this address',
      },
    ];
    return new StorageMeter(context, budgets, laterBytes + receipts * RECEIPT_BYTES);
  }

  private constructor(context: Context, budgets: Budget[], otherBytes: number) {
    this.#context = context;
    this.#budgets = budgets;
    this.#otherBytes = otherBytes;
  }

  readonly approve: Command<unknown>['approve'] = (writes, tx) => {
    const { bytes, frees } = growthOf(writes, tx.snapshot.version === null);
    this.#bytes = bytes + this.#otherBytes;
    // What a full store takes, such as a player's deletion, a spent budget takes too.
    if (tx.evenIfFull || (frees && this.#bytes <= TIDYING_BYTES)) return undefined;
    return engineOf(this.#context.game).budgets.check(this.#budgets, this.#bytes);
  };

  /** Once the command is done. */
  settle(): Promise<unknown> | undefined {
    return engineOf(this.#context.game).budgets.spend(this.#budgets, this.#bytes);
  }
}
