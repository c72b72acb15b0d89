import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { isUnavailable } from '../../../src/kernel/errors.ts';
import { Keyspace } from '../../../src/store/redis/keys.ts';
import type { Store } from '../../../src/store/store.ts';
import { programs } from '../../support/programs.ts';
import type { TestRedis } from '../../support/redis.ts';
import { startCluster, type TestCluster } from '../../support/redis-cluster.ts';
import { startSentinel } from '../../support/redis-sentinel.ts';
import { commitOf, type Env, forThisTest, itemsOf, listen, open, publish, put } from '../support.ts';

const keyspace = new Keyspace('tallgrass:', 0);
const CANDIDATES = Array.from({ length: 500 }, (_, i) => `a${i}`);

/** One in each partition. */
const AGGREGATES = keyspace.partitions.map(
  (partition) => CANDIDATES.find((name) => keyspace.of(name) === partition) as string,
);

const slotOf = async ({ nodes }: TestCluster, aggregate: string) =>
  Number(await nodes[0].command('CLUSTER', 'KEYSLOT', keyspace.of(aggregate).base));

/** Makes one move, however many tries that takes. */
async function move(store: Store, aggregate: string, key: string) {
  for (;;) {
    try {
      const { version } = await store.read(aggregate, { parts: [] });
      const writes = [
        put('moves', key, ''),
        { op: 'increment', collection: 'total', key: 'n', by: 1 } as const,
        publish('t', key),
        publish('world', `${aggregate}/${key}`, true),
      ];
      const receipt = { key, value: '', ttlMs: null };
      const { status } = await store.commit(commitOf(aggregate, writes, { expected: version, receipt }));
      if (status !== 'conflict') return;
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      await sleep(25);
    }
  }
}

/** Plays on every partition through `disturb`, with live subscribers, and returns the acknowledged moves now missing. */
async function underLoad(env: Env, disturb: () => Promise<unknown>) {
  const store = await open(env);
  const world = await listen(store, { name: 'world' });
  const players = await Promise.all(
    AGGREGATES.map(async (aggregate) => ({
      aggregate,
      moves: 0,
      heard: await listen(store, { aggregate, name: 't' }),
    })),
  );
  let playing = true;
  const games = players.map(async (player) => {
    while (playing) {
      await move(store, player.aggregate, String(player.moves));
      player.moves++;
      await sleep(10);
    }
  });
  const everyoneHears = async () => {
    const from = players.map(({ moves }) => moves + 5);
    const deaf = () =>
      players.filter(({ aggregate, heard }, i) => {
        const latest = heard.messages.at(-1);
        return !(Number(latest) >= from[i] && world.messages.includes(`${aggregate}/${latest}`));
      });
    await expect.poll(() => deaf().map(({ aggregate }) => aggregate), { timeout: 40_000 }).toEqual([]);
  };

  let safe: number[];
  try {
    await everyoneHears();
    safe = players.map(({ moves }) => moves);
    await everyoneHears();
    await disturb();
    await everyoneHears();
  } finally {
    playing = false;
  }
  await Promise.all(games);

  let lost = 0;
  for (const [i, { aggregate, moves }] of players.entries()) {
    const stored = (await itemsOf(store, aggregate, 'moves')).map(([key]) => Number(key));
    expect(await itemsOf(store, aggregate, 'total'), 'each move whole and once').toEqual([
      ['n', String(stored.length)],
    ]);
    expect(
      stored.filter((n) => n < safe[i]),
      'the moves made well before',
    ).toHaveLength(safe[i]);
    lost += moves - stored.length;
  }
  await expect.poll(() => players[0].heard.connections).toBeGreaterThan(1);
  await expect.poll(() => world.connections).toBeGreaterThan(1);
  return lost;
}

const promotion = (redis: TestRedis) =>
  expect.poll(() => redis.command('INFO', 'replication'), { timeout: 40_000 }).toContain('role:master');

describe.skipIf(!programs.redis)('under load, with live subscribers', { timeout: 120_000 }, () => {
  test.each(['kill', 'freeze'] as const)(
    'play goes on after a %s of the master that a sentinel watches',
    async (fault) => {
      const { env, master, replica } = await forThisTest(startSentinel());
      await underLoad(env, async () => {
        await master[fault]();
        await promotion(replica);
      });
    },
  );

  test.each(['kill', 'freeze'] as const)(
    "play goes on after a %s of one of a cluster's masters",
    async (fault) => {
      const cluster = await forThisTest(startCluster({ replicas: true }));
      const master = await cluster.ownerOf(await slotOf(cluster, AGGREGATES[0]));
      await underLoad(cluster.env, async () => {
        await master[fault]();
        await promotion(cluster.nodes[cluster.nodes.indexOf(master) + 3]);
      });
    },
  );

  test('a planned failover in a cluster loses nothing', async () => {
    const cluster = await forThisTest(startCluster({ replicas: true }));
    const lost = await underLoad(cluster.env, async () => {
      await cluster.nodes[3].command('CLUSTER', 'FAILOVER');
      await promotion(cluster.nodes[3]);
    });
    expect(lost).toBe(0);
  });

  test('moving slots loses nothing', async () => {
    const cluster = await forThisTest(startCluster());
    const lost = await underLoad(cluster.env, async () => {
      for (const i of [0, 7, 15, 0]) await cluster.migrate(await slotOf(cluster, AGGREGATES[i]));
    });
    expect(lost).toBe(0);
  });
});
