import { once } from 'node:events';
import { describe, expect, onTestFinished } from 'vitest';
import {
  BattleTurnsDocument,
  FleeDocument,
  MoveDocument,
  PlayerEventsDocument,
} from '../../src/client/generated.ts';
import { playerEvents } from '../../src/core/players/events.ts';
import { channels, listening, range, ready, statusOf, step, test } from '../engine/rig.ts';
import { ok, textOf } from '../support/api.ts';
import { startProxy } from '../support/tcp-proxy.ts';

async function held({ world, redis }, node = world) {
  const metrics = await (await fetch(`${node.url}/metrics`)).text();
  const gauge = (name) => Number(new RegExp(`^tallgrass_${name} (\\d+)`, 'm').exec(metrics)?.[1]);
  return {
    subscriptions: gauge('subscriptions'),
    feeds: gauge('feeds'),
    channels: (await channels(redis)).length,
  };
}

const NOTHING = { subscriptions: 0, feeds: 0, channels: 0 };
// A player's events share one channel, and the watch on their session has another.
const THREE_READERS = { subscriptions: 3, feeds: 1, channels: 2 };

describe('listeners and Redis subscriptions are back where they were after', () => {
  for (const transport of ['ws', 'sse']) {
    const subscribeThrice = (player) =>
      range(1, 3).map(() => player.subscribe(PlayerEventsDocument, {}, transport));

    test(`${transport} clients unsubscribe`, async ({ rig }) => {
      const feeds = subscribeThrice(rig.player);
      await expect.poll(() => held(rig)).toEqual(THREE_READERS);

      for (const feed of feeds) feed.close();

      await expect.poll(() => held(rig)).toEqual(NOTHING);
    });

    test(`${transport} connections break`, async ({ rig }) => {
      const network = await startProxy(Number(new URL(rig.world.url).port));
      onTestFinished(() => network.stop());
      subscribeThrice(rig.player.via({ url: `http://127.0.0.1:${network.port}` }));
      await expect.poll(() => held(rig)).toEqual(THREE_READERS);

      network.cut();

      await expect.poll(() => held(rig)).toEqual(NOTHING);
    });

    test(`a watched battle ends, or a resume point is refused, over ${transport}`, async ({ rig }) => {
      const { player } = rig;
      const battleId = ok(await player.get(MoveDocument, { direction: 'DOWN' })).battle?.id ?? '';
      const turns = player.subscribe(BattleTurnsDocument, { battleId }, transport);
      await turns.take(1);

      await player.subscribe(PlayerEventsDocument, { after: 99 }, transport).ended;
      await player.get(FleeDocument);

      await expect.poll(() => held(rig)).toEqual(NOTHING);
    });
  }

  test('a socket dies while its subscriptions are still starting', async ({ rig }) => {
    const { player, redis } = rig;
    const client = player.socket({ lazy: false, onNonLazyError: () => {} });
    const socket = await new Promise<import('ws').WebSocket>((resolve) =>
      client.on('connected', resolve as never),
    );
    const payload = { query: textOf(PlayerEventsDocument) };

    redis.freeze();
    for (const id of ['1', '2', '3']) socket.send(JSON.stringify({ id, type: 'subscribe', payload }));
    socket.send(JSON.stringify({ id: '1', type: 'complete' }));
    socket.ping();
    await once(socket, 'pong');
    socket.terminate();
    await statusOf(rig.world, '/healthz');
    redis.thaw();

    // Later trips to Redis than any that the subscriptions make.
    await step(player);
    await step(player);
    await expect.poll(() => held(rig)).toEqual(NOTHING);
  });

  test('clients leave while Redis is away', async ({ rig }) => {
    const { player, far, proxy, redis } = rig;
    const feed = player.via(far).subscribe(PlayerEventsDocument);
    await listening(redis);

    proxy.refuse();
    feed.close();
    await expect.poll(() => held(rig, far)).toEqual(NOTHING);
    proxy.restore();

    await ready(far);
    player.via(far).subscribe(PlayerEventsDocument);
    await expect.poll(() => held(rig, far)).toEqual({ subscriptions: 1, feeds: 1, channels: 2 });
  });

  test('a feed is opened and never read', async ({ rig }) => {
    await rig.world.game.feeds.follow(`player:${rig.player.id}`, playerEvents, 0);
    expect(await held(rig)).toEqual(NOTHING);
  });
});
