import { rateLimited } from '../kernel/errors.ts';
import type { Snapshot } from '../store/store.ts';

/** At most `limit` in each window. */
export interface Rate {
  limit: number;
  windowMs: number;
}

/** Counted in the store, so they hold across nodes. */
export interface Rates {
  requestsPerPlayer: Rate;
  newPlayersPerAddress: Rate;
  signInsPerAddress: Rate;
  signInsPerUsername: Rate;
  /** In an hour. */
  storedBytesPerPlayer: number;
  storedBytesPerAddress: number;
}

export function checkRate(hits: Snapshot['hits'], rate: Rate | undefined, what: string): void {
  if (hits && rate && hits.count > rate.limit) throw rateLimited(what, hits.resetsInMs);
}
