import { randomUUID } from 'node:crypto';
import { isStoreFull } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';
import { wholeMs } from '../changes.ts';
import { halfRestored } from '../format.ts';
import type { RedisSettings } from '../settings.ts';
import type {
  ClaimedTasks,
  Commit,
  CommitResult,
  IndexEntry,
  LeasedTask,
  Listener,
  PendingTask,
  ReadRequest,
  Snapshot,
  Store,
  TaskAddress,
  Topic,
} from '../store.ts';
import { splitOnce } from '../text.ts';
import { serverName } from './clients.ts';
import { encodeCommit } from './commit.ts';
import { type Connection, UNHURRIED_MS } from './connection.ts';
import { readCounters } from './counters.ts';
import { type OpenRedis, openRedis, REDIS_FORMAT } from './format.ts';
import type { Keyspace, Partition } from './keys.ts';
import { decodeRead, encodeLimit, encodeRead } from './read.ts';
import { aggregateOfKey, scanKeys } from './scan.ts';
import { pastPause } from './snapshot.ts';
import { Subscriber } from './subscriber.ts';
import { durabilityWarnings } from './warnings.ts';

export async function openRedisStore(settings: RedisSettings, log: Logger): Promise<Store> {
  return openRedis({ ...settings, connectionName: serverName(settings) }, log, async (format, redis) => {
    const { connection, keyspace } = redis;
    if (format?.restoring) throw halfRestored(connection.description);
    if (!format) {
      const recorded = JSON.stringify(REDIS_FORMAT);
      await connection.call((client) => client.set(keyspace.format, recorded, 'NX'), UNHURRIED_MS);
    }
    const partition = keyspace.of('');
    const input = JSON.stringify([partition.channel(undefined, '')]);
    await connection.run('permitted', [partition.due], input, UNHURRIED_MS);
    return new RedisStore(redis, new Subscriber(connection.client, settings, log));
  });
}

class RedisStore implements Store {
  readonly description: string;
  readonly #connection: Connection;
  readonly #keyspace: Keyspace;
  readonly #subscriber: Subscriber;

  constructor({ connection, keyspace }: OpenRedis, subscriber: Subscriber) {
    this.description = connection.description;
    this.#connection = connection;
    this.#keyspace = keyspace;
    this.#subscriber = subscriber;
  }

  async read(aggregate: string, request: ReadRequest): Promise<Snapshot> {
    const partition = this.#keyspace.of(aggregate);
    const keys: string[] = partition.aggregate(aggregate);
    if (request.hit) keys.push(partition.hits(aggregate, request.hit.name));
    const script = request.hit?.evenIfFull ? 'readEvenIfFull' : 'read';
    return decodeRead((await this.#connection.run(script, keys, encodeRead(request))) as string, request);
  }

  async commit(commit: Commit): Promise<CommitResult> {
    const { keys, input } = encodeCommit(commit, this.#keyspace.of(commit.aggregate));
    const script = commit.evenIfFull ? 'commitEvenIfFull' : 'commit';
    const reply = await pastPause(() => this.#connection.run(script, keys, input));
    if (typeof reply === 'string') return { status: 'repeated', receipt: reply };
    return { status: reply === 1 ? 'committed' : 'conflict' };
  }

  /** Redis frees an erased aggregate in the background. */
  async shrink(): Promise<boolean> {
    return false;
  }

  async *listAggregates(kind: string): AsyncIterable<string[]> {
    for await (const keys of scanKeys(this.#connection, this.#keyspace.prefix, `p:${kind}:*`))
      yield keys.map(aggregateOfKey);
  }

  async readIndex(
    index: string,
    { after, limit }: { after?: IndexEntry; limit: number },
  ): Promise<IndexEntry[]> {
    if (limit <= 0) return [];
    const input = JSON.stringify([String(after?.score ?? '-inf'), after?.member ?? '', encodeLimit(limit)]);
    const pages = await this.#everywhere((partition) =>
      this.#connection.run('page', [partition.index(index)], input),
    );
    const entries: IndexEntry[] = [];
    for (const page of pages as string[][]) {
      for (let i = 0; i < page.length; i += 2)
        entries.push({ member: page[i] as string, score: Number(page[i + 1]) });
    }
    return entries.sort((a, b) => a.score - b.score || (a.member < b.member ? -1 : 1)).slice(0, limit);
  }

  async countIndex(index: string, below?: number): Promise<number> {
    const end = below === undefined ? '+inf' : `(${below}`;
    const count = (partition: Partition) =>
      this.#connection.call((client) => client.zcount(partition.index(index), '-inf', end));
    return sum(await this.#everywhere(count));
  }

  async readCounters(): Promise<Record<string, number>> {
    return Object.fromEntries(await readCounters(this.#connection, this.#keyspace));
  }

  /** One master being away does not stop the others' tasks. */
  async claimTasks(limit: number, leaseMs: number): Promise<ClaimedTasks> {
    const lease = randomUUID();
    const input = JSON.stringify([encodeLimit(limit), wholeMs(leaseMs), lease]);
    const claims = this.#keyspace.partitions.map(({ due, tasks, snapshot }) =>
      this.#connection.run('claim', [due, tasks, snapshot], input),
    );
    const replies = (await Promise.allSettled(claims)).filter((reply) => reply.status === 'fulfilled');
    if (replies.length === 0) await claims[0];

    const claimed: ClaimedTasks = { tasks: [], nextInMs: null };
    for (const { value } of replies) {
      const [nextInMs, ...fields] = JSON.parse(value as string);
      if (nextInMs !== false) claimed.nextInMs = Math.min(nextInMs, claimed.nextInMs ?? nextInMs);
      for (let i = 0; i < fields.length; i += 3) {
        const [aggregate, name] = splitOnce(fields[i]);
        claimed.tasks.push({ aggregate, name, attempt: fields[i + 1], payload: fields[i + 2], lease });
      }
    }
    return claimed;
  }

  renewLease(task: LeasedTask, leaseMs: number): Promise<void> {
    return this.#settle(task, leaseMs, true);
  }

  settleTask(task: TaskAddress, retryAfterMs?: number): Promise<void> {
    return this.#settle(task, retryAfterMs, false);
  }

  async readTasks(aggregate: string, prefix: string, limit: number): Promise<PendingTask[]> {
    const partition = this.#keyspace.of(aggregate);
    const [, items] = partition.aggregate(aggregate);
    const input = JSON.stringify([aggregate, prefix, encodeLimit(limit)]);
    const rows = await this.#connection.run('tasks', [partition.tasks, items], input);
    return (rows as [string, string, string][]).map(([name, lease, payload]) => ({
      aggregate,
      name,
      payload,
      lease: lease || undefined,
    }));
  }

  async countOverdueTasks(lateMs: number): Promise<number> {
    const input = JSON.stringify([wholeMs(lateMs)]);
    const count = async ({ due, tasks }: Partition) => {
      const [isFull, counts] = await Promise.all([
        this.#connection.run('room', [due], '[]').then(() => false, isStoreFull),
        this.#connection.run('overdue', [due, tasks], input),
      ]);
      const [late, retried] = counts as [number, number];
      return isFull ? late + retried : late;
    };
    return sum(await this.#everywhere(count));
  }

  subscribe({ aggregate, name }: Topic, listener: Listener): () => void {
    const partitions = aggregate === undefined ? this.#keyspace.partitions : [this.#keyspace.of(aggregate)];
    const channels = partitions.map((partition) => partition.channel(aggregate, name));
    return this.#subscriber.subscribe(channels, listener);
  }

  /** Asks each partition, since a cluster can lose one master and keep the rest. */
  async ping(): Promise<void> {
    await this.#everywhere(({ due }) => this.#connection.call((client) => client.exists(due)));
  }

  async warnings(): Promise<string[]> {
    const lists = await this.#connection.call(() =>
      Promise.all(this.#connection.masters().map(durabilityWarnings)),
    );
    return [...new Set(lists.flat())];
  }

  async close(): Promise<void> {
    this.#subscriber.close();
    this.#connection.close();
  }

  async #settle(
    { aggregate, name, lease }: TaskAddress,
    dueAfterMs: number | undefined,
    keepsLease: boolean,
  ): Promise<void> {
    const partition = this.#keyspace.of(aggregate);
    const keys = [partition.due, partition.tasks, partition.snapshot, ...partition.aggregate(aggregate)];
    const dueAfter = dueAfterMs !== undefined && wholeMs(dueAfterMs);
    const input = JSON.stringify([aggregate, name, lease ?? false, dueAfter, keepsLease]);
    await pastPause(() => this.#connection.run('settle', keys, input));
  }

  #everywhere<T>(ask: (partition: Partition) => Promise<T>): Promise<T[]> {
    return Promise.all(this.#keyspace.partitions.map(ask));
  }
}

function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
