import { describe, expect, test as plainTest } from 'vitest';
import {
  BattleTurnsDocument,
  FleeDocument,
  MoveDocument,
  PlayerEventsDocument,
} from '../../src/client/generated.ts';
import { playerEvents } from '../../src/core/players/events.ts';
import { addEvents, range, rules, sequences, step, test, walk } from '../engine/rig.ts';
import { ok } from '../support/api.ts';
import { onEachStore } from '../support/world.ts';

const expired = [{ extensions: { code: 'EXPIRED' } }];

onEachStore('a feed', { rules }, (world) => {
  describe.each(['ws', 'sse'])('over %s', (transport) => {
    plainTest(
      'gives the stored events after its resume point, over several pages, then live ones',
      async () => {
        const player = await world.newPlayer();
        await addEvents(world.game, player, 350);
        const feed = player.subscribe(PlayerEventsDocument, { after: 20 }, transport);
        await feed.take(330);

        await walk(player, 2);

        expect(sequences(await feed.take(332))).toEqual(range(21, 352));
        feed.close();
      },
    );

    plainTest('is EXPIRED from before the last 1,000 events, and whole from the oldest of them', async () => {
      const player = await world.newPlayer();
      await addEvents(world.game, player, 1005);

      const [tooOld, oldest] = [4, 5].map((after) =>
        player.subscribe(PlayerEventsDocument, { after }, transport),
      );

      expect(await tooOld.ended).toMatchObject(expired);
      expect(tooOld.events).toEqual([]);
      expect(sequences(await oldest.take(1000))).toEqual(range(6, 1005));
      oldest.close();
    });

    plainTest('is EXPIRED from ahead of the log', async () => {
      const player = await world.newPlayer();
      const battleId = ok(await player.get(MoveDocument, { direction: 'DOWN' })).battle?.id ?? '';

      const events = player.subscribe(PlayerEventsDocument, { after: 3 }, transport);
      const turns = world.api.subscribe(BattleTurnsDocument, { battleId, afterTurn: 2 }, transport);

      expect([await events.ended, await turns.ended]).toMatchObject([expired, expired]);
    });

    plainTest(
      'of a finished battle replays what is left and completes, even if that is nothing',
      async () => {
        const player = await world.newPlayer();
        const battleId = ok(await player.get(MoveDocument, { direction: 'DOWN' })).battle?.id ?? '';
        await player.get(FleeDocument);

        const feeds = [0, 1, 2].map((afterTurn) =>
          world.api.subscribe(BattleTurnsDocument, { battleId, afterTurn }, transport),
        );

        expect(await Promise.all(feeds.map(({ ended }) => ended))).toEqual([undefined, undefined, undefined]);
        expect(feeds.map(({ events }) => events.map(({ number }) => number))).toEqual([[1, 2], [2], []]);
      },
    );
  });

  plainTest('gives all of a burst that is longer than a node remembers', async () => {
    const player = await world.newPlayer();
    await step(player);
    const feed = player.subscribe(PlayerEventsDocument, { after: 0 });
    await feed.take(1);

    await addEvents(world.game, player, 900);

    expect(sequences(await feed.take(901))).toEqual(range(1, 901));
    feed.close();
  });

  plainTest('ends with EXPIRED, and skips nothing, when its reader falls behind what is kept', async () => {
    const player = await world.newPlayer();
    await step(player);
    const feed = await world.game.feeds.follow(`player:${player.id}`, playerEvents, 0);

    await addEvents(world.game, player, 1001);

    await expect(feed.next()).resolves.toMatchObject({ value: { sequence: 1 } });
    await expect(feed.next()).rejects.toMatchObject(expired[0]);
  });
});

test('subscribers that join on any node during play all get each event once and in order', async ({
  rig,
}) => {
  const { world, far, player } = rig;
  const join = (i) => {
    const after = Math.floor(i / 2) * 10;
    const via = player.via(i % 2 ? world : far);
    return { after, feed: via.subscribe(PlayerEventsDocument, { after }, i % 3 ? 'ws' : 'sse') };
  };
  const readers = [join(0)];

  for (const i of range(1, 29)) {
    readers.push(join(i));
    await Promise.all([walk(player, 5), walk(player.via(far), 5)]);
  }

  const whole = await readers[0].feed.take(290);
  expect(sequences(whole)).toEqual(range(1, 290));
  for (const { after, feed } of readers) expect(await feed.take(290 - after)).toEqual(whole.slice(after));
});
