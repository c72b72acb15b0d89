import { expect, test } from 'vitest';
import { RecordOfDayDocument, UpdatePlayerDocument } from '../../../src/client/generated.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { newPlayer, refusal } from './goals-api.ts';

/** June 2026 begins on a Monday. */
const june = (day) => `2026-06-${String(day).padStart(2, '0')}`;
const GYM = { weekdays: ['MONDAY', 'WEDNESDAY', 'FRIDAY'] };

onEachStore('habits', {}, (world) => {
  const on = (day) => world.setTime(`${june(day)}T18:00:00Z`);

  async function given(schedule, days = []) {
    on(1);
    const player = await newPlayer(world);
    const goal = await player.create('ETERNAL', { schedule });
    for (const day of days) {
      on(day);
      await player.record(goal);
    }
    return { player, goal, streak: async () => (await player.habit(goal)).streak };
  }

  test('the gym on three weekdays for two weeks is a streak of 6, which stands until a due day has passed', async () => {
    const { streak } = await given(GYM, [1, 3, 5, 8, 10, 12]);
    on(15);
    expect(await streak()).toEqual({ current: 6, longest: 6, unit: 'DAY' });
    on(16);
    expect(await streak()).toEqual({ current: 0, longest: 6, unit: 'DAY' });
  });

  test('`doneToday` lists the goals with a record for today, also beside the other filters', async () => {
    const { player, goal } = await given(undefined, [1]);
    const [old, fresh] = [await player.create('SIMPLE'), await player.create('SIMPLE')];
    await player.record(old);
    on(2);
    await player.record(fresh);
    const listed = async (filter) =>
      (await player.api.get(`{ goals(${filter}) { nodes { id } } }`)).nodes.map(({ id }) => id);
    expect(await listed('doneToday: true, completed: true, archived: false')).toEqual([fresh.id]);
    expect(await listed('doneToday: false')).toEqual([goal.id, old.id]);
    expect(await listed('doneToday: false, completed: false')).toEqual([goal.id]);
    expect(await listed('doneToday: true, archived: true')).toEqual([]);
  });

  test('a span of days costs by its length', async () => {
    const { player } = await given(undefined);
    const query =
      'query ($to: Date!) { goals(first: 200) { nodes { days(from: "2026-01-01", to: $to) { day isDone } } } }';
    expect((await player.api.raw(query, { to: '2026-01-31' })).errors).toBeUndefined();
    expect((await player.api.raw(query, { to: '2026-12-31' })).errors[0].message).toContain('over the limit');
  });

  test('two swims a week for three weeks are a streak of 3 weeks, which stands through the fourth', async () => {
    const { player, goal, streak } = await given({ timesPerWeek: 2 }, [2, 7, 8, 9, 17, 17]);
    expect(await player.habit(goal)).toMatchObject({
      streak: { current: 2 },
      today: { isDue: true, weekTotal: 1 },
    });
    on(19);
    await player.record(goal);
    expect((await player.habit(goal)).today).toMatchObject({ isDue: false, isDone: true, weekTotal: 2 });
    on(28);
    expect(await streak()).toEqual({ current: 3, longest: 3, unit: 'WEEK' });
    on(29);
    expect(await streak()).toMatchObject({ current: 0 });
  });

  test('a changed schedule rereads the history, null keeps it, and an empty one is every day', async () => {
    const { player, goal, streak } = await given(undefined, [1, 3, 5]);
    expect(await streak()).toMatchObject({ current: 1 });
    ok(await player.tryUpdate(goal, { schedule: { weekdays: ['FRIDAY', 'MONDAY', 'WEDNESDAY', 'MONDAY'] } }));
    ok(await player.tryUpdate(goal, { schedule: null }));
    expect(await player.habit(goal)).toMatchObject({ schedule: GYM, streak: { current: 3 } });
    ok(await player.tryUpdate(goal, { schedule: {} }));
    expect(await player.habit(goal)).toMatchObject({ schedule: null, streak: { current: 1, longest: 1 } });
  });

  test.each([
    ['ETERNAL', { ...GYM, timesPerWeek: 2 }, 'schedule'],
    ['ETERNAL', { weekdays: [] }, 'weekdays'],
    ['ETERNAL', { timesPerWeek: 0 }, 'timesPerWeek'],
    ['ETERNAL', { timesPerWeek: 8 }, 'timesPerWeek'],
    ['SIMPLE', GYM, 'schedule'],
  ])('a goal of kind %s refuses the schedule %j', async (kind, schedule, field) => {
    const player = await newPlayer(world);
    expect(await player.tryCreate({ kind, schedule })).toEqual(refusal('INVALID_INPUT', field));
    expect(await player.tryUpdate(await player.create(kind), { schedule })).toEqual(
      refusal('INVALID_INPUT', field),
    );
  });

  test('a skip keeps the streak, adds and pays nothing, and gives way to a record until that is undone', async () => {
    const { player, goal, streak } = await given(undefined, [1, 2, 4]);
    expect((await player.skip(goal, june(3))).streak.current).toBe(3);
    expect((await player.list()).score).toBe(30);
    const { record } = await player.recordOn(goal, june(3));
    expect(await player.calendar(goal, june(3), june(3))).toMatchObject([{ isDone: true, isSkipped: false }]);
    expect(await streak()).toMatchObject({ current: 4 });
    await player.undo(record);
    expect(await player.calendar(goal, june(3), june(3))).toMatchObject([{ isDone: false, isSkipped: true }]);
    expect((await player.skip(goal, june(3), false)).streak).toMatchObject({ current: 1, longest: 2 });
  });

  test('a day is skipped up to a year back or ahead, and a repeat tells of it once', async () => {
    const { player, goal } = await given(undefined);
    for (const day of ['2025-05-30', '2027-06-03'])
      expect(await player.trySkip(goal, day)).toEqual(refusal('INVALID_INPUT', 'day'));
    const { sequence } = await player.api.get('{ me { sequence } }');
    for (const day of ['2025-06-01', '2027-06-01', '2027-06-01']) await player.skip(goal, day);
    expect(await player.api.get('{ me { sequence } }')).toEqual({ sequence: sequence + 2 });
    expect(await player.trySkip({ id: 'nonsense' }, june(1))).toEqual(refusal('NOT_FOUND', 'goalId'));
  });

  test('with the day starting at 4, a tick at 00:30 is for the day that is ending, in any zone that it names', async () => {
    world.setTime('2026-06-02T00:30:00+02:00');
    const player = await newPlayer(world, { timeZone: 'Europe/Madrid' });
    const goal = await player.create('ETERNAL');
    const early = await player.record(goal);
    ok(await player.api.get(UpdatePlayerDocument, { dayStartHour: 4 }));
    ok(await player.api.get(UpdatePlayerDocument, { name: 'Owl' }));
    expect(await player.api.get('{ me { today dayStartHour } }')).toEqual({
      today: june(1),
      dayStartHour: 4,
    });
    expect((await player.record(goal)).record.day).toBe(june(1));
    expect((await player.record(goal, { timeZone: 'Asia/Tokyo' })).record.day).toBe(june(2));
    expect((await player.record(goal, { timeZone: 'Europe/Athens' })).record.day).toBe(june(1));
    expect((await player.history(goal)).records.nodes.at(-1)).toEqual(early.record);
    for (const dayStartHour of [-1, 13])
      expect(await player.api.get(UpdatePlayerDocument, { dayStartHour })).toEqual(
        refusal('INVALID_INPUT', 'dayStartHour'),
      );
  });

  test("a day's last record is the one that counts for it, whichever day it was made on", async () => {
    const { player, goal } = await given(undefined);
    world.setTime('2026-06-03T01:00:00Z');
    const late = await player.record(goal, { timeZone: 'America/Lima' });
    await player.undo((await player.record(goal, { timeZone: 'America/Lima' })).record);
    await player.record(goal);
    const recordOf = async (day) =>
      (await player.api.get(RecordOfDayDocument, { goalId: goal.id, day })).goal.days[0].lastRecord;
    expect([await recordOf(june(2)), await recordOf(june(1))]).toEqual([{ id: late.record.id }, null]);
  });

  test('an archived goal keeps its history, is never due, and takes no record until it is back', async () => {
    const { player, goal } = await given(undefined, [1]);
    expect(await player.archive(goal)).toMatchObject({
      isArchived: true,
      today: { isDue: false, isDone: true },
    });
    expect(await player.tryRecord(goal)).toEqual(refusal('GOAL_ARCHIVED', 'goalId'));
    expect((await player.history(goal)).records.totalCount).toBe(1);
    expect(await player.archive(goal, false)).toMatchObject({ isArchived: false, today: { isDue: true } });
    await player.record(goal);
  });

  test('lists hold all goals unless asked, and page through any pair of filters', async () => {
    const player = await newPlayer(world);
    const goals = [];
    for (let index = 0; index < 13; index++) {
      const goal = await player.create('SIMPLE');
      const [completed, archived] = [index % 2 === 0, index % 3 === 0];
      if (completed) await player.record(goal);
      if (archived) await player.archive(goal);
      goals.push({ id: goal.id, completed, archived });
    }
    ok(await player.tryDelete(goals.shift()));
    for (const completed of [null, true, false]) {
      for (const archived of [null, true, false]) {
        const wanted = goals.filter(
          (goal) =>
            goal.completed === (completed ?? goal.completed) && goal.archived === (archived ?? goal.archived),
        );
        const found = [];
        for (let after = null, hasMore = true; hasMore; ) {
          const { nodes, pageInfo, totalCount } = await player.habits({
            completed,
            archived,
            first: 3,
            after,
          });
          expect(totalCount).toBe(wanted.length);
          found.push(...nodes.map(({ id }) => id));
          [after, hasMore] = [pageInfo.endCursor, pageInfo.hasNextPage];
        }
        expect(found).toEqual(wanted.map(({ id }) => id));
      }
    }
  });

  test.each([
    [june(2), june(1)],
    ['2025-01-01', '2026-01-02'],
    ['0000-01-01', '0000-01-02'],
    ['9999-12-30', '9999-12-31'],
  ])('the days from %s to %s are bad input', async (from, to) => {
    const { player } = await given({ timesPerWeek: 1 });
    expect(
      await player.api.errorCode(`{ goals { nodes { days(from: "${from}", to: "${to}") { day } } } }`),
    ).toBe('BAD_USER_INPUT');
  });

  test('an export is of version 1 until it has a schedule, a skip or an archived goal, and again after', async () => {
    const { player, goal } = await given(undefined, [1]);
    const plain = await player.export('JSON');
    expect(JSON.parse(plain).version).toBe(1);
    for (const [key, change] of Object.entries({
      schedule: (on) => player.tryUpdate(goal, { schedule: on ? GYM : {} }),
      skips: (on) => player.skip(goal, june(2), on),
      archived: (on) => player.archive(goal, on),
    })) {
      await change(true);
      expect(JSON.parse(await player.export('JSON'))).toMatchObject({
        version: 2,
        goals: [{ [key]: expect.anything() }],
      });
      await change(false);
      expect(await player.export('JSON')).toBe(plain);
    }
  });

  test.each([
    [{ skips: ['2026-02-30'] }, 'skips[0] must be a day'],
    [{ skips: [june(1), '2028-01-01'] }, 'skips[1] lies'],
    [{ schedule: { weekdays: ['Funday'] } }, 'a day of the week'],
    [{ schedule: { timesPerWeek: 9 } }, 'from 1 to 7'],
    [{ archived: 'perhaps' }, 'archived must be true or false'],
  ])('an export with %j is refused, with the cause', async (fault, cause) => {
    const { player } = await given(undefined);
    const goals = [{ kind: 'ETERNAL', name: 'Swim', points: 1, ...fault }];
    const text = JSON.stringify({ format: 'tallgrass-goals', version: 2, score: 0, goals });
    expect(await player.tryImport(text)).toEqual(refusal('UNREADABLE_FILE', 'text', cause));
  });
});
