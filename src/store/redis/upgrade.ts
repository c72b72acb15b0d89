// All that Redis needs to go from format 1 to 2. What format 1 stored is read as it is: it is merely not packed.
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../kernel/clock.ts';
import { isUnavailable } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';
import type { Format } from '../format.ts';
import { UNHURRIED_MS } from './connection.ts';
import { type OpenRedis, REDIS_FORMAT } from './format.ts';
import { packAggregate } from './packing.ts';
import { aggregateOfKey, scanKeys } from './scan.ts';
import type { Run } from './scripts.ts';

const LOOK_EVERY_MS = 2 * SECOND;
/** A server of format 1 that has been silent for this long is taken to be gone. If it returns, it is fenced off. */
const SILENCE_MS = MINUTE;
/** How long the other servers leave the packing to one that has died. */
const LEASE_MS = 30 * SECOND;

/** Stores nothing new while a server of format 1 still runs, and then packs the world in the background. */
export class Upgrade {
  /** Until this is false, nothing may be stored that format 1 would misread. */
  hasOlderServers: boolean = true;
  readonly #redis: OpenRedis;
  readonly #run: Run;
  readonly #log: Logger;
  readonly #stopping = new AbortController();
  /** Older servers cannot take the bait either while Redis is away, so their silence then starts anew. */
  #wasCutOff = false;

  /** From now on no server of format 1 starts. Resolves to whether the world is still being upgraded. */
  static async begin({ connection, keyspace }: OpenRedis, format: Format | null): Promise<boolean> {
    if (format?.version !== 1) return format?.upgrading === true;
    const upgrading = JSON.stringify({ ...REDIS_FORMAT, upgrading: true });
    await connection.run('setKey', [keyspace.format], JSON.stringify([upgrading]), UNHURRIED_MS);
    return true;
  }

  constructor(redis: OpenRedis, run: Run, log: Logger) {
    this.#redis = redis;
    this.#run = run;
    this.#log = log;
    log.info({}, 'The world is packed into format 2 once no server of format 1 has run for a minute.');
    void this.#goOn();
  }

  stop(): void {
    this.#stopping.abort();
  }

  async #goOn(): Promise<void> {
    for (; !this.#stopping.signal.aborted; await this.#rest(LOOK_EVERY_MS)) {
      try {
        if (await this.#step()) return;
      } catch (err) {
        if (!isUnavailable(err)) return this.#log.error({ err }, 'The world could not be packed.');
        this.#wasCutOff = this.hasOlderServers;
      }
    }
  }

  /** Resolves to true when the upgrade is over, by this server's work or another's. */
  async #step(): Promise<boolean> {
    const { connection, keyspace } = this.#redis;
    const recorded = await connection.call((client) => client.get(keyspace.format));
    // A failover can lose the record that the upgrade has begun.
    if (recorded !== null && !(await Upgrade.begin(this.#redis, JSON.parse(recorded)))) {
      this.hasOlderServers = false;
      await this.#bait(false);
      this.#log.info({}, 'The world is packed.');
      return true;
    }
    if (this.#wasCutOff) await this.#bait(false);
    this.#wasCutOff = false;
    this.hasOlderServers = (await this.#bait(true)) < SILENCE_MS;
    if (!this.hasOlderServers && (await this.#packAll()))
      await connection.run('setKey', [keyspace.format], JSON.stringify([JSON.stringify(REDIS_FORMAT)]));
    return false;
  }

  async #bait(isWanted: boolean): Promise<number> {
    const partition = this.#redis.keyspace.of('');
    return (await this.#run(partition, 'bait', [partition.due], JSON.stringify([isWanted]))) as number;
  }

  /** False unless it came to the end. What has been packed stays so, and is quickly passed the next time. */
  async #packAll(): Promise<boolean> {
    const { connection, keyspace } = this.#redis;
    const { upgrade } = keyspace.of('');
    const lease = async (condition: string): Promise<boolean> =>
      (await connection.run('setKey', [upgrade], JSON.stringify(['', condition, 'PX', LEASE_MS]))) !== null;
    if (!(await lease('NX'))) return false;
    for await (const keys of scanKeys(connection, keyspace.prefix, 'p:*')) {
      for (const aggregate of keys.map(aggregateOfKey)) {
        const started = performance.now();
        while ((await packAggregate(this.#run, keyspace.of(aggregate), aggregate)) === undefined) {
          await this.#rest(LOOK_EVERY_MS);
          await lease('XX');
        }
        // Players get at least half of this server's time, and of Redis's.
        await this.#rest(Math.min(performance.now() - started, SECOND));
      }
      await lease('XX');
    }
    return true;
  }

  #rest(ms: number): Promise<void> {
    return sleep(ms, undefined, { ref: false, signal: this.#stopping.signal }).catch(() => {});
  }
}
