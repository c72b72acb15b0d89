import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UpdatePlayerDocument } from '../../../src/client/generated.ts';
import { weekdays } from '../../../src/features/goals/schedule.ts';
import { habitOf, streakLengths, streakOf } from '../../../src/features/goals/streaks.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { newPlayer } from './goals-api.ts';

// The rule book, read day by day. Days are numbers here, from Thursday 1 January 1970.

const [HOUR, DAY] = [3_600_000, 86_400_000];
const nameOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);
const weekOf = (day) => Array.from({ length: 7 }, (_, index) => day - ((day + 3) % 7) + index);
const fallsOn = ({ weekdays: chosen = weekdays }, day) => chosen.includes(weekdays[(day + 3) % 7]);

function dayOf(time, timeZone, startHour) {
  const [date, clock] = new Date(time).toLocaleString('sv', { timeZone }).split(' ');
  return Date.parse(date) / DAY - (Number(clock.slice(0, 2)) < startHour ? 1 : 0);
}

function streakByTheBook({ schedule, done, skips }, today) {
  // For one who has travelled west, the day of their last record has come.
  const now = Math.max(today, ...done);
  const times = schedule.timesPerWeek;
  let [current, longest] = [0, 0];
  for (let day = weekOf(Math.min(now, ...done))[0]; day <= now; day += times ? 7 : 1) {
    const days = times ? weekOf(day) : [day];
    const marked = days.filter((each) => done.includes(each) || skips.has(each)).length;
    const needed = times ?? Number(fallsOn(schedule, day));
    if (marked >= needed && days.some((each) => done.includes(each))) current++;
    if (marked < needed && days.at(-1) < now) current = 0;
    longest = Math.max(longest, current);
  }
  return { current, longest, unit: times ? 'WEEK' : 'DAY' };
}

function dayByTheBook({ schedule, done, skips }, day) {
  const total = weekOf(day).filter((each) => done.includes(each) || skips.has(each)).length;
  return {
    day: nameOf(day),
    isDue: schedule.timesPerWeek ? total < schedule.timesPerWeek : fallsOn(schedule, day),
    isDone: done.includes(day),
    isSkipped: skips.has(day) && !done.includes(day),
    weekTotal: schedule.timesPerWeek ? total : null,
  };
}

const anySchedule = fc.oneof(
  fc.constant({}),
  fc.record({ weekdays: fc.subarray([...weekdays], { minLength: 1 }) }),
  fc.record({ timesPerWeek: fc.constantFrom(1, 1, 2, 2, 3, 4, 7) }),
);

test('a streak that is counted record by record agrees with the rule book, for any history', () => {
  const FIRST = 20_440;
  const marks = fc.array(fc.constantFrom('x', 'x', 'x', 's', 's', 'xs', ''), { maxLength: 70, size: 'max' });
  const property = fc.property(anySchedule, marks, fc.nat(85), (schedule, history, age) => {
    const daysWith = (mark) =>
      history.flatMap((marked, index) => (marked.includes(mark) ? FIRST + index : []));
    const [done, skips] = [daysWith('x').filter((day) => day <= FIRST + age + 2), daysWith('s')];
    const kept = Object.keys(schedule).length > 0 ? schedule : undefined;
    const streak = streakOf(
      done.map(nameOf),
      habitOf(kept, skips.length > 0 ? new Set(skips.map(nameOf)) : undefined),
    );
    expect({ unit: 'DAY', ...streakLengths(streak, kept, nameOf(FIRST + age)) }).toEqual(
      streakByTheBook({ schedule, done, skips: new Set(skips) }, FIRST + age),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

const ZONES = [
  'Europe/Berlin',
  'America/New_York',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
  'Australia/Lord_Howe',
  'America/Havana',
];
/** Each begins a few days before clocks change, or the year does. */
const STARTS = ['2026-03-04', '2026-03-25', '2026-10-21', '2026-12-24'];

/** Each plays one step on the server and on the model. */
const steps = {
  async wait(model, _, { a }) {
    model.now += [1, 5, 11, 23, 24, 24, 25, 49, 150][a % 9] * HOUR;
  },
  async record(model, player, { a }) {
    const time = model.now - [0, 0, 0, 0, 3, 24, 48, 100, 200][a % 9] * HOUR;
    const { record } = await player.record(model.goal, { occurredAt: new Date(time).toISOString() });
    const day = dayOf(time, model.timeZone, model.dayStartHour);
    expect(record.day).toBe(nameOf(day));
    model.records.push({ id: record.id, day });
  },
  async undo(model, player, { a }) {
    const [record] = model.records.splice(-1 - (a % 4), 1);
    if (record) await player.undo(record);
  },
  async skip(model, player, { a }) {
    const day = Math.floor(model.now / DAY) + [-8, -3, -2, -1, -1, 0, 0, 1, 1, 2, 3, 7][a % 12];
    if (!model.skips.delete(day)) model.skips.add(day);
    await player.skip(model.goal, nameOf(day), model.skips.has(day));
  },
  async reschedule(model, player, { schedule }) {
    ok(await player.tryUpdate(model.goal, { schedule }));
    model.schedule = schedule;
  },
  async travel(model, player, { a }) {
    const change = { timeZone: ZONES[a % ZONES.length], dayStartHour: [0, 0, 2, 4, 12][a % 5] };
    ok(await player.api.get(UpdatePlayerDocument, change));
    Object.assign(model, change);
  },
  async reload(model, player) {
    await player.import(await player.export('JSON'), { mode: 'REPLACE' });
    [model.goal] = (await player.habits()).nodes;
    const { nodes } = (await player.history(model.goal, { first: 200 })).records;
    const standing = nodes.filter(({ undone }) => !undone);
    expect(standing.map(({ day }) => day).sort()).toEqual(model.records.map(({ day }) => nameOf(day)).sort());
    model.records = standing.map(({ id, day }) => ({ id, day: Date.parse(day) / DAY }));
  },
};

const weights = { wait: 8, record: 10, undo: 2, skip: 5, reschedule: 1, travel: 2, reload: 1 };
const anyStep = fc.record({
  name: fc.constantFrom(...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name))),
  a: fc.nat(179),
  schedule: anySchedule,
});

onEachStore('a habit', {}, (world) => {
  test('agrees with the rule book over records, undos, skips, schedules, travel and changes of the clocks', {
    timeout: 120_000,
  }, async () => {
    const plans = fc.noBias(fc.array(anyStep, { minLength: 30, maxLength: 60 }));
    const property = fc.asyncProperty(
      fc.constantFrom(...STARTS),
      fc.constantFrom(...ZONES),
      anySchedule,
      plans,
      async (start, timeZone, schedule, plan) => {
        // Ten past, so that the server's clock cannot run on into another hour, even in Lord Howe.
        const now = Date.parse(`${start}T00:10:00Z`);
        world.setTime(now);
        const player = await newPlayer(world, { timeZone });
        const goal = await player.create('ETERNAL', { schedule });
        const model = { now, timeZone, dayStartHour: 0, goal, schedule, records: [], skips: new Set() };
        for (const step of plan) {
          await steps[step.name](model, player, step);
          world.setTime(model.now);
          const today = dayOf(model.now, model.timeZone, model.dayStartHour);
          const book = { ...model, done: model.records.map(({ day }) => day) };
          const { today: shown, goal: found } = await player.api.get(
            `query($id: ID!, $from: Date!, $to: Date!) { me { today goal(id: $id) {
            streak { current longest unit } today { ...Day } days(from: $from, to: $to) { ...Day } } } }
          fragment Day on GoalDay { day isDue isDone isSkipped weekTotal }`,
            { id: model.goal.id, from: nameOf(today - 9), to: nameOf(today + 4) },
          );
          expect({ shown, ...found }).toEqual({
            shown: nameOf(today),
            streak: streakByTheBook(book, today),
            today: dayByTheBook(book, today),
            days: Array.from({ length: 14 }, (_, index) => dayByTheBook(book, today - 9 + index)),
          });
        }
      },
    );
    await fc.assert(property, { seed: world.store === 'redis' ? 1 : 2, numRuns: 20 });
  });
});
