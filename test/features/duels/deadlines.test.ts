import { expect, test } from 'vitest';
import {
  ForfeitDuelDocument,
  LobbyDocument,
  MyDuelsDocument,
  WatchDuelDocument,
} from '../../../src/client/generated.ts';
import { duelAggregate } from '../../../src/features/duels/duel-store.ts';
import { DAY, MINUTE, SECOND } from '../../../src/index.ts';
import { onEachStore } from '../../support/world.ts';
import { create, duelEvents, duelist, join, ratings, replay, running, sideToAct } from './duelists.ts';

const TURN_MS = 300;
const gaps = (turns) =>
  turns.slice(1).map((turn, index) => Date.parse(turn.at) - Date.parse(turns[index].at));

async function watchToEnd(world, duel) {
  const feed = world.api.subscribe(WatchDuelDocument, { battleId: duel.id });
  expect(await feed.ended).toBeUndefined();
  return feed.events;
}

onEachStore('deadlines after an outage', { testClock: true }, (world) => {
  test('with every node down, one turn is passed when one comes back', async () => {
    const { duel } = await running(world);
    await world.stopNodes();
    world.skip(90 * SECOND);
    await world.addNode();
    await world.runFor(5 * 30 * SECOND);

    const waits = gaps(await watchToEnd(world, duel));
    expect(waits).toHaveLength(5);
    expect(Math.max(...waits)).toBeGreaterThan(90 * SECOND);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(30 * SECOND - 5);
  });
});

// In real time, since it is about nodes that race for a task.
onEachStore('deadlines', { rules: { duels: { turnSeconds: TURN_MS / 1000 } } }, (world) => {
  test('with all nodes up, each missed turn is passed once, and the third in a row loses', async () => {
    if (world.store === 'redis') await Promise.all([world.addNode(), world.addNode()]);
    const { duel, first, second } = await running(world);
    const turns = await watchToEnd(world, duel);

    expect(turns.map(({ number, duelAction }) => [number, duelAction])).toEqual(
      [1, 2, 3, 4, 5, 6].map((n) => [n, null]),
    );
    expect(turns[5]).toMatchObject({
      endReason: 'TIMEOUT',
      winningSide: 1 - sideToAct(duel),
      actorId: duel.activeFighter?.id,
    });
    expect(Math.min(...gaps(turns))).toBeGreaterThanOrEqual(TURN_MS - 5);
    await expect.poll(() => ratings(first, second)).toEqual([984, 1016]);
  });
});

onEachStore('a duel that nobody joins', { testClock: true }, (world) => {
  test('lapses with a final turn, and is gone from the store once it has been kept for its time', async () => {
    const player = await duelist(world);
    const duel = await create(player);
    const feed = world.api.subscribe(WatchDuelDocument, { battleId: duel.id });
    await world.runFor(10 * MINUTE);
    expect(await feed.take(1)).toMatchObject([{ number: 1, isFinal: true, endReason: 'LAPSED' }]);
    expect(await world.api.get(LobbyDocument, { status: 'OVER' })).toMatchObject({ totalCount: 1 });

    await world.runFor(30 * DAY);
    expect(await replay(world.api, duel)).toBeNull();
    expect(await world.api.get(LobbyDocument, { status: 'OVER' })).toMatchObject({ totalCount: 0 });
    expect(await world.game.store.read(duelAggregate(duel.id), {})).toMatchObject({ version: null });
    expect(await player.get(MyDuelsDocument)).toMatchObject({ duels: [] });
    expect((await duelEvents(player)).at(-1)).toMatchObject({ type: 'DuelEnded', endReason: 'LAPSED' });
    expect(await world.api.subscribe(WatchDuelDocument, { battleId: duel.id }).ended).toMatchObject([
      { extensions: { code: 'NOT_FOUND' } },
    ]);
  });
});

onEachStore(
  'a duel that waits for longer than it will be kept',
  { testClock: true, rules: { duels: { waitMinutes: 10_080, keptDays: 1 } } },
  (world) => {
    test('is rated for whoever joins it late', async () => {
      const [host, guest] = [await duelist(world), await duelist(world)];
      const duel = await create(host);
      await world.runFor(3 * DAY);
      await join(guest, duel);
      await guest.get(ForfeitDuelDocument, { duelId: duel.id });
      expect(await ratings(host, guest)).toEqual([1016, 984]);
    });
  },
);
