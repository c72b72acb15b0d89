import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { unavailable } from '../../../src/kernel/errors.ts';
import { openStore } from '../../../src/store/open.ts';
import { PackScheduler } from '../../../src/store/redis/pack-scheduler.ts';
import { readStoreSettings } from '../../../src/store/settings.ts';
import { addEvents } from '../../engine/rig.ts';
import { programs } from '../../support/programs.ts';
import { startRedis } from '../../support/redis.ts';
import { World } from '../../support/world.ts';
import { documentedRules, forThisTest, open, part, put, silent, write } from '../support.ts';
import { ageBait, before, inside, packOnlyOnRequest, rowsOf } from './support.ts';

const FORMAT_1 = JSON.stringify({ version: 1, partitions: 16 });
const UPGRADING = { version: 2, partitions: 16, upgrading: true };
const NAMES = Array.from({ length: 6 }, (_, i) => `a:${i}`);

beforeEach(packOnlyOnRequest);
afterEach(() => void vi.restoreAllMocks());

/** Format 1 is format 2 with nothing packed. Each aggregate takes two steps to pack. */
async function worldOfFormat1() {
  const server = await forThisTest(startRedis());
  await server.command('ACL', 'SETUSER', 'game', 'on', '>secret', ...documentedRules());
  const env = { REDIS_URL: server.url.replace('//', '//game:secret@') };
  const store = await open(env);
  const items = Array.from({ length: 1200 }, (_, i) => put('c', `k${i}`, `item ${i}`));
  for (const name of NAMES) await write(store, name, [part('p', name), ...items]);
  await store.close();
  const redis = await inside(env);
  await redis.call('set', redis.keyspace.format, FORMAT_1);
  const packed = async () => (await Promise.all(NAMES.map(redis.blocksOf))).filter(Boolean).length;
  return { server, env, redis, packed };
}

describe.skipIf(!programs.redis)('the upgrade of a world on Redis', () => {
  test('loses nothing when its server dies in the middle of an aggregate, and another finishes it', async () => {
    const { server, env, redis, packed } = await worldOfFormat1();
    const rows = await rowsOf(env);
    await ageBait(server);
    let steps = 0;
    before('pack', () => ++steps === 6 && new Promise(() => {}));
    const first = await open(env);
    await expect.poll(() => steps).toBe(6);
    await first.close();
    expect([await packed(), await redis.format()]).toEqual([3, UPGRADING]);
    expect(await rowsOf(env)).toEqual(rows);

    const { upgrade: lease } = redis.keyspace.of('');
    expect(await redis.call('pttl', lease)).toBeGreaterThan(0);
    await redis.call('pexpire', lease, 0);
    const second = await open(env);
    await expect.poll(redis.format).toEqual({ version: 2, partitions: 16 });
    await expect.poll(redis.bait).toBeNull();
    expect([await packed(), second.shared.hasOlderServers()]).toEqual([NAMES.length, false]);
    expect(await rowsOf(env)).toEqual(rows);
  });

  test('neither slices nor packs a large commit while older servers may run', async () => {
    const { env, redis } = await worldOfFormat1();
    vi.restoreAllMocks();
    const world = await forThisTest(new World('redis', { env }).start());
    const player = await world.newPlayer();
    const commit = vi.spyOn(world.game.store, 'commit');
    const grew = vi.spyOn(PackScheduler.prototype, 'grew');
    await addEvents(world.game, player, 2500);
    expect(commit.mock.calls.filter(([{ aggregate }]) => aggregate.endsWith(player.id))).toHaveLength(1);
    expect(grew).not.toHaveBeenCalled();
    expect(await redis.format()).toEqual(UPGRADING);
  });

  test('does not take an outage of Redis for the silence of older servers', async () => {
    const { env, packed } = await worldOfFormat1();
    let [looks, aheadMs] = [0, 0];
    before('bait', ([isWanted]) => {
      if (!isWanted || ++looks !== 2) return;
      aheadMs = 61_000;
      throw unavailable(new Error('Redis is away for a minute.'));
    });
    const store = await openStore({ ...readStoreSettings(env), aheadMs: () => aheadMs }, silent);
    onTestFinished(() => store.close());
    await expect.poll(async () => looks > 3 || (await packed()) > 0).toBe(true);
    expect([await packed(), store.shared.hasOlderServers()]).toEqual([0, true]);
  });

  test('goes on waiting for older servers if a failover loses its beginning', async () => {
    const { env, redis } = await worldOfFormat1();
    const store = await open(env);
    await redis.call('set', redis.keyspace.format, FORMAT_1);
    await expect.poll(redis.format).toEqual(UPGRADING);
    expect(store.shared.hasOlderServers()).toBe(true);
  });
});
