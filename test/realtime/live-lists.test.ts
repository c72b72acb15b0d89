import { describe, expect } from 'vitest';
import { channels, range, test } from '../engine/rig.ts';

const STATS = 'subscription { worldStats { players } }';

describe('a live list', () => {
  test('is UNAVAILABLE to a newcomer while Redis is away, and catches up for those who watched', async ({
    rig,
  }) => {
    const { world, far, proxy, player } = rig;
    const watcher = player.via(far).subscribe(STATS);
    await watcher.take(1);

    proxy.refuse();
    await world.newPlayer();
    const newcomer = world.api
      .via(far)
      .subscribe('subscription { leaderboard(metric: DUEL_RATING) { metric } }');

    expect(await newcomer.ended).toMatchObject([{ extensions: { code: 'UNAVAILABLE' } }]);
    proxy.restore();
    expect(await watcher.take(2)).toEqual([{ players: 1 }, { players: 2 }]);
  });

  test('and the world feed are held once on a node, and only while someone watches', async ({ rig }) => {
    const { world, redis } = rig;
    const feeds = range(1, 3).flatMap(() =>
      [STATS, 'subscription { worldEvents { id } }'].map((query) => world.api.subscribe(query)),
    );
    await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(6);
    expect(await world.metric('tallgrass_feeds')).toBe(2);
    await expect.poll(() => channels(redis)).not.toEqual([]);

    for (const feed of feeds) feed.close();

    await expect.poll(() => world.metric('tallgrass_feeds')).toBe(0);
    await expect.poll(() => channels(redis)).toEqual([]);
  });
});
