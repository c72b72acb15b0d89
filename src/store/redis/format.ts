import { UsageError } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';
import { checkFormat, FORMAT_VERSION, type Format } from '../format.ts';
import type { RedisSettings } from '../settings.ts';
import { explainFailure } from './clients.ts';
import { Connection, rootCause } from './connection.ts';
import { Keyspace, PARTITION_COUNT } from './keys.ts';

export const REDIS_FORMAT: Format = { version: FORMAT_VERSION, partitions: PARTITION_COUNT };

export interface OpenRedis {
  connection: Connection;
  keyspace: Keyspace;
}

/** Connects, and hands `accept` the store's format, or null for a new store. Fails with one clear line. */
export async function openRedis(
  settings: RedisSettings,
  log: Logger,
  accept: (format: Format | null, redis: OpenRedis) => Promise<void>,
): Promise<OpenRedis> {
  const connection = await Connection.open(settings, log);
  const redis = { connection, keyspace: new Keyspace(settings.prefix, settings.db) };
  try {
    const recorded = await connection.call((client) => client.get(redis.keyspace.format), 5000);
    await accept(
      recorded === null ? null : checkFormat(recorded, PARTITION_COUNT, connection.description),
      redis,
    );
    return redis;
  } catch (error) {
    connection.close();
    throw error instanceof UsageError ? error : explainFailure(settings, rootCause(error));
  }
}
