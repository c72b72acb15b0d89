// The engine as a feature sees it. These types refer to each other, so they share a file.
import type { Clock } from '../kernel/clock.ts';
import type { Declaration } from '../kernel/declaration.ts';
import type { Logger } from '../kernel/log.ts';
import type { Rules } from '../kernel/rules.ts';
import type { LiveList } from '../realtime/live-lists.ts';
import type { Log, Logged, Timed } from '../realtime/log.ts';
import type { Pass } from '../realtime/passes.ts';
import type { Collection, Index, Part } from './storage.ts';

/** An aggregate's kind and id, such as `player:abc`. Call its `AggregateKind` with the id to get it. */
export type AggregateName = `${string}:${string}`;

/** One server's hold on the world. */
export interface Game {
  readonly rules: Rules;
  /** Use it in place of `Date.now`, so that a test can move it. */
  readonly clock: Clock;
  readonly log: Logger;
  /** Who may become a player: anyone, only those whom `login` knows, or nobody. A feature that makes players heeds it. */
  readonly signUp: SignUp;
  /** The operator's own login, if the server has one. */
  readonly login: Login | undefined;
  /** These check no token. For the caller's own player, use `viewer` and `act`. */
  readonly aggregates: {
    /** An aggregate that does not exist gives a view with no parts. `only` limits the parts loaded. */
    view(
      aggregate: AggregateName,
      load?: { prefetch?: readonly ItemAddress[]; only?: readonly Part[] },
    ): Promise<View>;
    /** Loads, decides and commits. From inside a transaction, send a message instead. */
    run<Outcome>(aggregate: AggregateName, change: Change<Outcome>): Promise<Done<Outcome>>;
  };
  readonly feeds: {
    /** For a subscription: every entry after a cursor or a number, until a final one. EXPIRED if some are gone. */
    follow<T extends Timed>(
      aggregate: AggregateName,
      log: Log<T>,
      after: string | number,
    ): Promise<AsyncIterable<Logged<T>>>;
    /** Up to `limit` entries after number `after`. */
    read<T extends Timed>(
      aggregate: AggregateName,
      log: Log<T>,
      after: number,
      limit: number,
    ): Promise<Logged<T>[]>;
    /** What `follow` or `liveLists.watch` gave, until the pass no longer holds. It then ends with FORBIDDEN, for the reason NO_LONGER_HELD. */
    guard<T>(events: AsyncIterable<T>, pass: Pass): AsyncIterable<T>;
  };
  readonly liveLists: {
    /** For a subscription: the first `size` items now, and again whenever they differ. */
    watch<T>(list: LiveList<T>, size: number): AsyncIterable<T[]>;
  };
  readonly indexes: {
    /** By rising score, then id: the first entries `after` one, or else the last `before` one. */
    read(index: Index, page: { after?: Indexed; before?: Indexed; limit: number }): Promise<Indexed[]>;
    /** How many entries it has, or how many with a score strictly below `below`. */
    count(index: Index, below?: number): Promise<number>;
  };
}

/** The setting `SIGN_UP`. */
export type SignUp = 'open' | 'external' | 'closed';

/** The `AUTH_` settings: an OpenID provider whose tokens the server takes. */
export interface Login {
  readonly jwksUrl: string;
  readonly issuer: string;
  readonly audience: string;
  /** Of the web app, which offers the login only if there is one. */
  readonly clientId: string | undefined;
}

/** An aggregate's place in an index. */
export interface Indexed {
  /** The aggregate's id. */
  member: string;
  score: number;
}

/** An item to fetch with the load, which saves the round trip of a later `get`. */
export interface ItemAddress {
  collection: Collection;
  key: string;
}

/** What to do to one aggregate, in one atomic commit. */
export interface Change<Outcome> {
  prefetch?: readonly ItemAddress[];
  /** Applies the rules, and throws a refusal to change nothing. It may run again, so it acts only through `tx`. */
  decide(tx: Transaction): Outcome | Promise<Outcome>;
}

/** A change that has been committed. */
export interface Done<Outcome> {
  /** What `decide` returned or, for a repeat, returned the first time. */
  outcome: Outcome;
  /** The aggregate after the change or, for a repeat, as it is now. */
  view: View;
}

/**
 * One aggregate as one request sees it. Parts are as they were at the load. Collections are read on
 * demand, so never earlier than the parts, and reads made together share a round trip. Treat values as frozen.
 */
export interface View {
  readonly game: Game;
  readonly aggregate: AggregateName;
  /** Its name without its kind: `abc` for `player:abc`. */
  readonly id: string;
  part<T>(part: Part<T>): T | undefined;
  get<T>(collection: Collection<T>, key: string): Promise<T | undefined>;
  /** An item that was prefetched, read or written. For any other, undefined. */
  peek<T>(collection: Collection<T>, key: string): T | undefined;
  /** Items whose keys lie strictly between `after` and `before`; with `reverse`, from the highest down. */
  range<T>(
    collection: Collection<T>,
    range: { after?: string; before?: string; limit: number; reverse?: boolean },
  ): Promise<[key: string, value: T][]>;
  count(collection: Collection): Promise<number>;
  /** The number of the newest entry. 0 for a log that is empty, or has had its final entry. */
  lastNumber(log: Log): number;
  /** The cursor that goes with `lastNumber`. */
  lastCursor(log: Log): string;
}

/**
 * A view that collects one commit. `part` and `get` see what has been set, put or removed here;
 * `range` and `count` do not, and nothing sees an increment, until the commit.
 */
export interface Transaction extends View {
  /** The time of this commit, in milliseconds since 1970. */
  readonly now: number;
  /** Of the mutation behind this commit, if the aggregate is the player who sent it. */
  readonly idempotencyKey: string | undefined;
  /** Undefined removes the part. */
  set<T>(part: Part<T>, value: NoInfer<T> | undefined): void;
  /** A key is 1 to 200 printable ASCII characters: see `numberKey` and `digest`. */
  put<T>(collection: Collection<T>, key: string, value: NoInfer<T>): void;
  /**
   * Puts a great many items that this transaction has not read or written. `itemAt` is called later, a slice at a
   * time, so they are never all in memory and the server goes on serving. The storage budget takes the middle one for typical.
   */
  putMany<T>(
    collection: Collection<T>,
    count: number,
    itemAt: (index: number) => [key: string, value: NoInfer<T>],
  ): void;
  delete(collection: Collection, key: string): void;
  /** Adds a whole number. An item that reaches 0 is removed. */
  increment(collection: Collection<number>, key: string, by: number): void;
  /** Empties a collection, or a log that has had its final entry. */
  clear(collection: Collection | Log): void;
  /** Removes all parts, collections, logs and receipts, but not tasks or index entries. */
  erase(): void;
  /** Adds an entry, made from its number, and tells its followers. A final entry ends their feeds. */
  append<T extends Timed>(log: Log<T>, make: (number: number) => NoInfer<T>, final?: boolean): Logged<T>;
  /** Rewrites every entry of a short log, for later readers. Feeds that are under way go on. */
  amend<T extends Timed>(log: Log<T>, change: (entry: T) => NoInfer<T>): Promise<void>;
  /** Places this aggregate in an index, by a whole number. Null removes it. */
  index(index: Index, score: number | null): void;
  /** Tells the live lists that depend on `subject` to look again. */
  touch(subject: string): void;
  /** Replaces this aggregate's task of that kind and key, even one that is running. */
  schedule<P>(task: Task<P>, payload: NoInfer<P>, afterMs: number, key?: string): void;
  cancel(task: Task, key?: string): void;
  /** If this commits, the aggregate with that id gets the message, and acts on it once. */
  send<P>(message: Message<P>, id: string, payload: NoInfer<P>): void;
  /** Runs every feature's reaction to the hook, in this commit. */
  trigger<Facts>(hook: Hook<Facts>, facts: NoInfer<Facts>): Promise<void>;
}

/** A sort of thing that changes atomically, such as a player or a duel. Call it with an id for one's full name. */
export interface AggregateKind extends Declaration<'aggregate'> {
  (id: string): AggregateName;
  /** Whether one of them takes no more messages. Default: never. */
  readonly isGone?: (view: View) => boolean;
}

/** Durable, timed work on an aggregate. An aggregate has one task of a kind, or one for each key. */
export interface Task<Payload = unknown> extends Declaration<'task', Payload> {}

/** Something that one aggregate tells another. Messages can overtake each other. */
export interface Message<Payload = unknown> extends Declaration<'message', Payload> {
  readonly to: AggregateKind;
  /** Whether the command that sends it waits, for up to a second, before it answers. */
  readonly isAwaited: boolean;
}

/** A moment in a feature's commit, at which other features can add to that commit. */
export interface Hook<Facts = unknown> extends Declaration<'hook', Facts> {}
