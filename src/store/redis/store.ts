import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { isStoreFull, unavailable } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';
import { rootCause } from '../cause.ts';
import { wholeMs } from '../changes.ts';
import { halfRestored, WorldLost, worldLost } from '../format.ts';
import { compareEntries } from '../order.ts';
import type { RedisSettings } from '../settings.ts';
import type {
  CheckIn,
  ClaimedTasks,
  Commit,
  CommitResult,
  IndexEntry,
  IndexPage,
  LeasedTask,
  Listener,
  PendingTask,
  ReadRequest,
  SharedStore,
  Snapshot,
  Store,
  Survey,
  TaskAddress,
  Topic,
} from '../store.ts';
import { splitOnce } from '../text.ts';
import { serverName } from './clients.ts';
import { encodeCommit } from './commit.ts';
import { type Connection, type Send, UNHURRIED_MS } from './connection.ts';
import { sumCounters } from './counters.ts';
import { type OpenRedis, openRedis, recordFormat } from './format.ts';
import type { Keyspace, Partition } from './keys.ts';
import { expectNoLoss, markWorld } from './marks.ts';
import { PackScheduler } from './pack-scheduler.ts';
import { packAggregate } from './packing.ts';
import { decodeRead, encodeLimit, encodeRead } from './read.ts';
import { type Basis, Replicas } from './replicas.ts';
import { aggregateOfKey, scanKeys } from './scan.ts';
import type { Run, ScriptName } from './scripts.ts';
import { pastPause } from './snapshot.ts';
import { Subscriber } from './subscriber.ts';
import { Upgrade } from './upgrade.ts';
import { readVersions } from './versions.ts';
import { durabilityWarnings } from './warnings.ts';

export async function openRedisStore(settings: RedisSettings, log: Logger): Promise<Store> {
  return openRedis({ ...settings, connectionName: serverName(settings) }, log, async (format, redis) => {
    const { connection, keyspace } = redis;
    if (format?.restoring) throw halfRestored(connection.description);
    const partition = keyspace.of('');
    const input = JSON.stringify([partition.channel(undefined, ''), Boolean(settings.minReplicas)]);
    await connection.run('permitted', [partition.due], input, UNHURRIED_MS);
    const world = (await expectNoLoss(redis)) ?? (await markWorld(redis));
    if (!format) {
      await recordFormat(redis);
      log.info({ prefix: settings.prefix }, 'Redis holds no world, so a new one begins.');
    }
    return new RedisStore(redis, world, await Upgrade.begin(redis, format), settings, log);
  });
}

const MEMBERS_AT_ONCE = 1000;

const found = (): Basis => 'found';

class RedisStore implements Store {
  readonly description: string;
  readonly shared: SharedStore = {
    hasOlderServers: () => this.#upgrade?.hasOlderServers ?? false,
    survey: () => this.#survey(),
    checkIn: (facts) => this.#checkIn(facts),
  };
  readonly #world: string;
  readonly #connection: Connection;
  readonly #keyspace: Keyspace;
  readonly #subscriber: Subscriber;
  readonly #minReplicas: number;
  /** Undefined unless replicas are waited for. */
  readonly #replicas: Replicas | undefined;
  readonly #packer: PackScheduler;
  readonly #upgrade: Upgrade | undefined;

  constructor(redis: OpenRedis, world: string, isUpgrading: boolean, settings: RedisSettings, log: Logger) {
    const { connection, keyspace } = redis;
    this.#world = world;
    this.description = connection.description;
    this.#connection = connection;
    this.#keyspace = keyspace;
    this.#subscriber = new Subscriber(connection.client, settings, log);
    this.#minReplicas = settings.minReplicas ?? 0;
    this.#replicas = settings.minReplicas ? new Replicas(connection, settings, log) : undefined;
    const run: Run = (...args) => this.#run(...args);
    this.#packer = new PackScheduler(
      (aggregate) => packAggregate(run, keyspace.of(aggregate), aggregate),
      log,
    );
    this.#upgrade = isUpgrading ? new Upgrade(redis, run, log) : undefined;
  }

  async read(aggregate: string, request: ReadRequest): Promise<Snapshot> {
    const snapshot = await this.#read(aggregate, request);
    if (snapshot.receipt === null || !this.#replicas) return snapshot;
    // The first try may have failed for want of replicas. The master that is asked about them must show the receipt too.
    return { ...(await this.#read(aggregate, { ...request, hit: undefined }, found)), hits: snapshot.hits };
  }

  readVersions(aggregates: readonly string[]): Promise<Map<string, string | null>> {
    return readVersions((...args) => this.#run(...args), this.#keyspace, aggregates);
  }

  async confirm(aggregate: string, version: string | null): Promise<boolean> {
    return !this.#replicas || (await this.#read(aggregate, { parts: [] }, found)).version === version;
  }

  async commit(commit: Commit): Promise<CommitResult> {
    const partition = this.#keyspace.of(commit.aggregate);
    const { keys, input, looseBytes } = encodeCommit(commit, partition);
    const script = commit.evenIfFull ? 'commitEvenIfFull' : 'commit';
    const snapshotOf = (reply: string): Snapshot =>
      decodeRead(reply, { selects: commit.unread?.selects, receipt: commit.receipt.key });
    const basisOf = (reply: unknown): Basis => {
      if (typeof reply === 'string' && snapshotOf(reply).receipt !== null) return 'found';
      return reply === 1 ? 'written' : 'nothing';
    };
    const reply = await pastPause(() => this.#run(partition, script, keys, input, basisOf));
    if (typeof reply !== 'string') {
      if (looseBytes > 0 && !this.#upgrade?.hasOlderServers) this.#packer.grew(commit.aggregate, looseBytes);
      return { status: 'committed' };
    }
    const snapshot = snapshotOf(reply);
    const { receipt } = snapshot;
    const result: CommitResult = receipt === null ? { status: 'conflict' } : { status: 'repeated', receipt };
    return commit.unread ? { ...result, snapshot } : result;
  }

  /** Redis frees an erased aggregate in the background. */
  async shrink(): Promise<boolean> {
    return false;
  }

  async *listAggregates(kind: string): AsyncIterable<string[]> {
    for await (const keys of scanKeys(this.#connection, this.#keyspace.prefix, `p:${kind}:*`))
      yield keys.map(aggregateOfKey);
  }

  async readIndex(index: string, { after, before, limit }: IndexPage): Promise<IndexEntry[]> {
    if (limit <= 0) return [];
    const { score = '-inf', member = '' } = after ?? before ?? {};
    const isBackwards = !after && before !== undefined;
    const input = JSON.stringify([String(score), member, encodeLimit(limit), isBackwards]);
    const pages = await this.#everywhere((partition) =>
      this.#run(partition, 'page', [partition.index(index)], input),
    );
    const entries: IndexEntry[] = [];
    for (const page of pages as string[][]) {
      for (let i = 0; i < page.length; i += 2)
        entries.push({ member: page[i] as string, score: Number(page[i + 1]) });
    }
    entries.sort(compareEntries);
    return isBackwards ? entries.slice(-limit) : entries.slice(0, limit);
  }

  async countIndex(index: string, below?: number): Promise<number> {
    const input = JSON.stringify([below === undefined ? '+inf' : `(${below}`]);
    const count = (partition: Partition) => this.#run(partition, 'count', [partition.index(index)], input);
    return sum((await this.#everywhere(count)) as number[]);
  }

  async *listMembers(index: string, prefix: string): AsyncIterable<string[]> {
    for (const partition of this.#keyspace.partitions) {
      for (let from: string | undefined = `[${prefix}`; from; ) {
        const input = JSON.stringify([from, `(${prefix}\x7f`, String(MEMBERS_AT_ONCE)]);
        const members = (await this.#run(partition, 'members', [partition.index(index)], input)) as string[];
        from = members.length === MEMBERS_AT_ONCE ? `(${members.at(-1)}` : undefined;
        yield members;
      }
    }
  }

  async readCounters(names?: readonly string[]): Promise<Record<string, number>> {
    const input = JSON.stringify(names ? [names] : []);
    const read = (partition: Partition) => this.#run(partition, 'counters', [partition.counters], input);
    return Object.fromEntries(sumCounters(await this.#everywhere(read)));
  }

  /** One master being away does not stop the others' tasks. */
  async claimTasks(limit: number, leaseMs: number): Promise<ClaimedTasks> {
    const lease = randomUUID();
    const input = JSON.stringify([encodeLimit(limit), wholeMs(leaseMs), lease]);
    // A task must not act elsewhere while the commit that made it can still be lost.
    const basisOf = (reply: unknown): Basis =>
      JSON.parse(reply as string).length > 1 ? 'written' : 'nothing';
    const claims = this.#keyspace.partitions.map((partition) =>
      this.#run(partition, 'claim', [partition.due, partition.tasks, partition.snapshot], input, basisOf),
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
    const keys = [...partition.aggregate(aggregate), partition.tasks];
    const input = JSON.stringify([aggregate, prefix, encodeLimit(limit)]);
    const rows = await this.#run(partition, 'tasks', keys, input, found);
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

  /** The first partition to answer will do: a cluster that has lost one master still serves most players. */
  async ping(): Promise<void> {
    const ask = async ({ mark }: Partition): Promise<void> => {
      if ((await this.#connection.call((client) => client.hget(mark, 'id'))) !== this.#world)
        throw unavailable(worldLost(this.description));
    };
    await Promise.any(this.#keyspace.partitions.map(ask)).catch(({ errors }: AggregateError) => {
      throw errors.find(({ cause }) => cause instanceof WorldLost) ?? errors[0];
    });
  }

  async warnings(): Promise<string[]> {
    // One master being away does not hide the others' settings.
    const warningsOf = (master: Redis): Promise<string[]> =>
      this.#connection.call(() => durabilityWarnings(master, this.#minReplicas)).catch(() => []);
    const lists = await Promise.all(this.#connection.masters().map(warningsOf));
    return [...new Set(lists.flat())];
  }

  async close(): Promise<void> {
    this.#upgrade?.stop();
    this.#packer.stop();
    this.#subscriber.close();
    this.#replicas?.close();
    this.#connection.close();
  }

  async #survey(): Promise<Survey> {
    const states = await this.#everywhere((partition) =>
      this.#run(partition, 'marked', [], '[]').then(
        () => 'serving' as const,
        (error) => (rootCause(error).message.startsWith('LOST') ? 'lost' : 'away'),
      ),
    );
    const survey = { serving: 0, away: 0, lost: 0 };
    for (const state of states) survey[state]++;
    return survey;
  }

  async #checkIn(facts: readonly string[]): Promise<CheckIn> {
    const partition = this.#keyspace.of('');
    const reply = await this.#run(partition, 'checkIn', [partition.servers], JSON.stringify(facts));
    const [now, ...stated] = JSON.parse(reply as string);
    return { now, stated };
  }

  async #read(aggregate: string, request: ReadRequest, basisOf?: () => Basis): Promise<Snapshot> {
    const partition = this.#keyspace.of(aggregate);
    const keys: string[] = partition.aggregate(aggregate);
    if (request.hit) keys.push(partition.hits(aggregate, request.hit.name));
    const script = request.hit?.evenIfFull ? 'readEvenIfFull' : 'read';
    return decodeRead(
      (await this.#run(partition, script, keys, encodeRead(request), basisOf)) as string,
      request,
    );
  }

  /** Runs only where the world still is. With `basisOf`, the reply waits for the replicas, if any are wanted. */
  #run(
    partition: Partition,
    script: ScriptName,
    keys: string[],
    input: string,
    basisOf?: (reply: unknown) => Basis,
  ): Promise<unknown> {
    const replicas = this.#replicas;
    const through =
      replicas &&
      basisOf &&
      ((send: Send, extraMs: number) => replicas.run(partition, send, basisOf, extraMs));
    return this.#connection.run(script, [...keys, partition.mark], input, 0, { world: this.#world, through });
  }

  async #settle(
    { aggregate, name, lease }: TaskAddress,
    dueAfterMs: number | undefined,
    keepsLease: boolean,
  ): Promise<void> {
    const partition = this.#keyspace.of(aggregate);
    const keys = [...partition.aggregate(aggregate), partition.due, partition.tasks, partition.snapshot];
    const dueAfter = dueAfterMs !== undefined && wholeMs(dueAfterMs);
    const input = JSON.stringify([aggregate, name, lease ?? false, dueAfter, keepsLease]);
    // Once a message is gone its addressee may forget it, so it must not come back. A lost lease harms nothing.
    const basisOf = dueAfterMs === undefined ? found : undefined;
    await pastPause(() => this.#run(partition, 'settle', keys, input, basisOf));
  }

  #everywhere<T>(ask: (partition: Partition) => Promise<T>): Promise<T[]> {
    return Promise.all(this.#keyspace.partitions.map(ask));
  }
}

function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
