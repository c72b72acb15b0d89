import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { LeaderboardDocument, LiveLeaderboardDocument } from '../../../src/client/generated.ts';
import { readBoard } from '../../../src/index.ts';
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

  test('50 aliases of any size share one reading', async () => {
    const readIndex = vi.spyOn(world.game.store, 'readIndex');
    const read = vi.spyOn(world.game.store, 'read');
    const sizes = Array.from({ length: 50 }, (_, index) => index + 1);
    const fields = sizes.map(
      (first) => `a${first}: leaderboard(metric: ${metric}, first: ${first}) { rows { rank } }`,
    );

    const { data } = await world.api.raw(`{ ${fields.join(' ')} }`);

    expect(Object.values(data).map(({ rows }) => rows.length)).toEqual(
      sizes.map((size) => Math.min(size, 30)),
    );
    expect([readIndex.mock.calls.length, read.mock.calls.length]).toEqual([1, 30]);
  });

  test('those who ask during a reading share the next, which has what was acknowledged before they asked', async () => {
    const { store } = world.game;
    const player = await world.newPlayer({ name: 'Fresh' });
    const original = store.readIndex.bind(store);
    let finish: (() => void) | undefined;
    const readIndex = vi.spyOn(store, 'readIndex').mockImplementationOnce(async (...page) => {
      const entries = await original(...page);
      await new Promise<void>((resolve) => {
        finish = resolve;
      });
      return entries;
    });
    const board = world.game.registry.all('board').find(({ name }) => name === metric);
    const topRows = async (size) => (await readBoard(world.game, { board, size })).rows;
    const early = topRows(1);
    await expect.poll(() => finish).toBeDefined();

    await earn(player, 31);
    const late = [1, 2, 3].map((size) => topRows(size));
    finish();

    expect((await early)[0].value).toBe(30);
    expect((await Promise.all(late)).map((rows) => rows.map(({ value }) => value))).toEqual([
      [31],
      [31, 30],
      [31, 30, 29],
    ]);
    expect(readIndex).toHaveBeenCalledTimes(2);
  });

  test('aliases of the lobby share one reading of its index too', async () => {
    const [readIndex, countIndex] = ['readIndex', 'countIndex'].map((call) =>
      vi.spyOn(world.game.store, call),
    );
    await world.api.get(
      `{ ${[1, 2, 3].map((first) => `a${first}: duels(status: OVER, first: ${first}) { totalCount }`)} }`,
    );
    expect([readIndex.mock.calls.length, countIndex.mock.calls.length]).toEqual([1, 1]);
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
