import { Cluster, type Redis } from 'ioredis';
import { UsageError } from '../../kernel/errors.ts';
import type { Archive, Saved, SavedAggregate } from '../archive.ts';
import { type Format, halfRestored } from '../format.ts';
import type { RedisSettings } from '../settings.ts';
import { serverName } from './clients.ts';
import { type Connection, UNHURRIED_MS } from './connection.ts';
import { readCounters } from './counters.ts';
import { type OpenRedis, openRedis, REDIS_FORMAT } from './format.ts';
import type { Keyspace, Partition } from './keys.ts';
import { expectNoLoss, forgetLoss } from './marks.ts';
import { type DumpReply, decodeDump, loadCommands, type RedisCommand } from './saved.ts';

/** Few enough that a live server's commands get their turn in between. */
const AGGREGATES_AT_ONCE = 32;

/** Patterns for what follows a partition's base. Rate windows are no part of a world. */
const AGGREGATE_KEYS = '[pcr]:*';
const WORLD_KEYS = '[^h]*';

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

  async *dump(): AsyncIterable<Saved> {
    // What is left must not replace the last good backup.
    await expectNoLoss({ connection: this.#connection, keyspace: this.#keyspace });
    const topology = await this.#topology();
    // An aggregate has up to three keys, and SCAN may give any of them twice.
    const seen = new Map(this.#keyspace.partitions.map((partition) => [partition, new Set<string>()]));
    for await (const keys of this.#scan(AGGREGATE_KEYS)) {
      const found: string[] = [];
      for (const key of keys) {
        const aggregate = key.slice(key.indexOf('}') + '}p:'.length);
        const known = seen.get(this.#keyspace.of(aggregate)) as Set<string>;
        if (!known.has(aggregate)) found.push(aggregate);
        known.add(aggregate);
      }
      while (found.length > 0) {
        yield* await Promise.all(found.splice(0, AGGREGATES_AT_ONCE).map((name) => this.#dumpOne(name)));
      }
    }
    yield { counters: [...(await readCounters(this.#connection, this.#keyspace))] };
    await this.#expectTopology(topology);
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
    await Promise.all(commands.map((command) => this.#send(command)));
  }

  async finishRestore(): Promise<void> {
    await this.#expectTopology(this.#restoreBeganOn);
    await forgetLoss({ connection: this.#connection, keyspace: this.#keyspace });
    await this.#send(['SET', this.#keyspace.format, JSON.stringify(REDIS_FORMAT)]);
  }

  async close(): Promise<void> {
    this.#connection.close();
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

  async #dumpOne(aggregate: string): Promise<SavedAggregate> {
    const partition = this.#keyspace.of(aggregate);
    const keys = [...partition.aggregate(aggregate), partition.due, partition.tasks];
    const reply = await this.#connection.run('dump', keys, JSON.stringify([aggregate]), UNHURRIED_MS);
    return decodeDump(aggregate, reply as DumpReply);
  }

  #send([name, ...values]: RedisCommand): Promise<unknown> {
    return this.#connection.call((client) => client.call(name.toLowerCase(), values), UNHURRIED_MS);
  }

  async *#scan(pattern: string): AsyncIterable<string[]> {
    const match = `${this.#settings.prefix}{??}${pattern}`;
    for (const master of this.#connection.masters()) {
      let cursor = '0';
      do {
        const scan = () => master.scan(cursor, 'MATCH', match, 'COUNT', 1000);
        const [next, keys] = await this.#connection.call(scan, UNHURRIED_MS);
        cursor = next;
        yield keys;
      } while (cursor !== '0');
    }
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
