import { z } from 'zod';
import { DAY, Refusal } from '../../../kit/index.ts';
import { type Day, dayOf, daysBetween, FIRST_DAY, occurrence } from '../calendar.ts';
import { carriesBonus, type LedgerEntry } from '../ledger.ts';
import { goalKinds, isComplete, newGoal } from '../rules.ts';
import {
  checkGoalCount,
  type GoalWithHistory,
  type Reading,
  type ReadOptions,
  type SavedGame,
  unreadable,
} from './saved-game.ts';

const FORMAT = 'tallgrass-goals';
const VERSION = 1;

const amount = z.int32().nonnegative();
const recordSchema = z.object({
  occurredAt: z.iso.datetime({ offset: true }),
  day: z.iso.date(),
  points: amount,
  bonus: amount.default(0),
  undone: z.boolean().default(false),
});
const goalSchema = z.object({
  kind: z.enum(goalKinds),
  name: z.string(),
  description: z.string().default(''),
  points: z.number(),
  target: z.number().nullish(),
  bonus: z.number().nullish(),
  done: amount.default(0),
  records: z.array(z.unknown()).default([]),
});
const daySchema = z.object({ day: z.iso.date(), points: z.int().nonnegative() });
// The items are checked one by one, so that a large file of faults stops at the first.
const fileSchema = z.object({
  score: z.int(),
  goals: z.array(z.unknown()),
  deletedGoalPoints: z.array(z.unknown()).default([]),
});

export function writeJsonExport({ score, goals, deletedGoalPoints }: SavedGame): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    score,
    goals: goals.map(({ kind, name, description, points, target, bonus, done, records }) => ({
      kind,
      name,
      description,
      points,
      ...(kind === 'CHECKLIST' && { target, bonus }),
      ...(target !== null && { done }),
      records: records.map((record) => ({
        occurredAt: new Date(record.occurredAt).toISOString(),
        day: record.day,
        points: record.points,
        bonus: record.bonus || undefined,
        undone: record.undone || undefined,
      })),
    })),
    deletedGoalPoints: deletedGoalPoints.map(([day, points]) => ({ day, points })),
  });
}

export function isJsonExport(json: unknown): json is { version?: unknown } {
  return typeof json === 'object' && json !== null && 'format' in json && json.format === FORMAT;
}

/** All or nothing: a fault in a file of our own means damage, and half a ledger would not add up. */
export function readJsonExport(json: { version?: unknown }, options: ReadOptions): Reading {
  if (json.version !== VERSION) {
    const cause = typeof json.version === 'number' ? `is of version ${json.version}` : 'names no version';
    throw unreadable(`This export ${cause}, and this Tallgrass reads version ${VERSION}.`);
  }
  const file = at('the top', () => fileSchema.parse(json));
  checkGoalCount(file.goals.length);
  return {
    score: file.score,
    goals: file.goals.map((goal, index) => readGoal(goal, `goals[${index}]`, options)),
    deletedGoalPoints: file.deletedGoalPoints.map((item, index) =>
      at(`deletedGoalPoints[${index}]`, () => readDayPoints(item, options.now)),
    ),
    warnings: [],
  };
}

function readGoal(json: unknown, path: string, { maxPoints, now }: ReadOptions): GoalWithHistory {
  const saved = at(path, () => goalSchema.parse(json));
  const records = saved.records
    .map((record, index) => at(`${path}.records[${index}]`, () => readRecord(record, now)))
    .sort((a, b) => a.occurredAt - b.occurredAt);
  return at(path, () => {
    const goal = { ...newGoal(saved, maxPoints), done: saved.done, records };
    if (goal.done > (goal.target ?? 0)) throw unreadable('More is done than the goal allows.');
    if (goal.target !== null && records.filter((record) => !record.undone).length > goal.done) {
      throw unreadable('It has more records than are done.');
    }
    if (records.filter(carriesBonus).length > (goal.kind === 'CHECKLIST' && isComplete(goal) ? 1 : 0)) {
      throw unreadable('Only one record of a complete checklist can carry a bonus.');
    }
    return goal;
  });
}

function readRecord(json: unknown, now: number): LedgerEntry {
  const record = recordSchema.parse(json);
  const occurredAt = Date.parse(record.occurredAt);
  occurrence(occurredAt, now);
  if (record.bonus > record.points) throw unreadable('Its points include its bonus, so they cannot be less.');
  if (Math.abs(Date.parse(record.day) / DAY - Math.floor(occurredAt / DAY)) > 1) {
    throw unreadable('Its day is not the day of occurredAt in any time zone.');
  }
  const { day, points, bonus, undone } = record;
  return { occurredAt, day, points, bonus, undone, imported: true };
}

function readDayPoints(json: unknown, now: number): [Day, number] {
  const { day, points } = daySchema.parse(json);
  if (day < FIRST_DAY || daysBetween(dayOf(now, 'UTC'), day) > 1)
    throw unreadable('Its day lies before 1970 or in the future.');
  return [day, points];
}

function at<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    if (!issue && !(error instanceof Refusal)) throw error;
    const cause = issue ? `${[...issue.path, issue.message].join(': ')}.` : (error as Refusal).message;
    throw unreadable(`The export is damaged at ${path}. ${cause}`);
  }
}
