import { UsageError } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';
import { rootCause } from '../cause.ts';
import { checkFormat, FORMAT_VERSION, type Format } from '../format.ts';
import type { RedisSettings } from '../settings.ts';
import { Connection, UNHURRIED_MS } from './connection.ts';
import { explainFailure } from './failures.ts';
import { Keyspace, PARTITION_COUNT } from './keys.ts';

export const REDIS_FORMAT: Format = { version: FORMAT_VERSION, partitions: PARTITION_COUNT };

export interface OpenRedis {
  connection: Connection;
  keyspace: Keyspace;
}

/** Unless the store has one. */
export async function recordFormat({ connection, keyspace }: OpenRedis): Promise<void> {
  await connection.call(
    (client) => client.set(keyspace.format, JSON.stringify(REDIS_FORMAT), 'NX'),
    UNHURRIED_MS,
  );
}

/** Connects, and hands `accept` the store's format, or null for a new store. Fails with one clear line. */
export async function openRedis<T>(
  settings: RedisSettings,
  log: Logger,
  accept: (format: Format | null, redis: OpenRedis) => Promise<T>,
): Promise<T> {
  const connection = await Connection.open(settings, log);
  const redis = { connection, keyspace: new Keyspace(settings.prefix, settings.db) };
  try {
    const recorded = await connection.call((client) => client.get(redis.keyspace.format), UNHURRIED_MS);
    return await accept(
      recorded === null ? null : checkFormat(recorded, PARTITION_COUNT, connection.description),
      redis,
    );
  } catch (error) {
    connection.close();
    throw error instanceof UsageError
      ? error
      : explainFailure(settings, connection.tlsFailure ?? rootCause(error));
  }
}
