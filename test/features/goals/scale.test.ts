import { expect, onTestFinished, test, vi } from 'vitest';
import { ExportGoalsDocument } from '../../../src/client/generated.ts';
import { playerAggregate } from '../../../src/index.ts';
import { onEachStore, onStore } from '../../support/world.ts';
import { bigExport, newPlayer, refusal } from './goals-api.ts';

onEachStore('a long history', {}, (world) => {
  /** What a request asks of the store. */
  async function work(request) {
    const [read, commit] = [vi.spyOn(world.game.store, 'read'), vi.spyOn(world.game.store, 'commit')];
    onTestFinished(() => void vi.restoreAllMocks());
    await request();
    const snapshots = await Promise.all(read.mock.results.map((result) => result.value));
    const done = {
      trips: read.mock.calls.length + commit.mock.calls.length,
      itemsRead: snapshots.flatMap((snapshot) => snapshot.selected.flat()).length,
      writes: commit.mock.calls.flatMap(([{ writes }]) => writes).length,
      receipts: commit.mock.calls.map(([{ receipt }]) => receipt),
    };
    vi.restoreAllMocks();
    return done;
  }

  test('makes no more work for a record or a first page', async () => {
    const costs = [];
    for (const [goals, records] of [
      [51, 1],
      [1000, 10_000],
    ]) {
      const player = await newPlayer(world);
      await player.import(bigExport(goals, records));
      const [goal] = (await player.list()).goals.nodes;
      const { receipts, ...record } = await work(() => player.record(goal, { idempotencyKey: 'tap' }));
      expect(record.trips).toBe(2);
      expect(receipts[0].ttlMs).toBeNull();
      expect(receipts[0].value.length).toBeLessThan(100);
      costs.push({
        record,
        page: await work(() => player.list()),
        openPage: await work(() => player.list({ completed: false })),
      });
    }
    expect(costs[1]).toEqual(costs[0]);
  });

  test.each([{ weekdays: ['MONDAY'] }, { timesPerWeek: 2 }])(
    'with the schedule %j and old skips makes no more work for a record',
    async (schedule) => {
      const player = await newPlayer(world);
      const file = JSON.parse(bigExport(2, 3000));
      Object.assign(file.goals[0], { schedule, skips: ['2001-03-01', '2002-03-01'] });
      await player.import(JSON.stringify({ ...file, version: 2 }));
      const goals = (await player.list()).goals.nodes;
      // The day's first record of any goal also opens the day's boards.
      await player.record(await player.create('ETERNAL'));
      const costs = [];
      for (const goal of goals) {
        costs.push({ ...(await work(() => player.record(goal))), receipts: undefined });
      }
      expect(costs[0]).toEqual(costs[1]);
    },
  );

  test('spread over 1,000 goals is loaded in place of itself, with one event', async () => {
    const player = await newPlayer(world);
    const file = JSON.parse(bigExport(1000, 3));
    for (const goal of file.goals) goal.records = file.goals[0].records;
    await player.import(JSON.stringify(file));
    const json = await player.export('JSON');
    await player.import(json, { mode: 'REPLACE' });
    expect(await player.api.get('{ me { sequence } }')).toEqual({ sequence: 2 });
    expect(await player.export('JSON')).toBe(json);
    expect(await player.days()).toEqual({ '2001-01-01': 3000 });
  });

  test('has its calendar read twice at most, however many aliases ask for it', async () => {
    const player = await newPlayer(world);
    await player.import(bigExport(1, 300));
    const ends = Array.from({ length: 20 }, (_, index) => index + 10);
    const aliases = ends.map((to) => `to${to}: pointsByDay(from: "2001-01-02", to: "2001-01-${to}") { day }`);
    let lists: { day: string }[][];
    const { itemsRead } = await work(async () => {
      lists = Object.values(await player.api.get(`{ me { ${aliases} } }`));
    });
    expect(lists.map((days) => [days.length, days[0].day, days.at(-1).day])).toEqual(
      ends.map((to) => [to - 1, '2001-01-02', `2001-01-${to}`]),
    );
    expect(itemsRead).toBeLessThanOrEqual(2 * 30);
  });

  test('of nothing but empty goals is refused before it is parsed', async () => {
    const text = `{"format":"tallgrass-goals","version":1,"score":0,"goals":[${'{},'.repeat(600_000)}{}]}`;
    const refused = await (await newPlayer(world)).tryImport(text);
    expect(refused).toEqual(refusal('LIMIT_REACHED', 'text', 'far more values'));
  });

  test('that has lost records is exported with those that are left', async () => {
    const player = await newPlayer(world);
    await player.import(bigExport(1, 5));
    await world.game.aggregates.run(playerAggregate(player.api.id), {
      decide: (tx) => tx.write({ op: 'trim', collection: 'records/1', limit: 2 }),
    });
    expect(JSON.parse(await player.export('JSON')).goals[0].records).toHaveLength(3);
  });

  test('is exported whole, though it is read in parts', async () => {
    const player = await newPlayer(world);
    for (const records of [3, 11_000, 4]) await player.import(bigExport(2, records));
    const { goals } = JSON.parse(await player.export('JSON'));
    expect(goals.map((goal) => goal.records.length)).toEqual([3, 0, 11_000, 0, 4, 0]);
    expect(goals[2].records).toEqual(JSON.parse(bigExport(1, 11_000)).goals[0].records);
  });
});

onStore('redis', 'the longest history', {}, (world) => {
  test('is not exported as JSON once an import would refuse it, and is still saved as TEXT and CSV', {
    timeout: 180_000,
  }, async () => {
    const player = await newPlayer(world);
    await player.import(bigExport(1, 220_000));
    expect(Buffer.byteLength(await player.export('JSON'))).toBeLessThanOrEqual(2 ** 24);

    await player.import(bigExport(1, 25_000));
    const { errors } = await player.api.raw(ExportGoalsDocument, { format: 'JSON' });
    expect(errors).toMatchObject([
      { extensions: { code: 'BAD_USER_INPUT' }, message: expect.stringContaining('16 MB') },
    ]);
    expect(await player.export()).toBe('245000\nEternalGoal:Goal 0,,1\nEternalGoal:Goal 0,,1\n');
    expect((await player.export('CSV')).split('\n')).toHaveLength(245_002);
  });
});
