import { defineAggregate } from '../engine/aggregate-kinds.ts';
import { engineOf } from '../engine/engine.ts';
import type { AggregateKind, AggregateName, Game } from '../engine/game.ts';
import { checkRate } from '../engine/rates.ts';
import { digest } from '../kernel/hash.ts';

/** Never committed: it only gives a rate window its place in the store. */
export const rateAggregate: AggregateKind = defineAggregate('rate');

/** Where the counts of `who` (an address, a username) are kept. */
export function rateAggregateOf(who: string): AggregateName {
  return rateAggregate(digest(who).slice(0, 22));
}

/** Counts one attempt by `who` (an address, a username) on all nodes. Past the limit it throws "Too many `what`". */
export async function countAttempt(
  game: Game,
  limit: 'newPlayersPerAddress' | 'signInsPerAddress' | 'signInsPerUsername',
  who: string,
  what: string,
): Promise<void> {
  const { rates, store } = engineOf(game);
  const rate = rates?.[limit];
  if (!rate) return;
  // A full store still signs players in, so it must still count guesses.
  const hit = { name: limit, windowMs: rate.windowMs, evenIfFull: limit !== 'newPlayersPerAddress' };
  const { hits } = await store.read(rateAggregateOf(who), { parts: [], hit });
  checkRate(hits, rate, what);
}
