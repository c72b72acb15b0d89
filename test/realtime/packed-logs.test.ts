import { expect, onTestFinished, test } from 'vitest';
import { addEvents, range, rules, sequences, walk } from '../engine/rig.ts';
import { inside } from '../store/redis/support.ts';
import { itemsOf } from '../store/support.ts';
import { onStore } from '../support/world.ts';

const EVENTS = `subscription ($after: SafeInt, $cursor: String) {
  playerEvents(after: $after, cursor: $cursor) { __typename sequence cursor at message idempotencyKey } }`;

function follow(player, variables) {
  const feed = player.subscribe(EVENTS, variables);
  onTestFinished(() => feed.close());
  return feed;
}

onStore('redis', 'a packed log', { rules }, (world) => {
  test('replays its last 1,000 events as they were live, and no more, though a block still has them', async () => {
    const [player, redis] = [await world.newPlayer(), await inside(world.env)];
    const aggregate = `player:${player.id}`;
    const feed = follow(player, { after: 0 });
    for (let round = 1; round <= 13; round++) {
      await addEvents(world.game, player, 95);
      await walk(player, 2);
      await redis.pack(aggregate);
      await feed.take(97 * round);
    }
    const live = feed.events;
    expect(sequences(live)).toEqual(range(1, 1261));
    const { length: stored } = await itemsOf(world.game.store, aggregate, 'events');
    expect(stored).toBeGreaterThan(1000);
    expect(stored).toBeLessThanOrEqual(1128);

    for (const oldest of [{ after: 261 }, { cursor: live[260].cursor }])
      expect(await follow(player, oldest).take(1000)).toEqual(live.slice(261));
    for (const tooOld of [{ after: 260 }, { cursor: live[259].cursor }, { after: 0 }]) {
      const refused = follow(player, tooOld);
      expect([await refused.ended, refused.events]).toMatchObject([
        [{ extensions: { code: 'EXPIRED' } }],
        [],
      ]);
    }
  });
});
