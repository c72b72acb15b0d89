import type { Clock } from '../kernel/clock.ts';
import type { Logger } from '../kernel/log.ts';
import type { Rules, RulesSection } from '../kernel/rules-file.ts';
import type { Broadcasts } from '../realtime/broadcasts.ts';
import type { Feeds } from '../realtime/feeds.ts';
import type { LiveLists } from '../realtime/live-lists.ts';
import type { Store } from '../store/store.ts';
import type { Aggregates } from './aggregates.ts';
import type { Task } from './transaction.ts';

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
}

/** All that a service needs. There is one to a node. */
export interface Game {
  readonly store: Store;
  readonly aggregates: Aggregates;
  readonly feeds: Feeds;
  readonly liveLists: LiveLists;
  readonly broadcasts: Broadcasts;
  readonly rules: Rules;
  /** Undefined with RATE_LIMIT=off. */
  readonly rates: Rates | undefined;
  readonly clock: Clock;
  readonly log: Logger;
}

export interface TaskHandler {
  readonly kind: string;
  run(game: Game, id: string, payload: unknown): Promise<unknown>;
}

/**
 * `run` gets the id of the task's aggregate. It runs at least once, and again if it throws, so it must
 * tell from the state whether there is anything left to do.
 */
export function handle<P>(
  task: Task<P>,
  run: (game: Game, id: string, payload: P) => Promise<unknown>,
): TaskHandler {
  return { kind: task.kind, run };
}

/** What a feature hands to the server. Importing it adds the feature's types to the schema. */
export interface Feature {
  rules?: readonly RulesSection<unknown>[];
  tasks?: readonly TaskHandler[];
}
