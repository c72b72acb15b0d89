import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CreatePlayerDocument, MeDocument, MoveDocument } from '../../../src/client/generated.ts';
import { Keyspace } from '../../../src/store/redis/keys.ts';
import { ready, rules, statusOf, step, stepsTaken } from '../../engine/rig.ts';
import { runCli } from '../../support/process.ts';
import { programs } from '../../support/programs.ts';
import { startRedis, type TestRedis } from '../../support/redis.ts';
import { startCluster } from '../../support/redis-cluster.ts';
import { cutOff } from '../../support/redis-replica.ts';
import { startSentinel } from '../../support/redis-sentinel.ts';
import { World } from '../../support/world.ts';
import {
  commitOf,
  expectWorking,
  forThisTest,
  open,
  part,
  refusalOf,
  UNAVAILABLE,
  write,
} from '../support.ts';

const LOST = /has lost the world.*tallgrass restore.*tallgrass accept-loss/;
const keyspace = new Keyspace('tallgrass:', 0);

async function givenWorld(env = {}) {
  const world = await forThisTest(new World('redis', { rules, env }).start());
  const player = await world.newPlayer();
  await step(player);
  return { world, player, redis: world.redis as TestRedis };
}

const lostPartitions = (world: World) => expect.poll(() => world.metric('tallgrass_partitions_lost'));
const errorsOf = (world: World) => world.logs.filter(({ level }) => level === 'error').map(({ msg }) => msg);

describe.skipIf(!programs.redis)('when Redis has lost the world', () => {
  test('to a FLUSHALL, nothing is served or begun, and a restore brings it back', async () => {
    const { world, player, redis } = await givenWorld();
    const file = join(world.folder, 'world.backup');
    expect(await runCli(['backup', file], world.env)).toMatchObject({ code: 0 });

    await redis.command('FLUSHALL');

    // UNAUTHENTICATED would make a client drop the token, which is all that a guest has.
    expect(await player.errorCode(MeDocument)).toBe('UNAVAILABLE');
    expect(await world.api.errorCode(CreatePlayerDocument, { name: 'New' })).toBe('UNAVAILABLE');
    const { store } = world.game;
    for (const total of [() => store.readCounters(), () => store.countIndex('any')])
      await expect(total()).rejects.toMatchObject(UNAVAILABLE);
    const readiness = await fetch(`${world.url}/readyz`);
    expect([readiness.status, await readiness.text()]).toEqual([
      503,
      expect.stringMatching(/lost the world/),
    ]);
    await lostPartitions(world).toBe(16);
    expect(errorsOf(world)).toEqual([expect.stringMatching(LOST)]);

    await world.stopNodes();
    expect(await refusalOf(world.env)).toMatch(LOST);
    expect(await runCli(['backup', file], world.env)).toMatchObject({ code: 1 });
    expect(await runCli(['restore', file], world.env)).toMatchObject({ code: 0 });
    await world.addNode();
    expect(await step(player.via(world))).toBe(2);
  });

  test('to a restart, an idle server notices, and resumes once Redis has its file again', async () => {
    const { world, player, redis } = await givenWorld();
    const [snapshot, copy] = [join(redis.dir, 'dump.rdb'), join(world.folder, 'dump.rdb')];
    await redis.command('SAVE');
    copyFileSync(snapshot, copy);
    rmSync(snapshot);

    await redis.restart();
    await lostPartitions(world).toBe(16);

    copyFileSync(copy, snapshot);
    await redis.restart();
    await lostPartitions(world).toBe(0);
    expect(await stepsTaken(player)).toBe(1);
  });

  test('to a failover to an empty replica, the operator can accept that', async () => {
    const { env, replica, sentinel } = await forThisTest(startSentinel());
    await cutOff(replica);
    const { world, player } = await givenWorld(env);
    expect((await runCli(['accept-loss'], world.env)).stdout).toMatch(/^No loss is recorded/);

    await sentinel.command('SENTINEL', 'FAILOVER', 'game');
    await lostPartitions(world).toBe(16);

    expect(await runCli(['accept-loss'], world.env)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/go on/),
    });
    await ready(world);
    expect(await player.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
    expect(await step(await world.newPlayer())).toBe(1);
    expect(await replica.command('EXISTS', 'tallgrass:format')).toBe(1);
  });

  test('and another has begun, a server of the first stays out of it', async () => {
    const redis = await forThisTest(startRedis());
    const first = await open({ REDIS_URL: redis.url });
    await redis.command('FLUSHALL');
    const second = await open({ REDIS_URL: redis.url });
    await expect(first.commit(commitOf('a', []))).rejects.toMatchObject(UNAVAILABLE);
    await expectWorking(second);
  });
});

describe.skipIf(!programs.redis)('a world gets its id', () => {
  test('once, when many servers start at the same moment', async () => {
    const { url } = await forThisTest(startRedis());
    const stores = await Promise.all(Array.from({ length: 8 }, () => open({ REDIS_URL: url })));
    await Promise.all(stores.map((store, i) => write(store, `a${i}`, [])));
  });

  test('on a full Redis too, if it was stored without one', async () => {
    const { url, command } = await forThisTest(startRedis());
    await write(await open({ REDIS_URL: url }), 'a', [part('p', 'kept')]);
    await command('DEL', ...keyspace.partitions.map(({ mark }) => mark));
    await command('CONFIG', 'SET', 'maxmemory', 1);
    expect((await (await open({ REDIS_URL: url })).read('a', {})).parts.get('p')).toBe('kept');
  });
});

describe.skipIf(!programs.redis)("when one of a cluster's masters", () => {
  test('is down, and then back empty, servers stay ready and the other players play on', async () => {
    const cluster = await forThisTest(startCluster());
    const coverage = async () =>
      (await (await open(cluster.env)).warnings()).filter((w) => /full-coverage/.test(w));
    const [warning] = await coverage();
    for (const node of cluster.nodes)
      await node.command(...(/"(CONFIG SET .*?)"/.exec(warning)[1].split(' ') as [string]));
    expect(await coverage()).toEqual([]);

    const world = await forThisTest(new World('redis', { rules, env: cluster.env }).start());
    const [doomed] = cluster.nodes;
    const byMaster = new Map();
    while (byMaster.size < 3) {
      const player = await world.newPlayer();
      const slot = await doomed.command('CLUSTER', 'KEYSLOT', keyspace.of(`player:${player.id}`).base);
      byMaster.set(await cluster.ownerOf(Number(slot)), player);
    }
    const moves = () =>
      Promise.all(
        cluster.nodes.map((node) => byMaster.get(node).errorCode(MoveDocument, { direction: 'RIGHT' })),
      );
    for (const node of cluster.nodes) await node.command('CONFIG', 'SET', 'cluster-node-timeout', 1000);

    await doomed.kill();
    await expect.poll(() => cluster.nodes[1].command('CLUSTER', 'NODES')).toMatch(/master,fail /);

    await expect.poll(() => statusOf(world, '/readyz')).toBe(200);
    await expect.poll(moves).toEqual(['UNAVAILABLE', undefined, undefined]);
    await expect.poll(() => world.metric('tallgrass_partitions_away')).toBe(5);
    expect(world.logs).toContainEqual(
      expect.objectContaining({ msg: expect.stringMatching(/^Some masters/) }),
    );

    await doomed.restart();
    await lostPartitions(world).toBe(5);
    await expect.poll(moves).toEqual(['UNAVAILABLE', undefined, undefined]);
    expect(await statusOf(world, '/readyz')).toBe(200);
    expect(await refusalOf(cluster.env)).toMatch(LOST);
    expect(await runCli(['backup', join(world.folder, 'backup')], world.env)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(LOST),
    });

    await runCli(['accept-loss'], world.env);
    await expect.poll(moves).toEqual(['UNAUTHENTICATED', undefined, undefined]);
  });
});
