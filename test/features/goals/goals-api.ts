import { expect } from 'vitest';
import {
  ArchiveGoalDocument,
  CreateGoalDocument,
  DeleteGoalDocument,
  ExportGoalsDocument,
  GoalDaysDocument,
  GoalHistoryDocument,
  GoalsDocument,
  HabitsDocument,
  ImportGoalsDocument,
  PointsByDayDocument,
  RecordEventDocument,
  SkipDayDocument,
  UndoRecordDocument,
  UpdateGoalDocument,
} from '../../../src/client/generated.ts';
import { type Api, ok } from '../../support/api.ts';

/** The goal operations of one player. Those named `try…` return a refusal; the others throw it. */
export function goalsOf(api: Api) {
  const player = {
    api,
    tryCreate: (input, idempotencyKey?) =>
      api.get(CreateGoalDocument, { input: { name: 'Row', points: 10, ...input }, idempotencyKey }),
    tryUpdate: (goal, input) => api.get(UpdateGoalDocument, { goalId: goal.id, input }),
    tryDelete: (goal, idempotencyKey?) => api.get(DeleteGoalDocument, { goalId: goal.id, idempotencyKey }),
    tryRecord: (goal, args = {}) => api.get(RecordEventDocument, { goalId: goal.id, ...args }),
    tryUndo: (record, idempotencyKey?) =>
      api.get(UndoRecordDocument, { recordId: record.id, idempotencyKey }),
    trySkip: (goal, day, args = {}) => api.get(SkipDayDocument, { goalId: goal.id, day, ...args }),
    tryImport: (text, args = {}) => api.get(ImportGoalsDocument, { text, ...args }),

    create: async (kind, input = {}) => ok(await player.tryCreate({ kind, ...input })).goal,
    record: async (goal, args = {}) => ok(await player.tryRecord(goal, args)),
    recordOn: (goal, day) => player.record(goal, { occurredAt: `${day}T12:00:00Z` }),
    undo: async (record) => ok(await player.tryUndo(record)),
    skip: async (goal, day, skipped = true) => ok(await player.trySkip(goal, day, { skipped })).goal,
    archive: async (goal, archived = true) =>
      ok(await api.get(ArchiveGoalDocument, { goalId: goal.id, archived })).goal,
    import: async (text, args = {}) => ok(await player.tryImport(text, args)),

    list: (args = {}) => api.get(GoalsDocument, args),
    habits: async (args = {}) => (await api.get(HabitsDocument, args)).goals,
    habit: async (goal) => (await player.habits()).nodes.find(({ id }) => id === goal.id),
    calendar: async (goal, from, to) =>
      (await api.get(GoalDaysDocument, { goalId: goal.id, from, to })).goal.days,
    history: async (goal, args = {}) =>
      (await api.get(GoalHistoryDocument, { goalId: goal.id, ...args })).goal,
    export: async (format?) => (await api.get(ExportGoalsDocument, { format })).exportGoals,
    async days(range = {}) {
      const { pointsByDay } = await api.get(PointsByDayDocument, {
        from: '2000-01-01',
        to: '2099-12-31',
        ...range,
      });
      return Object.fromEntries(pointsByDay.map(({ day, points }) => [day, points]));
    },
  };
  return player;
}

export const newPlayer = async (world, variables?) => goalsOf(await world.newPlayer(variables));

export const refusal = (code, field, message = '') => ({
  __typename: 'GameError',
  code,
  field,
  message: expect.stringContaining(message),
});

/** A JSON export of eternal goals, of which the first has all the records, ten to a day. */
export function bigExport(goals, records) {
  const history = Array.from({ length: records }, (_, index) => {
    const occurredAt = new Date(Date.parse('2001-01-01') + (index % 80_000) * 8_640_000).toISOString();
    return { occurredAt, day: occurredAt.slice(0, 10), points: 1 };
  });
  const list = Array.from({ length: goals }, (_, index) => ({
    kind: 'ETERNAL',
    name: `Goal ${index}`,
    points: 1,
    records: index === 0 ? history : [],
  }));
  return JSON.stringify({ format: 'tallgrass-goals', version: 1, score: records, goals: list });
}
