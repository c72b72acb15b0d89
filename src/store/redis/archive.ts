import { Cluster, type Redis } from 'ioredis';
import { UsageError } from '../../kernel/errors.ts';
import type { Archive, Saved, SavedAggregate } from '../archive.ts';
import { rootCause } from '../cause.ts';
import { type Format, halfRestored } from '../format.ts';
import type { RedisSettings } from '../settings.ts';
import { serverName } from './clients.ts';
import { type Connection, UNHURRIED_MS } from './connection.ts';
import { sumCounters } from './counters.ts';
import { dumpAggregate } from './dump.ts';
import { type OpenRedis, openRedis, REDIS_FORMAT } from './format.ts';
import type { Keyspace, Partition } from './keys.ts';
import { expectNoLoss, forgetLoss } from './marks.ts';
import { FEWEST_TO_JOIN, packAggregate } from './packing.ts';
import { loadCommands, type RedisCommand } from './saved.ts';
import { aggregateOfKey, scanKeys } from './scan.ts';
import type { Run } from './scripts.ts';
import { WorldSnapshot } from './snapshot.ts';

/** Few enough that a live server's commands get their turn in between. */
const AT_ONCE = 16;
const VALUES_AT_ONCE = 10_000;

/** How Redis refuses a user who may only read, or everyone while it cannot save or lacks replicas. */
const NO_WRITES = /NOPERM|ACL failure|user executing the script|MISCONF|NOREPLICAS/;

/** Patterns for what follows a partition's base. Rate windows and snapshots are no part of a world. */
const AGGREGATE_KEYS = '[pcr]:*';
const WORLD_KEYS = '[^hs]*';

export function openRedisArchive(settings: RedisSettings): Promise<Archive> {
  const ignore = () => {};
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  return openRedis(settings, log, async (format, redis) => new RedisArchive(redis, format, settings));
}

class RedisArchive implements Archive {
  readonly description: string;
  readonly #connection: Connection;
  readonly #keyspace: Keyspace;
  readonly #format: Format | null;
  readonly #settings: RedisSettings;
  readonly #unpacked = new Set<string>();
  #restoreBeganOn: string | undefined;

  constructor({ connection, keyspace }: OpenRedis, format: Format | null, settings: RedisSettings) {
    this.description = connection.description;
    this.#connection = connection;
    this.#keyspace = keyspace;
    this.#format = format;
    this.#settings = settings;
  }

  async state(): ReturnType<Archive['state']> {
    if (this.#format?.restoring) return 'restoring';
    for await (const keys of this.#scan(WORLD_KEYS)) if (keys.length > 0) return 'occupied';
    return this.#format ? 'empty' : 'new';
  }

  async *dump(warn?: (warning: string) => void): AsyncIterable<Saved> {
    // What is left must not replace the last good backup.
    await expectNoLoss({ connection: this.#connection, keyspace: this.#keyspace });
    const topology = await this.#topology();
    const snapshot = await WorldSnapshot.take(this.#connection, this.#keyspace).catch((error: unknown) => {
      const { message } = rootCause(error);
      if (!NO_WRITES.test(message)) throw error;
      warn?.(
        `Redis refused the writes that a snapshot needs (${message}). If a server was running, the aggregates are from different moments.`,
      );
      return undefined;
    });
    try {
      for await (const names of this.#aggregates(snapshot)) {
        const dumps = names.map((name) =>
          dumpAggregate(this.#connection, this.#keyspace.of(name), name, snapshot?.id),
        );
        // Most have only one piece.
        const firsts = await Promise.all(dumps.map((pieces) => pieces.next()));
        for (const [index, pieces] of dumps.entries()) {
          yield firsts[index]?.value as SavedAggregate;
          yield* pieces;
        }
      }
      yield { counters: [...(snapshot?.counters ?? (await this.#readCounters()))] };
      await this.#expectTopology(topology);
      await snapshot?.renew();
    } finally {
      await snapshot?.end();
    }
  }

  async beginRestore(wipe: boolean): Promise<void> {
    await this.#refuseRunningServers();
    this.#restoreBeganOn = await this.#topology();
    const mark = JSON.stringify({ ...REDIS_FORMAT, restoring: true });
    const before = await this.#send(['SET', this.#keyspace.format, mark, 'GET']);
    if (before === mark && !wipe) throw halfRestored(this.description);
    if (!wipe) return;
    for await (const keys of this.#scan(WORLD_KEYS))
      await Promise.all(keys.map((key) => this.#send(['UNLINK', key])));
  }

  async load(batch: readonly Saved[]): Promise<void> {
    // Only the sum over the partitions is ever read, so one of them can hold it all.
    const { counters } = this.#keyspace.partitions[0] as Partition;
    const commands = batch.flatMap((saved): RedisCommand[] =>
      'counters' in saved
        ? saved.counters.map(([name, value]) => ['HSET', counters, name, String(value)])
        : [...loadCommands(saved, this.#keyspace.of(saved.aggregate))],
    );
    // Redis runs all that has arrived from one client before it turns to the next.
    let sent: Promise<unknown>[] = [];
    let values = 0;
    for (const command of commands) {
      sent.push(this.#send(command));
      values += command.length;
      if (values < VALUES_AT_ONCE) continue;
      await Promise.all(sent);
      sent = [];
      values = 0;
    }
    await Promise.all(sent);

    for (const saved of batch) {
      if ('aggregate' in saved && saved.items.length + saved.receipts.length > FEWEST_TO_JOIN)
        this.#unpacked.add(saved.aggregate);
    }
    const last = batch.at(-1);
    await this.#pack(last && 'aggregate' in last ? last.aggregate : undefined);
  }

  async finishRestore(): Promise<void> {
    await this.#pack(undefined);
    await this.#expectTopology(this.#restoreBeganOn);
    await forgetLoss({ connection: this.#connection, keyspace: this.#keyspace });
    await this.#send(['SET', this.#keyspace.format, JSON.stringify(REDIS_FORMAT)]);
  }

  async close(): Promise<void> {
    this.#connection.close();
  }

  /** As it goes, since the world may fit only packed. More pieces of `unfinished` may come. */
  async #pack(unfinished: string | undefined): Promise<void> {
    const run: Run = (_, script, keys, input) => this.#connection.run(script, keys, input, UNHURRIED_MS);
    const names = [...this.#unpacked].filter((name) => name !== unfinished && this.#unpacked.delete(name));
    while (names.length > 0)
      await Promise.all(
        names.splice(0, AT_ONCE).map((name) => packAggregate(run, this.#keyspace.of(name), name)),
      );
  }

  /** A server would run the first tasks before the aggregates that they need had arrived. */
  async #refuseRunningServers(): Promise<void> {
    // Hosted services and ACLs may forbid the list, and the restore is still wanted there.
    const list = (master: Redis) =>
      this.#connection.call(() => master.client('LIST'), UNHURRIED_MS).catch(() => '');
    const clients = await Promise.all(this.#connection.masters().map(list));
    if (!clients.join().includes(` name=${serverName(this.#settings)} `)) return;
    throw new UsageError(`A Tallgrass server is using ${this.description}. Stop every server, then restore.`);
  }

  /** Each once, a few at a time. */
  async *#aggregates(snapshot: WorldSnapshot | undefined): AsyncIterable<string[]> {
    // An aggregate has up to three keys, and SCAN may give any of them twice.
    const seen = new Map(this.#keyspace.partitions.map((partition) => [partition, new Set<string>()]));
    const unseen = (names: string[]): string[][] => {
      const found = names.filter((name) => {
        const known = seen.get(this.#keyspace.of(name)) as Set<string>;
        return !known.has(name) && known.add(name);
      });
      const groups: string[][] = [];
      while (found.length > 0) groups.push(found.splice(0, AT_ONCE));
      return groups;
    };
    for await (const keys of this.#scan(AGGREGATE_KEYS)) yield* unseen(keys.map(aggregateOfKey));
    // Last, for those that were erased before the scan came to them.
    for await (const names of snapshot?.changed() ?? []) yield* unseen(names);
  }

  async #readCounters(): Promise<Map<string, number>> {
    const read = ({ counters }: Partition) => this.#connection.run('counters', [counters], '[]');
    return sumCounters(await Promise.all(this.#keyspace.partitions.map(read)));
  }

  #send([name, ...values]: RedisCommand): Promise<unknown> {
    return this.#connection.call((client) => client.call(name.toLowerCase(), values), UNHURRIED_MS);
  }

  #scan(pattern: string): AsyncIterable<string[]> {
    return scanKeys(this.#connection, this.#keyspace.prefix, pattern);
  }

  /** Changes with a restart, a failover or a moved slot: after any, a scan has gaps and writes may be lost. */
  async #topology(): Promise<string> {
    const describe = async (master: Redis) => {
      const run = /^run_id:(\w+)/m.exec(await master.info('server'))?.[1];
      if (!(this.#connection.client instanceof Cluster)) return run;
      const own = /^.*myself.*$/m.exec(String(await master.cluster('NODES')))?.[0] ?? '';
      if (own.includes('[')) throw new Error('the cluster is moving a slot');
      const [, , role, , , , epoch, , ...slots] = own.split(' ');
      return [run, role, epoch, slots].join();
    };
    const describeAll = () => Promise.all(this.#connection.masters().map(describe));
    return (await this.#connection.call(describeAll, UNHURRIED_MS)).sort().join();
  }

  async #expectTopology(expected: string | undefined): Promise<void> {
    if ((await this.#topology()) !== expected)
      throw new Error('Redis restarted, failed over or moved a slot');
  }
}
