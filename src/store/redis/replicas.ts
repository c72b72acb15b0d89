import { Cluster, type Redis } from 'ioredis';
import type { Logger } from '../../kernel/log.ts';
import type { RedisSettings } from '../settings.ts';
import { addressOfNode, nodeOf } from './address.ts';
import { masterOf, singleUseClient } from './clients.ts';
import type { Connection, Send } from './connection.ts';
import type { Partition } from './keys.ts';
import { loadScripts, runScript } from './scripts.ts';

/** Less than a call's deadline, so that the log names the replicas and not just a slow store. */
const WAIT_MS = 1000;

/** What a script's reply rests on: a write of its own, whatever was stored, or nothing worth waiting for. */
export type Basis = 'written' | 'found' | 'nothing';

/**
 * Holds replies back until enough replicas have what they rest on. `WAIT` speaks only for its own socket and stalls
 * all that is behind it, so these scripts have a connection to each master, which never reconnects or follows a redirect.
 */
export class Replicas {
  readonly #connection: Connection;
  readonly #settings: RedisSettings;
  readonly #wanted: number;
  readonly #log: Logger;
  readonly #scripts = loadScripts();
  readonly #writers = new Map<string, Writer>();
  /** The masters whose last count was short. */
  readonly #short = new Set<string>();
  #isClosed = false;

  constructor(connection: Connection, settings: RedisSettings, log: Logger) {
    this.#connection = connection;
    this.#settings = settings;
    this.#wanted = settings.minReplicas ?? 0;
    this.#log = log;
    const { client } = connection;
    // A master that was replaced may go on answering.
    if (client instanceof Cluster) client.on('-node', ({ options }) => this.#drop(nodeOf(options)));
    else client.on('ready', () => this.#drop(''));
  }

  async run(
    partition: Partition,
    send: Send,
    basisOf: (reply: unknown) => Basis,
    extraMs: number,
  ): Promise<unknown> {
    if (this.#isClosed) throw new Error('The store is closed.');
    const master = masterOf(this.#connection.client, partition.due);
    if (master === undefined) throw new Error('No master serves this partition.');
    const writer = this.#writers.get(master) ?? this.#dial(master);
    try {
      const reply = await writer.send(send);
      const basis = basisOf(reply);
      if (basis === 'nothing') return reply;
      if (basis === 'found')
        await writer.send((redis) => runScript(redis, 'touch', [partition.scratch], '[]'));
      // A replica takes as long over a large commit as its master did.
      const patientUntil = performance.now() + extraMs;
      let replicas: number;
      do replicas = await writer.countReplicas();
      while (replicas < this.#wanted && performance.now() < patientUntil);
      this.#check(master, replicas);
      return reply;
    } catch (error) {
      if ((error as Error).message.startsWith('READONLY')) writer.close();
      throw error;
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const master of this.#writers.keys()) this.#drop(master);
  }

  /** One line a shortage, not one a command. */
  #check(master: string, replicas: number): void {
    const wanted = this.#wanted;
    const facts = { master: master || undefined, replicas, wanted };
    if (replicas >= wanted) {
      if (this.#short.delete(master)) this.#log.info(facts, 'Enough replicas confirm writes again.');
      return;
    }
    if (!this.#short.has(master))
      this.#log.warn(facts, 'Fewer replicas than REDIS_MIN_REPLICAS confirm writes, so mutations fail.');
    this.#short.add(master);
    throw new Error(`${replicas} of ${wanted} replicas confirmed the write.`);
  }

  #dial(master: string): Writer {
    const redis = singleUseClient(this.#settings, master ? addressOfNode(master) : undefined, {
      scripts: this.#scripts,
      excused: () => this.#connection.hasLongCall,
    });
    const writer = new Writer(redis, this.#wanted, () => {
      if (this.#writers.get(master) === writer) this.#writers.delete(master);
    });
    redis.on('error', ({ message }) => this.#log.debug({ reason: message }, 'Redis connection error.'));
    this.#writers.set(master, writer);
    return writer;
  }

  #drop(master: string): void {
    this.#writers.get(master)?.close();
  }
}

/** One socket to one master, with at most one `WAIT` on it at a time. */
class Writer {
  readonly #redis: Redis;
  readonly #wanted: number;
  readonly #ended: () => void;
  #isCorked = false;
  #lastCount: Promise<unknown> = Promise.resolve();
  #nextCount: Promise<number> | undefined;

  constructor(redis: Redis, wanted: number, ended: () => void) {
    this.#redis = redis.once('end', ended);
    this.#wanted = wanted;
    this.#ended = ended;
  }

  /** One write for all that is sent in this turn of the event loop. */
  send<T>(send: (redis: Redis) => Promise<T>): Promise<T> {
    const { status, stream } = this.#redis;
    if (!this.#isCorked && status === 'ready') {
      this.#isCorked = true;
      stream.cork();
      setImmediate(() => {
        this.#isCorked = false;
        stream.uncork();
      });
    }
    return send(this.#redis);
  }

  /**
   * How many replicas have every write that has been answered so far. A `WAIT` sent right behind a script would not
   * do: ioredis sends a script again, later, if Redis has forgotten it.
   */
  countReplicas(): Promise<number> {
    this.#nextCount ??= this.#lastCount.then(() => {
      this.#nextCount = undefined;
      const count = this.send((redis) => redis.wait(this.#wanted, WAIT_MS));
      this.#lastCount = count.catch(() => {});
      // However Redis puts it, the master has been demoted or is gone.
      return count.catch(({ message }: Error) => {
        this.close();
        throw new Error(message);
      });
    });
    return this.#nextCount;
  }

  close(): void {
    this.#ended();
    this.#redis.disconnect();
  }
}
