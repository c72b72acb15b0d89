import { ApiError } from '../kernel/errors.ts';
import { digest } from '../kernel/hash.ts';
import type { Snapshot } from '../store/store.ts';
import type { Game, Rate, Rates } from './game.ts';

export function rateLimited(what: string, retryAfterMs: number): ApiError {
  const retryAfter = Math.max(1, Math.ceil(retryAfterMs / 1000));
  return new ApiError('RATE_LIMITED', `Too many ${what}. Try again in ${retryAfter} s.`, { retryAfter });
}

export function checkRate(hits: Snapshot['hits'], rate: Rate | undefined, what: string): void {
  if (hits && rate && hits.count > rate.limit) throw rateLimited(what, hits.resetsInMs);
}

/** Counts one attempt by `who` (an address, a username), and throws RATE_LIMITED past the limit. */
export async function spend(game: Game, name: keyof Rates, who: string, what: string): Promise<void> {
  const rate = game.rates?.[name];
  if (!rate) return;
  const hit = { name, windowMs: rate.windowMs };
  const { hits } = await game.store.read(`rate:${digest(who).slice(0, 22)}`, { parts: [], hit });
  checkRate(hits, rate, what);
}
