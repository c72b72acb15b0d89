// The layout of a world on Redis. An aggregate's name is hashed to one of 16 partitions, and each key starts with the prefix
// and that partition's hash tag, as in `tallgrass:{18}p:player:…`. So a commit touches one slot, and indexes, counters and
// tasks are merged when they are read.
//
//   p:AGGREGATE        hash        the parts, and the version under the empty name
//   c:AGGREGATE        sorted set  until its first packing: its items, lasting receipts, tasks and index entries
//   b:AGGREGATE        sorted set  the same from then on: see lua/aggregate.lua. `c:` is then an empty string, on which a
//                                  server of format 1 fails.
//   r:AGGREGATE        sorted set  expiring receipts. Each commit trims a few, and the key expires with the last.
//   h:AGGREGATE\tNAME  string      the count of a rate window, which expires with it
//   i:INDEX            sorted set  the partition's share of an index
//   counters           hash        its share of the totals, and as `NAME@DAY` of each day's
//   due, tasks         sorted set, hash  each task's time; its attempts, lease and payload
//   snapshot…                      only during a backup: see lua/snapshot.lua

/** Hash tags whose slots lie in the middle of each sixteenth of a cluster. They are part of the format. */
const TAGS = '18 5x dj 3r d2 pv uh iy ly h9 uv q6 9s 5f dt ha'.split(' ');

export const PARTITION_COUNT: number = TAGS.length;

/** The names of one partition's keys and channels. */
export class Partition {
  /** What every name starts with. */
  readonly base: string;
  readonly due: string;
  readonly tasks: string;
  readonly counters: string;
  readonly snapshot: string;
  /** Says whose partition this is. Like the next three it is named as a rate window is, so backups and restores pass over it. */
  readonly mark: string;
  /** What the running servers say of themselves. */
  readonly servers: string;
  /** It exists only within a script. */
  readonly scratch: string;
  /** The lease of the server that is packing an older world. */
  readonly upgrade: string;
  readonly #db: number;

  constructor(base: string, db: number) {
    this.base = base;
    this.due = `${base}due`;
    this.tasks = `${base}tasks`;
    this.counters = `${base}counters`;
    this.snapshot = `${base}snapshot`;
    this.mark = `${base}h:tallgrass.world`;
    this.servers = `${base}h:tallgrass.servers`;
    this.scratch = `${base}h:tallgrass.scratch`;
    this.upgrade = `${base}h:tallgrass.upgrade`;
    this.#db = db;
  }

  /** The first four keys of most scripts. The receipts are those that expire. */
  aggregate(aggregate: string): [parts: string, items: string, receipts: string, packedItems: string] {
    const { base } = this;
    return [
      `${base}p:${aggregate}`,
      `${base}c:${aggregate}`,
      `${base}r:${aggregate}`,
      `${base}b:${aggregate}`,
    ];
  }

  index(name: string): string {
    return `${this.base}i:${name}`;
  }

  hits(aggregate: string, name: string): string {
    return `${this.base}h:${aggregate}\t${name}`;
  }

  /** Channels are shared by all databases of a server, so the name says which is meant. */
  channel(aggregate: string | undefined, name: string): string {
    return `${this.base}${this.#db}:${aggregate ?? ''}\t${name}`;
  }
}

export class Keyspace {
  readonly partitions: readonly Partition[];
  readonly prefix: string;
  /** The key of the store's format. */
  readonly format: string;

  constructor(prefix: string, db: number) {
    this.partitions = TAGS.map((tag) => new Partition(`${prefix}{${tag}}`, db));
    this.prefix = prefix;
    this.format = `${prefix}format`;
  }

  /** FNV-1a, folded to four bits. It is part of the format. */
  of(aggregate: string): Partition {
    let hash = 0x811c9dc5;
    for (let i = 0; i < aggregate.length; i++) hash = Math.imul(hash ^ aggregate.charCodeAt(i), 0x01000193);
    hash ^= hash >>> 16;
    hash ^= hash >>> 8;
    hash ^= hash >>> 4;
    return this.partitions[hash & (PARTITION_COUNT - 1)] as Partition;
  }
}
