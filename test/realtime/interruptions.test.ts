import { describe } from 'vitest';
import {
  BattleTurnsDocument,
  FleeDocument,
  MoveDocument,
  PlayerEventsDocument,
} from '../../src/client/generated.ts';
import { listening, range, ready, sequences, step, test, walk } from '../engine/rig.ts';
import { ok } from '../support/api.ts';

const expired = [{ extensions: { code: 'EXPIRED' } }];
const pubsub = (link) => link.pubsub;

/** Subscribes through the far node, and returns once that node hears events live. */
async function watch({ player, far, redis }) {
  const feed = player.via(far).subscribe(PlayerEventsDocument, { after: 0 });
  await listening(redis);
  await step(player);
  await feed.take(1);
  return feed;
}

describe.concurrent('a feed catches up by itself, with no later event to prompt it,', () => {
  const faults = {
    'its node lost Redis': { begin: ({ proxy }) => proxy.refuse(), end: ({ proxy }) => proxy.restore() },
    'only the pub/sub connection was cut': { begin: ({ proxy }) => proxy.cut(pubsub) },
    'the pub/sub connection died silently': { begin: ({ proxy }) => proxy.silence(pubsub) },
    'every connection died silently': { begin: ({ proxy }) => proxy.silence() },
    'messages were lost on a healthy connection': {
      begin: ({ redis }) => redis.command('ACL', 'SETUSER', 'default', '-spublish'),
      end: ({ redis }) => redis.command('ACL', 'SETUSER', 'default', '+spublish'),
    },
  };

  for (const [name, fault] of Object.entries(faults)) {
    test(`after ${name}`, async ({ rig, expect }) => {
      const { player, far } = rig;
      const events = await watch(rig);
      const battleId = ok(await player.get(MoveDocument, { direction: 'DOWN' })).battle?.id ?? '';
      const turns = player.via(far).subscribe(BattleTurnsDocument, { battleId }, 'sse');
      await Promise.all([turns.take(1), events.take(3)]);

      await fault.begin(rig);
      await player.get(FleeDocument);
      if ('end' in fault) await fault.end(rig);

      await events.take(4);
      expect(await turns.ended).toBeUndefined();
      expect(turns.events.map(({ number }) => number)).toEqual([1, 2]);
      await player.get(MoveDocument, { direction: 'UP' });
      expect(sequences(await events.take(5))).toEqual(range(1, 5));
    });
  }

  test('after Redis was killed and came back with its data', async ({ rig, expect }) => {
    const { world, redis, player, proxy } = rig;
    const feed = await watch(rig);
    proxy.silence(pubsub);
    await walk(player, 2);
    await redis.command('SAVE');

    await redis.restart();

    await feed.take(3);
    await ready(world);
    await step(player);
    expect(sequences(await feed.take(4))).toEqual(range(1, 4));
  });
});

// Starting again from an older snapshot leaves Redis just as promoting a replica that lagged does.
describe.concurrent('when Redis loses events that a feed has delivered, the feed ends with EXPIRED', () => {
  for (const [name, replayed] of Object.entries({ shorter: 0, 'as long': 2, longer: 4 })) {
    test(`if the new log is ${name}`, async ({ rig, expect }) => {
      const { world, redis, player, proxy, far } = rig;
      const feed = await watch(rig);
      await redis.command('SAVE');
      await walk(player, 2);
      await feed.take(3);

      proxy.refuse();
      await redis.restart();
      await ready(world);
      await walk(player, replayed);
      proxy.restore();

      expect(await feed.ended).toMatchObject(expired);
      expect(sequences(feed.events)).toEqual([1, 2, 3]);
      await ready(far);
      const afresh = player.via(far).subscribe(PlayerEventsDocument, { after: 1 });
      await step(player);
      expect(sequences(await afresh.take(replayed + 1))).toEqual(range(2, replayed + 2));
    });
  }

  test('if it had read them from the log before its node heard of them', async ({ rig, expect }) => {
    const { world, redis, player, proxy, far } = rig;
    const behind = await watch(rig);
    await redis.command('SAVE');
    proxy.silence(pubsub);
    await walk(player, 2);
    const ahead = player.via(far).subscribe(PlayerEventsDocument, { after: 0 });
    await ahead.take(3);

    await redis.restart();
    await ready(world);
    await step(player, 'new');

    expect(await ahead.ended).toMatchObject(expired);
    // On a slow machine the other may have caught up with the lost events too.
    const [, second] = await behind.take(2);
    if (second.idempotencyKey !== 'new') expect(await behind.ended).toMatchObject(expired);
  });
});
