import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { LeaderboardDocument, LiveLeaderboardDocument } from '../../../src/client/generated.ts';
import { until } from '../../support/redis.ts';
import { onStore } from '../../support/world.ts';
import { catchOne, earn, rules } from './players.ts';
import { linesOf } from './suite.ts';

onStore('redis', 'the work behind a board', { rules }, (world) => {
  const metric = 'POINTS_EARNED';
  beforeAll(async () => {
    for (let points = 1; points <= 30; points++) await earn(await world.newPlayer(), points);
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    await until('nobody watches', async () => world.game.liveLists.size === 0);
  });

  test('it takes one reading of the index, and then asks for all the names at once', async () => {
    const { store } = world.game;
    const readIndex = vi.spyOn(store, 'readIndex');
    const read = store.read.bind(store);
    const steps: string[] = [];
    vi.spyOn(store, 'read').mockImplementation((aggregate, request) => {
      steps.push('ask');
      return read(aggregate, request).finally(() => steps.push('answer'));
    });

    expect((await world.api.get(LeaderboardDocument, { metric })).rows).toHaveLength(30);
    expect(readIndex).toHaveBeenCalledTimes(1);
    expect(steps).toEqual([...Array(30).fill('ask'), ...Array(30).fill('answer')]);
  });

  test('a burst of changes is worked out a few times a second, once for all who watch', async () => {
    const player = await world.newPlayer({ name: 'Busy' });
    const feeds = Array.from({ length: 40 }, (_, index) =>
      world.api.subscribe(LiveLeaderboardDocument, { metric, first: 1 + (index % 4) }),
    );
    await Promise.all(feeds.map((feed) => feed.take(1)));
    const readIndex = vi.spyOn(world.game.store, 'readIndex');

    const started = performance.now();
    for (let i = 0; i < 60; i++) await earn(player, 100);
    await Promise.all(feeds.map((feed) => feed.until((boards) => boards.at(-1)?.rows[0].value === 6000)));

    // A slow machine raises the allowance and the count alike.
    const allowed = 1 + Math.ceil((performance.now() - started) / 250);
    expect(readIndex.mock.calls.length).toBeLessThanOrEqual(allowed);
    for (const [index, feed] of feeds.entries()) {
      expect(feed.events.length - 1).toBeLessThanOrEqual(allowed);
      expect(feed.events.at(-1)?.rows).toHaveLength(1 + (index % 4));
      feed.close();
    }
  });

  test('a change below the rows that a watcher asked for sends them nothing', async () => {
    const top = world.api.subscribe(LiveLeaderboardDocument, { metric, first: 1 });
    const all = world.api.subscribe(LiveLeaderboardDocument, { metric, first: 200 });
    await Promise.all([top.take(1), all.take(1)]);
    const player = await world.newPlayer({ name: 'Late' });

    await earn(player, 1);
    await all.take(2);
    await earn(player, 999_999);

    expect(linesOf((await top.take(2))[1])).toEqual(['1 Late 1000000']);
    for (const feed of [top, all]) feed.close();
  });

  test('watchers who send one document for different boards each get their own', async () => {
    await catchOne(await world.newPlayer({ name: 'Catcher' }));
    const points = world.api.subscribe(LiveLeaderboardDocument, { metric });
    await points.take(1);
    const species = world.api.subscribe(LiveLeaderboardDocument, { metric: 'SPECIES_CAUGHT' });

    const [board] = await species.take(1);
    expect([board.metric, ...linesOf(board)]).toEqual(['SPECIES_CAUGHT', '1 Catcher 1']);
    for (const feed of [points, species]) feed.close();
  });

  test.each([-1, 201])('a `first` of %i is refused by name', async (first) => {
    const refusal = [{ extensions: { code: 'BAD_USER_INPUT', field: 'first' } }];
    expect((await world.api.raw(LeaderboardDocument, { metric, first })).errors).toMatchObject(refusal);
    expect(await world.api.subscribe(LiveLeaderboardDocument, { metric, first }).ended).toMatchObject(
      refusal,
    );
  });
});
