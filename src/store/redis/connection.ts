import { Cluster, type Redis } from 'ioredis';
import { storeFull, unavailable } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';
import { rootCause } from '../cause.ts';
import { Deadlines } from '../deadlines.ts';
import type { RedisSettings } from '../settings.ts';
import { describeAddress } from './address.ts';
import { Breaks } from './breaks.ts';
import { type Client, discoverClient } from './clients.ts';
import { ClusterTls } from './cluster-tls.ts';
import { explainFailure } from './failures.ts';
import { watchHeartbeat } from './heartbeat.ts';
import { runScript, type ScriptName } from './scripts.ts';

/** Replies that mean "not now". Any other error that Redis sends is a fault of the caller's. */
const PASSING =
  /^(MISCONF|LOADING|BUSY|READONLY|MASTERDOWN|NOREPLICAS|CLUSTERDOWN|TRYAGAIN|MOVED|ASK|NOAUTH|LOST)\b/;

/** A script of more than a megabyte is an import, and gets this much longer for each. */
const EXTRA_MS_PER_MEGABYTE = 1000;

/** Extra time for a call that no player is waiting for. */
export const UNHURRIED_MS = 10_000;

/** How long Redis may take at start to load its data, or a cluster to agree. */
const START_MS = 30_000;

export type Send = (client: Client) => Promise<unknown>;

interface RunOptions {
  /** The script fails unless its last key is this world's mark. */
  world?: string;
  /** Sends the script on another connection than this one. */
  through?: (send: Send, extraMs: number) => Promise<unknown>;
}

/** The command connection, or one to each master of a cluster: every call is batched and has a deadline. */
export class Connection {
  readonly client: Client;
  readonly description: string;
  readonly #deadlines = new Deadlines(explain);
  readonly #breaks: Breaks;
  readonly #stops: (() => void)[] = [];
  readonly #aheadMs: RedisSettings['aheadMs'];
  readonly #clusterTls: ClusterTls | undefined;
  #corked: Redis['stream'][] | undefined;
  #longCalls = 0;

  /** Throws a `UsageError` unless Redis answers. */
  static async open(settings: RedisSettings, log: Logger): Promise<Connection> {
    const connection = new Connection(await discoverClient(settings), settings, log);
    const { client } = connection;
    // A cluster that is still forming gets ready on a later attempt, which leaves the first one pending.
    const ready = new Promise((resolve, reject) => {
      client.once('ready', resolve).connect().catch(reject);
      connection.#clusterTls?.everyMasterFailed.then(reject);
    });
    try {
      await connection.#deadlines.limit(ready, START_MS);
      return connection;
    } catch (error) {
      connection.close();
      if (connection.tlsFailure) throw explainFailure(settings, connection.tlsFailure);
      const state =
        client instanceof Cluster
          ? 'the cluster is down, or its nodes announce addresses out of reach'
          : 'it is not ready, and may be loading its data';
      throw explainFailure(settings, new Error(`${state}: ${rootCause(error).message}`));
    }
  }

  private constructor(client: Client, settings: RedisSettings, log: Logger) {
    this.client = client;
    this.#breaks = new Breaks(client, this.#deadlines);
    this.#aheadMs = settings.aheadMs;
    const { sentinel, addresses } = settings;
    const kind = sentinel ? `Redis "${sentinel.master}" through Sentinel` : 'Redis';
    this.description = `${client instanceof Cluster ? 'Redis Cluster' : kind} at ${addresses.map(describeAddress).join(', ')}`;

    const watch = (redis: Redis) => watchHeartbeat(redis, () => this.hasLongCall);
    if (client instanceof Cluster) client.on('+node', watch);
    else this.#stops.push(watch(client));
    if (client instanceof Cluster && settings.tls) this.#clusterTls = new ClusterTls(client, log);
    this.#reportOutages(log);
  }

  /** What lies behind a failed call, if TLS fails with a node of the cluster. */
  get tlsFailure(): Error | undefined {
    return this.#clusterTls?.failure;
  }

  /** Redis may be silent for a while, on any connection. */
  get hasLongCall(): boolean {
    return this.#longCalls > 0;
  }

  masters(): Redis[] {
    return this.client instanceof Cluster ? this.client.nodes('master') : [this.client];
  }

  call<T>(send: (client: Client) => Promise<T>, extraMs = 0): Promise<T> {
    if (this.client.status !== 'ready')
      return Promise.reject(unavailable(new Error('Redis is not connected.')));
    return this.#counted(this.#deadlines.limit(this.#batched(send), extraMs), extraMs);
  }

  /** A script whose reply is lost is sent again, as a cluster's client would do anyway. Each is safe to repeat. */
  run(
    script: ScriptName,
    keys: readonly string[],
    input: string,
    extraMs = 0,
    { world, through }: RunOptions = {},
  ): Promise<unknown> {
    const more = [this.#aheadMs?.() ?? 0, ...(world ? [world] : [])];
    const send: Send = (client) => runScript(client, script, keys, input, ...more);
    const allowedMs = extraMs + (input.length >>> 20) * EXTRA_MS_PER_MEGABYTE;
    const routed: Send = through ? () => through(send, allowedMs) : send;
    return this.#counted(
      this.#breaks.outlast(() => this.#batched(routed), allowedMs),
      allowedMs,
    );
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.#uncork();
    this.#breaks.close();
    this.#deadlines.close();
    this.client.removeAllListeners('reconnecting').disconnect();
  }

  #counted<T>(reply: Promise<T>, extraMs: number): Promise<T> {
    if (extraMs === 0) return reply;
    this.#longCalls++;
    return reply.finally(() => this.#longCalls--);
  }

  #batched<T>(send: (client: Client) => Promise<T>): Promise<T> {
    this.#corked ??= this.#cork();
    return send(this.client);
  }

  /** One write for all calls of this turn of the event loop, without the cost of ioredis's pipelines. */
  #cork(): Redis['stream'][] {
    const streams = this.masters().flatMap((redis) => (redis.status === 'ready' ? [redis.stream] : []));
    for (const stream of streams) stream.cork();
    setImmediate(() => this.#uncork());
    return streams;
  }

  #uncork(): void {
    for (const stream of this.#corked ?? []) stream.uncork();
    this.#corked = undefined;
  }

  /** One line an outage, not one an attempt. */
  #reportOutages(log: Logger): void {
    let away = false;
    let reason: string | undefined;
    this.client.on('error', (error: Error) => {
      // Only the message: ioredis attaches the failed command, which may be AUTH.
      reason = error.message;
      log.debug({ reason }, 'Redis connection error.');
    });
    this.client.on('reconnecting', () => {
      if (!away) log.warn({ reason }, 'Lost the connection to Redis. Reconnecting.');
      away = true;
    });
    this.client.on('ready', () => {
      if (away) log.info({}, 'Redis is back.');
      away = false;
      reason = undefined;
    });
  }
}

/** Drops the command that ioredis attaches to an error: it holds players' data, and errors are logged. */
function explain({ name, message }: Error): Error {
  if (name === 'ReplyError' && message.startsWith('OOM')) return storeFull(new Error(message));
  if (name !== 'ReplyError' || PASSING.test(message)) return unavailable(new Error(message));
  return message.startsWith('RANGE') ? new RangeError(message.slice(6)) : new Error(message);
}
