import { Cluster, Command, Redis, type RedisOptions } from 'ioredis';
import { UsageError } from '../../kernel/errors.ts';
import type { Address, RedisSettings } from '../settings.ts';
import { addressOfNode } from './address.ts';
import { explainFailure } from './failures.ts';
import { watchHeartbeat } from './heartbeat.ts';
import { loadScripts } from './scripts.ts';
import { sentinelConnector } from './sentinels.ts';
import { isTlsFailure, tlsOptions } from './tls.ts';

export type Client = Redis | Cluster;

const OLDEST_REDIS = 7;

/** Soon enough that a restart of Redis is barely felt, and spread so that nodes do not return as one. */
export function retryDelay(attempt: number): number {
  return Math.min(attempt * 50, 400) + Math.floor(Math.random() * 100);
}

/** The name of a server's command connections, by which a restore tells that its target is in use. */
export function serverName({ prefix, db }: RedisSettings): string {
  return `${prefix}server:${db}`;
}

/** A connection that ends when it breaks: to `address`, or else to the one master that the settings name. */
export function singleUseClient(
  settings: RedisSettings,
  address?: Address,
  { scripts, excused }: Pick<RedisOptions, 'scripts'> & { excused?: () => boolean } = {},
): Redis {
  const target = address ? serverOptions(settings, address) : masterOptions(settings);
  const redis = new Redis({ ...commonOptions(settings), ...target, scripts, retryStrategy: null });
  watchHeartbeat(redis, excused);
  return redis;
}

/** Who serves a key or a channel: `host:port` in a cluster, and elsewhere the empty name of the only master. */
export function masterOf(client: Client, name: string): string | undefined {
  if (!(client instanceof Cluster)) return '';
  return client.slots[new Command('get', [name]).getSlot() as number]?.[0];
}

/** A client, not yet connected, for whichever topology answers. Throws one clear line if none does. */
export async function discoverClient(settings: RedisSettings): Promise<Client> {
  const info = await probe(settings);
  const version = /^redis_version:(\S+)/m.exec(info)?.[1] ?? 'of an unknown version';
  if (/^\w+_mode:sentinel/m.test(info)) {
    throw new UsageError("REDIS_URL names a sentinel. Set REDIS_SENTINEL_MASTER to the master's name.");
  }
  if (!(Number.parseInt(version, 10) >= OLDEST_REDIS)) {
    throw new UsageError(
      `This Redis is ${version}. Tallgrass needs Redis ${OLDEST_REDIS} or newer, or Valkey.`,
    );
  }
  if (/^cluster_enabled:1/m.test(info)) return clusterClient(settings);
  if (/^role:slave/m.test(info)) {
    throw new UsageError('REDIS_URL names a replica, which takes no writes. Name its master instead.');
  }
  if (!settings.sentinel && settings.addresses.length > 1) {
    throw new UsageError(
      'REDIS_URL names several servers that are not a cluster. Name one, or set REDIS_SENTINEL_MASTER.',
    );
  }
  return new Redis({
    ...commonOptions(settings),
    ...masterOptions(settings),
    scripts: loadScripts(),
    retryStrategy: retryDelay,
    // A call fails with its connection: nothing waits in ioredis to be sent after its caller gave up.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    // The master has been demoted, and the sentinels or DNS know its successor.
    reconnectOnError: (error) => error.message.startsWith('READONLY'),
  });
}

function clusterClient(settings: RedisSettings): Cluster {
  if (settings.db !== 0)
    throw new UsageError('A cluster has only database 0. Remove the number from REDIS_URL.');
  const seeds = settings.addresses.map((address) => serverOptions(settings, address));
  return new Cluster(seeds, {
    lazyConnect: true,
    redisOptions: commonOptions(settings),
    // The one hook through which an announced node gets options of its own.
    natMap: (node) => serverOptions(settings, addressOfNode(node)),
    scripts: loadScripts(),
    clusterRetryStrategy: retryDelay,
    // A silent master sends no redirection, so only asking reveals its successor.
    slotsRefreshInterval: 2000,
    // Certificates name hosts, so the names must reach TLS unresolved.
    dnsLookup: (hostname, callback) => callback(null, hostname),
  });
}

function commonOptions(settings: RedisSettings): RedisOptions {
  const { username, password, db, connectionName } = settings;
  return {
    username,
    password,
    db,
    connectionName,
    protocol: 2,
    lazyConnect: true,
    connectTimeout: 3000,
    disconnectTimeout: 100,
    maxLoadingRetryTime: 250,
    disableClientInfo: true,
  };
}

function masterOptions(settings: RedisSettings): RedisOptions {
  const { sentinel, addresses, tls } = settings;
  if (!sentinel) return serverOptions(settings, addresses[0] as Address);
  return {
    name: sentinel.master,
    sentinels: addresses.map((address) => ({ ...address })),
    sentinelUsername: sentinel.username,
    sentinelPassword: sentinel.password,
    Connector: sentinelConnector(settings),
    // ioredis connects to the master with what `natMap` returns, and `tls` on top of that.
    natMap(node) {
      const address = addressOfNode(node);
      return { ...address, ...tlsOptions(settings, address.host) };
    },
    tls,
    enableTLSForSentinelMode: tls !== undefined,
    sentinelCommandTimeout: 1000,
    sentinelRetryStrategy: retryDelay,
    sentinelReconnectStrategy: () => 1000,
    failoverDetector: true,
  };
}

function serverOptions(settings: RedisSettings, address: Address): Address & Pick<RedisOptions, 'tls'> {
  return { ...address, tls: tlsOptions(settings, address.host) };
}

/** `INFO` from the first server that answers. */
async function probe(settings: RedisSettings): Promise<string> {
  const targets = settings.sentinel
    ? [{ ...masterOptions(settings), sentinelRetryStrategy: () => null, failoverDetector: false }]
    : settings.addresses.map((address) => serverOptions(settings, address));
  const failures: Error[] = [];
  for (const target of targets) {
    const options = { ...commonOptions(settings), ...target, db: 0 };
    const redis = new Redis({ ...options, retryStrategy: null, enableReadyCheck: false });
    const stopWatching = watchHeartbeat(redis);
    // The event has the cause; the rejection says only that the connection closed.
    let cause: Error | undefined;
    redis.on('error', (error) => {
      cause ??= error;
    });
    try {
      await redis.connect();
      const info = await redis.info();
      if (settings.db !== 0 && /^cluster_enabled:0/m.test(info)) await redis.select(settings.db);
      return info;
    } catch (error) {
      failures.push(cause ?? (error as Error));
    } finally {
      stopWatching();
      redis.disconnect();
    }
  }
  const failure = failures.find(({ message }) => isTlsFailure(message)) ?? (failures[0] as Error);
  const atMaster =
    settings.sentinel && isTlsFailure(failure.message) && !/^All sentinels/.test(failure.message);
  throw explainFailure(settings, atMaster ? new Error(`at the master: ${failure.message}`) : failure);
}
