/**
 * What the game needs from storage. The store knows no game: values are opaque, well-formed strings.
 *
 * An aggregate (`player:abc`) is a version, a few small named parts, and any number of collections
 * whose items are ordered by key, bytewise. Names, keys and members are short printable ASCII that the
 * server makes; whatever a client supplies is hashed first.
 *
 * A store that cannot answer rejects with `unavailable()` within two seconds.
 */
export interface Store {
  /** For the start-up message. It holds no password. */
  readonly description: string;

  /** One consistent reading of one aggregate, in one round trip. Reads begun in one tick share the trip. */
  read(aggregate: string, request: ReadRequest): Promise<Snapshot>;

  /** The version of each, or null for one that does not exist. They are not of one moment. */
  readVersions(aggregates: readonly string[]): Promise<Map<string, string | null>>;

  /**
   * For an answer that rests on a reading and commits nothing: resolves once that version is as safe as a commit
   * would be, or to false if the aggregate has moved on. A receipt that `read` finds is that safe already.
   */
  confirm(aggregate: string, version: string | null): Promise<boolean>;

  /** Applies all of a commit, durably, or none of it. Nothing is published unless it is applied. */
  commit(commit: Commit): Promise<CommitResult>;

  /**
   * Removes some items and receipts of an aggregate that is about to be erased, and resolves to false once erasing
   * the rest is quick. It is no commit: nobody may rely on them any more.
   */
  shrink(aggregate: string): Promise<boolean>;

  /** The aggregates of a kind, a few at a time. It has each that exists throughout, and may have one twice. */
  listAggregates(kind: string): AsyncIterable<string[]>;

  /** Entries by rising score, then member, merged over all partitions. */
  readIndex(index: string, page: IndexPage): Promise<IndexEntry[]>;
  /** The number of entries, or of those with a score strictly below `below`. */
  countIndex(index: string, below?: number): Promise<number>;
  /** For an index whose scores are all 0: the members that start with `prefix`, some at a time and in no order. */
  listMembers(index: string, prefix: string): AsyncIterable<string[]>;
  /** Those of up to 2,000 `names` that have been counted in. Default: all. */
  readCounters(names?: readonly string[]): Promise<Record<string, number>>;

  /** Leases due tasks, up to `limit` from each partition. One that is not settled in time is due again. */
  claimTasks(limit: number, leaseMs: number): Promise<ClaimedTasks>;
  /** Makes a lease last `leaseMs` from now. Does nothing if it is void. */
  renewLease(task: LeasedTask, leaseMs: number): Promise<void>;
  /** Removes a task, or with `retryAfterMs` puts it back. Does nothing if it names a lease that is void. */
  settleTask(task: TaskAddress, retryAfterMs?: number): Promise<void>;
  /** Those of an aggregate's tasks whose names start with `prefix`, by name. */
  readTasks(aggregate: string, prefix: string, limit: number): Promise<PendingTask[]>;
  /** Tasks that have been due for at least `lateMs`, or that are put off because the store is full. */
  countOverdueTasks(lateMs: number): Promise<number>;

  /** Listens until the returned function is called. It never fails: while the store is away it waits. */
  subscribe(topic: Topic, listener: Listener): () => void;

  /** Only for a store that several servers can share. */
  readonly shared?: SharedStore;

  /** Rejects unless some of the world can be served. If it is lost, the cause is a `WorldLost`. */
  ping(): Promise<void>;
  /** Settings of the store that put data or service at risk, a sentence each. */
  warnings(): Promise<string[]>;
  close(): Promise<void>;
}

export interface SharedStore {
  /** Whether a server of format 1 may be running, which knows nothing of holds. */
  hasOlderServers(): boolean;
  /** It never rejects. */
  survey(): Promise<Survey>;
  /** States some facts about this server, for the others to see. */
  checkIn(facts: readonly string[]): Promise<CheckIn>;
}

/** Numbers of partitions. One that is away does not answer, and one that is lost answers without its data. */
export type Survey = Record<'serving' | 'away' | 'lost', number>;

export interface CheckIn {
  /** By the store's clock. */
  now: number;
  /** What any server has stated in the last minute, and when it last did. */
  stated: [fact: string, at: number][];
}

export interface ReadRequest {
  /** The parts wanted. Default: all of them. */
  parts?: readonly string[];
  selects?: readonly Select[];
  /** The key of a receipt to look for. */
  receipt?: string;
  /**
   * Counts this read in a fixed window, which opens with its first hit. The aggregate need not exist.
   * With `prolongs`, each hit adds `windowMs` to what is left of the window.
   * A store too full to count still reads, and leaves `Snapshot.hits` out, unless it is `evenIfFull`.
   */
  hit?: Hit;
}

export interface Hit {
  name: string;
  windowMs: number;
  prolongs?: boolean;
  evenIfFull?: boolean;
  /** A commit that counts the hit is not made if the window then has more than this. */
  limit?: number;
}

export type Select =
  | { op: 'get'; collection: string; key: string }
  | ({ op: 'range'; collection: string } & Range)
  | { op: 'count'; collection: string };

/** Keys strictly between `after` and `before`; with `reverse`, from the highest down. */
export interface Range {
  after?: string;
  before?: string;
  limit: number;
  reverse?: boolean;
}

export type Item = readonly [key: string, value: string];

/** A `get` gives a value or null, a `range` gives items, and a `count` a number. */
export type Selected = string | null | Item[] | number;

export interface Snapshot {
  /** Null if the aggregate does not exist. */
  version: string | null;
  parts: Map<string, string>;
  /** In the order of `selects`. */
  selected: Selected[];
  receipt: string | null;
  hits?: { count: number; resetsInMs: number };
}

export interface Commit {
  aggregate: string;
  /** The version that was read: null to create the aggregate. */
  expected: string | null;
  /** Unique to this commit, so that one lost in a failover cannot be mistaken for its successor. */
  version: string;
  /** Looked for before the version is checked. With a `ttlMs` of null it lasts as long as the aggregate. */
  receipt: { key: string; value: string; ttlMs: number | null };
  /** The version `expected` is known not to have the receipt. None can come without a new one, so a store need not look. */
  hasLookedForReceipt?: boolean;
  /** Applied in order, while the store serves nobody else. */
  writes: readonly Write[];
  /** A Redis at `maxmemory` takes it too. For what makes room, or adds only a bounded amount. */
  evenIfFull?: boolean;
  /**
   * For a shared store: the read that was skipped, since the node remembered the aggregate. The commit counts its hit,
   * and if it is not made, gives its snapshot.
   */
  unread?: Pick<ReadRequest, 'selects' | 'hit'>;
}

export type CommitResult = (
  | { status: 'committed' | 'conflict' }
  | { status: 'repeated'; receipt: string }
) & { snapshot?: Snapshot };

export type Write =
  /** A value of null removes the part. */
  | { op: 'part'; name: string; value: string | null }
  | { op: 'put'; collection: string; key: string; value: string }
  | { op: 'delete'; collection: string; key: string }
  /** Adds to an item that holds a safe integer in decimal. A missing item is 0, and one that reaches 0 goes. */
  | { op: 'increment'; collection: string; key: string; by: number }
  | { op: 'clear'; collection: string }
  /** Removes `limit` items, whichever are handiest. It must be the commit's only write to that collection. */
  | { op: 'trim'; collection: string; limit: number }
  /** For a log: lets the items up to a key go. A store may keep some of the last hundred or so until a later drop. */
  | { op: 'drop'; collection: string; through: string }
  /**
   * Removes every part, collection and earlier receipt. Unless a later write sets a part, the aggregate
   * then no longer exists. Its tasks and index entries stay until they are removed by name.
   */
  | { op: 'erase' }
  /** A score of null removes the member. A member belongs to one aggregate; scores are safe integers. */
  | { op: 'index'; index: string; member: string; score: number | null }
  | { op: 'counter'; name: string; by: number }
  /** Due `afterMs` from now on the store's clock. It replaces the aggregate's task of that name, lease and all. */
  | { op: 'schedule'; name: string; payload: string; afterMs: number }
  | { op: 'cancel'; name: string }
  /** To the aggregate's topic of that name, or with `broadcast` to the one that all aggregates share. */
  | { op: 'publish'; name: string; message: string; broadcast?: boolean };

export interface IndexEntry {
  member: string;
  score: number;
}

/** The first entries `after` one, or else the last `before` one. Neither need be in the index. */
export interface IndexPage {
  after?: IndexEntry;
  before?: IndexEntry;
  limit: number;
}

export interface TaskAddress {
  aggregate: string;
  name: string;
  lease?: string;
}

export interface PendingTask extends TaskAddress {
  payload: string;
}

export interface LeasedTask extends PendingTask {
  /** 1 on the first claim. */
  attempt: number;
  lease: string;
}

export interface ClaimedTasks {
  tasks: LeasedTask[];
  /** Until the earliest remaining task is due; null if there is none. */
  nextInMs: number | null;
}

/** Without `aggregate`, the broadcast topic of that name. */
export interface Topic {
  aggregate?: string;
  name: string;
}

export interface Listener {
  message(message: string): void;
  /** Messages flow from now on, and earlier ones may have been missed: at first, and after each interruption. */
  connected(): void;
}
