import { setTimeout as sleep } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { MoveDocument, PlayerEventsDocument } from '../../src/client/generated.ts';
import { range, rules, sequences, step, stepsTaken, walk } from '../engine/rig.ts';
import type { Api } from '../support/api.ts';
import { programs } from '../support/programs.ts';
import { until } from '../support/redis.ts';
import { startCluster } from '../support/redis-cluster.ts';
import { startSentinel } from '../support/redis-sentinel.ts';
import { World } from '../support/world.ts';

/** A player on one node, and their subscription on another. */
async function startPlay(servers, onTestFinished) {
  const world = new World('redis', { rules, env: servers.env });
  onTestFinished(async () => {
    await world.stop();
    await servers.stop();
  });
  await world.start();
  const other = await world.addNode();
  const player = await world.newPlayer();
  const feed = player.via(other).subscribe(PlayerEventsDocument, { after: 0 });
  await step(player, '1');
  await feed.take(1);
  return { player, feed };
}

/** The same on Sentinel, once the replica has all of it. */
async function startReplicatedPlay(onTestFinished) {
  const servers = await startSentinel();
  const play = await startPlay(servers, onTestFinished);
  await servers.master.command('SET', 'marker', 1);
  await until('the replica is in step', () => servers.replica.command('GET', 'marker'));
  return { servers, ...play };
}

/** As a client should: the same key again for as long as the answer is UNAVAILABLE. */
async function insist(player: Api, key: number) {
  for (;;) {
    const { data, errors } = await player.raw(MoveDocument, {
      direction: 'RIGHT',
      idempotencyKey: String(key),
    });
    if (!errors) return data.move.position.x;
    if (errors[0].extensions.code !== 'UNAVAILABLE') throw new Error(errors[0].message);
    await sleep(50);
  }
}

/** Walks on until `fault` is over and ten steps more, and gives the places that it was told. */
async function walkThrough(player: Api, fault: () => Promise<unknown>) {
  const places = [1];
  let last = 490;
  const happening = fault().finally(() => {
    last = Math.min(last, places.length + 10);
  });
  while (places.length < last) {
    places.push(await insist(player, places.length + 1));
    await sleep(5);
  }
  await happening;
  return places;
}

const keysOf = (events) => events.map(({ idempotencyKey }) => Number(idempotencyKey));

describe.skipIf(!programs.redis).concurrent('play with a live subscriber', () => {
  test('goes on through a Sentinel failover to a replica that was in step', async ({
    expect,
    onTestFinished,
  }) => {
    const { servers, player, feed } = await startReplicatedPlay(onTestFinished);
    await servers.master.kill();

    const places = await walkThrough(player, async () => {});

    expect(places).toEqual(range(1, 11));
    expect(keysOf(await feed.take(11))).toEqual(places);
    expect(await insist(player, 1)).toBe(1);
    expect(await stepsTaken(player)).toBe(11);
  });

  test('loses whole commands to a replica that lagged, and the subscriber is told', async ({
    expect,
    onTestFinished,
  }) => {
    const { servers, player, feed } = await startReplicatedPlay(onTestFinished);
    // The replica can no longer sign in to its master.
    await servers.replica.command('CONFIG', 'SET', 'masterauth', 'wrong');
    await servers.master.command('CLIENT', 'KILL', 'TYPE', 'replica');
    await step(player, '2');
    await walk(player, 2);
    await feed.take(4);

    await servers.master.kill();

    expect(await insist(player, 2)).toBe(2);
    expect(await feed.ended).toMatchObject([{ extensions: { code: 'EXPIRED' } }]);
    expect(sequences(feed.events)).toEqual([1, 2, 3, 4]);
    expect(await stepsTaken(player)).toBe(2);
  });

  test("goes on while the player's slot migrates round a Cluster", async ({ expect, onTestFinished }) => {
    const cluster = await startCluster();
    const { player, feed } = await startPlay(cluster, onTestFinished);
    const found = await Promise.all(
      cluster.nodes.map((node) => node.command('KEYS', `*p:player:${player.id}`)),
    );
    const slot = Number(await cluster.nodes[0].command('CLUSTER', 'KEYSLOT', String(found.flat()[0])));

    const places = await walkThrough(player, async () => {
      for (const _ of cluster.nodes) {
        await cluster.migrate(slot);
        // So that the next migration meets nodes that have followed this one.
        await feed.take(feed.events.length + 3);
      }
    });

    expect(places).toEqual(range(1, places.length));
    expect(keysOf(await feed.take(places.length))).toEqual(places);
    expect(await stepsTaken(player)).toBe(places.length);
  });
});
