import { beforeEach, expect, test } from 'vitest';
import {
  DeletePlayerDocument,
  LiveGuildBoardDocument,
  LivePeriodBoardDocument,
  PeriodBoardDocument,
} from '../../../src/client/generated.ts';
import { boardIndex } from '../../../src/core/boards/standings.ts';
import { DAY } from '../../../src/kernel/clock.ts';
import { onEachStore } from '../../support/world.ts';
import { ADMIN_KEY, operatorOf } from '../admin/operator.ts';
import { goalsOf } from '../goals/goals-api.ts';
import { boardOf, checkIn, guildOf, lines } from '../guilds/guildmates.ts';

onEachStore('boards by period', { testClock: true, env: { ADMIN_KEY } }, (world) => {
  // Each test has a year of its own, in which the first of June is a Monday.
  const years = [2026, 2037, 2043, 2048, 2054, 2065, 2071];
  let year = 0;
  const at = (time) => world.advance(Date.parse(`${year}-${time}Z`) - world.game.clock());
  beforeEach(() => {
    year = years.shift();
    at('06-01T12:00');
  });
  const board = (variables) =>
    world.api.get(PeriodBoardDocument, { metric: 'POINTS_EARNED', period: 'DAY', ...variables });
  const earn = async (player, points, args = {}) => {
    const goals = goalsOf(player);
    return (await goals.record(await goals.create('ETERNAL', { points }), args)).record;
  };

  test('a record counts in the periods of its own day, until it is undone', async () => {
    const ann = await world.newPlayer({ name: 'Ann' });
    await earn(ann, 1);
    const sunday = await earn(ann, 20, { occurredAt: `${year}-05-31T12:00:00Z` });
    await earn(ann, 300, { occurredAt: `${year}-05-01T12:00:00Z` });
    const shown = async (period, previous) => {
      const page = await board({ period, previous });
      return [page.from?.slice(5), page.to?.slice(5), ...lines(page)].join(' ');
    };
    expect(
      await Promise.all(
        ['DAY', 'WEEK', 'MONTH'].flatMap((period) => [shown(period, false), shown(period, true)]),
      ),
    ).toEqual([
      '06-01 06-01 1 Ann 1',
      '05-31 05-31 1 Ann 20',
      '06-01 06-07 1 Ann 1',
      '05-25 05-31 1 Ann 20',
      '06-01 06-30 1 Ann 1',
      '05-01 05-31 1 Ann 320',
    ]);
    await goalsOf(ann).undo(sunday);
    expect([await shown('WEEK', true), await shown('MONTH', true), await shown('ALL_TIME', false)]).toEqual([
      '05-25 05-31',
      '05-01 05-31 1 Ann 300',
      '  1 Ann 301',
    ]);
  });

  test("a guild's periods go by its zone, and one is freed once it is nobody's previous one", async () => {
    const { guild, members } = await guildOf(world, ['Ann'], { timeZone: 'Etc/GMT+12' });
    await checkIn(members[0]);
    const sizes = () =>
      Promise.all(
        ['DAY', 'WEEK', 'MONTH'].map((period) =>
          world.game.indexes.count(boardIndex(`CHECK_INS/${period}/${year}-06-01`)),
        ),
      );
    await world.runFor(2 * DAY - 60_000);
    expect(lines(await boardOf(members[0], guild, { period: 'DAY', previous: true }))).toEqual(['1 Ann 1']);
    expect(lines(await board({ metric: 'CHECK_INS', previous: true }))).toEqual([]);
    for (const [days, left] of [
      [1, [0, 1, 1]],
      [12, [0, 0, 1]],
      [47, [0, 0, 0]],
    ] as const) {
      await world.runFor(days * DAY);
      expect(await sizes()).toEqual(left);
    }
    expect(await world.game.store.readTasks(`player:${members[0].id}`, 'tallgrass.expire', 1)).toEqual([]);
    expect(lines(await boardOf(members[0], guild, { period: 'ALL_TIME' }))).toEqual(['1 Ann 1']);
  });

  test('a page around any player is that part of the whole board, ties included', async () => {
    for (const points of [9, 7, 7, 7, 7, 5, 4, 4, 2, 1, 1]) await earn(await world.newPlayer(), points);
    const { rows } = await board({});
    for (const first of [1, 2, 3, 6, 20]) {
      for (const [place, { player }] of rows.entries()) {
        const from = Math.max(0, Math.min(place - Math.floor((first - 1) / 2), rows.length - first));
        expect((await board({ around: player.id, first })).rows).toEqual(rows.slice(from, from + first));
      }
    }
    expect((await board({ around: 'nobody at all', first: 2 })).rows).toEqual(rows.slice(0, 2));
    expect((await board({ around: rows[3].player.id, first: 0 })).rows).toEqual([]);
  });

  test('a ban, a cleared standing and a deletion reach every period', async () => {
    const ann = await world.newPlayer({ name: 'Ann' });
    await earn(ann, 5);
    const operate = (name, more = '') =>
      operatorOf(world).get(`mutation { ${name}(playerId: "${ann.id}" ${more}) { __typename } }`);
    const shown = async () => lines(await board({ period: 'WEEK', around: ann.id }));
    await operate('adminBanPlayer');
    expect(await shown()).toEqual([]);
    await operate('adminUnbanPlayer');
    expect(await shown()).toEqual(['1 Ann 5']);
    await operate('adminClearStanding', 'metric: POINTS_EARNED');
    await earn(ann, 2);
    expect(await shown()).toEqual(['1 Ann 2']);
    await ann.get(DeletePlayerDocument);
    expect(await shown()).toEqual([]);
  });

  test("live boards follow play, and turn to the next period; a guild's has only its members", async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob']);
    const variables = { metric: 'CHECK_INS', period: 'DAY' } as const;
    const feeds = [
      world.api.subscribe(LivePeriodBoardDocument, variables),
      members[0].subscribe(LiveGuildBoardDocument, { guildId: guild.id, ...variables }),
    ];
    await checkIn(await world.newPlayer({ name: 'Out' }), 3);
    await checkIn(members[1], 2);
    await feeds[0].until((all) => all.length > 0 && lines(all.at(-1)).join() === '1 Out 3,2 Bob 2');
    await feeds[1].until((all) => all.length > 0 && lines(all.at(-1)).join() === '1 Bob 2');
    at('06-02T00:00');
    for (const feed of feeds) {
      expect((await feed.until((all) => all.at(-1).from === `${year}-06-02`)).at(-1).rows).toEqual([]);
      feed.close();
    }
  });

  test('a period that a board does not have is refused by name', async () => {
    await expect(board({ metric: 'DUEL_RATING' })).rejects.toThrow(/BAD_USER_INPUT.*period/);
    await expect(board({ period: 'ALL_TIME', previous: true })).rejects.toThrow(/BAD_USER_INPUT.*previous/);
  });
});
