import { randomId } from '../../kernel/ids.ts';
import { worldLost } from '../format.ts';
import { UNHURRIED_MS } from './connection.ts';
import { type OpenRedis, recordFormat } from './format.ts';
import type { Partition } from './keys.ts';

// An empty Redis looks just like a new one. So each partition is marked with its world's id, and a server's scripts
// run only where they find the id that it started with. One that finds none leaves `lost:ID` in its place.

const LOST = 'lost:';

interface Mark {
  id: string | null;
  /** Every partition had been marked when this was written. */
  isComplete: boolean;
}

/** Those of the partitions that answer. */
async function readMarks({ connection, keyspace }: OpenRedis): Promise<Mark[]> {
  const replies = await Promise.allSettled(
    keyspace.partitions.map(({ mark }) => connection.call((client) => client.hmget(mark, 'id', 'complete'))),
  );
  return replies
    .filter((reply) => reply.status === 'fulfilled')
    .map(({ value: [id = null, complete] }) => ({ id, isComplete: Boolean(complete) }));
}

/** The id of the world that is or was here, if marking it was ever finished. */
async function findWorld(redis: OpenRedis): Promise<{ id: string; isLost: boolean } | undefined> {
  const marks = await readMarks(redis);
  const known = marks.find(({ isComplete }) => isComplete) ?? marks.find(({ id }) => id?.startsWith(LOST));
  const id = known?.id?.replace(LOST, '');
  if (!id) return undefined;
  const differs = (mark: Mark): boolean => mark.id !== id;
  // Twice, since another server may have been marking a new world during the first reading.
  return { id, isLost: marks.some(differs) && (await readMarks(redis)).some(differs) };
}

async function mark(
  { connection }: OpenRedis,
  partition: Partition,
  id: string,
  { replaces = false, isComplete = false } = {},
): Promise<string> {
  const input = JSON.stringify([id, replaces, isComplete]);
  return (await connection.run('mark', [partition.mark], input, UNHURRIED_MS)) as string;
}

/** The world's id, if it has one yet. Throws if any part of the world is known to be lost. */
export async function expectNoLoss(redis: OpenRedis): Promise<string | undefined> {
  const world = await findWorld(redis);
  if (world?.isLost) throw worldLost(redis.connection.description);
  return world?.id;
}

/** Gives a world its id. Servers that do so at the same moment get the same. */
export async function markWorld(redis: OpenRedis): Promise<string> {
  const { partitions } = redis.keyspace;
  const id = await mark(redis, partitions[0] as Partition, randomId());
  for (const isComplete of [false, true])
    await Promise.all(partitions.map((partition) => mark(redis, partition, id, { isComplete })));
  return id;
}

/** Makes whatever Redis now holds the world, for running servers too. Resolves to false if nothing was lost. */
export async function forgetLoss(redis: OpenRedis): Promise<boolean> {
  const world = await findWorld(redis);
  if (!world?.isLost) return false;
  await recordFormat(redis);
  const how = { replaces: true, isComplete: true };
  await Promise.all(redis.keyspace.partitions.map((partition) => mark(redis, partition, world.id, how)));
  return true;
}
