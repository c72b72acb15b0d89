import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { newPlayer } from './goals-api.ts';

const TODAY = 6;
const dayName = (day) => `2024-05-0${day}`;
const sum = (records) => records.reduce((total, record) => total + record.points, 0);
const standing = (goal) => goal.records.filter((record) => !record.undone);
const doneOf = (goal) => goal.loaded + standing(goal).length;
const isComplete = (goal) => doneOf(goal) >= goal.target;

/** The rule book with no running totals: every figure is added up from the records. */
class Model {
  goals = [];
  /** Standing records whose goals were deleted, and those that a REPLACE took off the calendar. */
  orphans = [];
  replaced = [];
  /** The score that no record on the calendar accounts for. */
  base = 0;

  get calendar() {
    return [...this.orphans, ...this.goals.flatMap(standing)];
  }

  get score() {
    return this.base + sum(this.calendar);
  }

  get earned() {
    return sum([...this.calendar, ...this.replaced].filter((record) => !record.imported));
  }

  get days() {
    const days = {};
    for (const { day, points } of this.calendar) {
      if (points > 0) days[dayName(day)] = (days[dayName(day)] ?? 0) + points;
    }
    return days;
  }

  load(format, mode) {
    const imported = (records) =>
      format === 'JSON' ? records.map((record) => ({ ...record, imported: true })) : [];
    const goals = this.goals.map((goal) => ({
      ...goal,
      records: imported(goal.records),
      loaded: format === 'JSON' ? goal.loaded : doneOf(goal),
    }));
    const orphans = imported(this.orphans);
    const score = mode === 'MERGE' ? 2 * this.score : this.score;
    if (mode === 'REPLACE')
      Object.assign(this, { replaced: [...this.replaced, ...this.calendar], goals: [], orphans: [] });
    this.goals.push(...goals);
    this.orphans.push(...orphans);
    this.base = score - sum(this.calendar);
  }
}

function streakOf(goal) {
  const marks = [1, 2, 3, 4, 5, TODAY]
    .map((day) => (standing(goal).some((record) => record.day === day) ? 'x' : ' '))
    .join('');
  return {
    current: /(x*) ?$/.exec(marks)[1].length,
    longest: Math.max(...marks.split(' ').map((run) => run.length)),
  };
}

/** Each plays one step on both, and expects the same answer. `at` picks among what there is. */
const steps = {
  async create(model, player, { at, a, b }) {
    const kind = ['CHECKLIST', 'CHECKLIST', 'SIMPLE', 'ETERNAL'][at % 4];
    const numbers = kind === 'CHECKLIST' ? { target: 1 + (b % 3), bonus: 100 * a } : {};
    await player.create(kind, { points: a, ...numbers });
    model.goals.push({
      kind,
      points: a,
      bonus: 0,
      target: kind === 'SIMPLE' ? 1 : Infinity,
      ...numbers,
      loaded: 0,
      records: [],
    });
  },

  async record(_, player, { a }, goal) {
    const day = 1 + a;
    const result = await player.tryRecord(goal, { occurredAt: `${dayName(day)}T12:00:00Z` });
    if (isComplete(goal)) return expect(result.code).toBe('GOAL_COMPLETE');
    ok(result);
    const bonus = doneOf(goal) + 1 === goal.target ? goal.bonus : 0;
    goal.records.push({ day, points: goal.points + bonus, bonus, undone: false });
  },

  async undo(_, player, { b }, goal) {
    const record = goal.records[b % goal.records.length];
    if (!record) return;
    const result = await player.tryUndo(record);
    if (record.undone) return expect(result.code).toBe('ALREADY_UNDONE');
    ok(result);
    record.undone = true;
    for (const other of standing(goal))
      Object.assign(other, { points: other.points - other.bonus, bonus: 0 });
  },

  async edit(_, player, { a, b }, goal) {
    const edit =
      goal.kind === 'CHECKLIST' ? { points: b, bonus: 1000 * a, target: 1 + (b % 4) } : { points: b };
    const edited = { ...goal, ...edit };
    const result = await player.tryUpdate(goal, edit);
    if (edited.target < doneOf(goal) || isComplete(edited) !== isComplete(goal))
      return expect(result.code).toBe('INVALID_INPUT');
    ok(result);
    Object.assign(goal, edit);
  },

  async delete(model, player, _, goal) {
    ok(await player.tryDelete(goal));
    model.orphans.push(...standing(goal));
    model.goals.splice(model.goals.indexOf(goal), 1);
  },

  async load(model, player, { a, b }) {
    const format = a % 3 === 0 ? 'TEXT' : 'JSON';
    const mode = b % 2 === 0 && model.goals.length < 4 ? 'MERGE' : 'REPLACE';
    await player.import(await player.export(format), { mode });
    model.load(format, mode);
  },
};

const STATE = `{ me { score coins pointsByDay(from: "2024-01-01", to: "2024-12-31") { day points }
  goals(first: 30) { nodes { id points isComplete streak { current longest } ... on ChecklistGoal { done }
    records(first: 60) { nodes { id day points bonus undone } } } }
  complete: goals(completed: true) { totalCount } } }`;

/** Also gives the model's goals and records their ids. */
async function expectSame(model, player) {
  const me = await player.api.get(STATE);
  expect(me).toMatchObject({
    score: model.score,
    coins: model.earned,
    complete: { totalCount: model.goals.filter(isComplete).length },
  });
  expect(Object.fromEntries(me.pointsByDay.map(({ day, points }) => [day, points]))).toEqual(model.days);
  expect(me.goals.nodes).toHaveLength(model.goals.length);
  for (const [index, goal] of model.goals.entries()) {
    const actual = me.goals.nodes[index];
    const history = goal.records.toSorted((a, b) => a.day - b.day).reverse();
    expect(actual).toMatchObject({
      points: goal.points,
      isComplete: isComplete(goal),
      streak: streakOf(goal),
      ...(goal.kind === 'CHECKLIST' && { done: doneOf(goal) }),
      records: {
        nodes: history.map(({ day, points, bonus, undone }) => ({
          day: dayName(day),
          points,
          bonus,
          undone,
        })),
      },
    });
    expect(
      actual.records.nodes.filter((record) => record.bonus > 0 && !record.undone).length,
    ).toBeLessThanOrEqual(1);
    goal.id = actual.id;
    for (const [place, record] of history.entries()) record.id = actual.records.nodes[place].id;
  }
}

const weights = { create: 2, record: 10, undo: 5, edit: 3, delete: 1, load: 2 };
const anyStep = fc.record({
  name: fc.constantFrom(...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name))),
  at: fc.nat(99),
  a: fc.nat(TODAY - 1),
  b: fc.nat(23),
});

onEachStore('the ledger', {}, (world) => {
  test('agrees with a plain model over random records, undos, edits, deletions and imports', {
    timeout: 120_000,
  }, async () => {
    world.setTime(`${dayName(TODAY)}T18:00:00Z`);
    const property = fc.asyncProperty(
      fc.noBias(fc.array(anyStep, { maxLength: 60, size: 'max' })),
      async (plan) => {
        const [model, player] = [new Model(), await newPlayer(world)];
        for (const step of plan) {
          const goal = model.goals[step.at % model.goals.length];
          await steps[goal ? step.name : 'create'](model, player, step, goal);
          await expectSame(model, player);
        }
        const { rows } = await player.api.get(
          '{ leaderboard(metric: POINTS_EARNED, first: 200) { rows { player { id } value } } }',
        );
        expect(rows.find((row) => row.player.id === player.api.id)?.value).toBe(model.earned || undefined);
      },
    );
    await fc.assert(property, { seed: world.store === 'redis' ? 1 : 2, numRuns: 15 });
  });
});
