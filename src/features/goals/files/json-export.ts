import { z } from 'zod';
import { addDays, DAY, dayOf, Refusal } from '../../../kit/index.ts';
import { type Day, daysBetween, FIRST_DAY, occurrence } from '../calendar.ts';
import { carriesBonus, type LedgerEntry } from '../ledger.ts';
import { isComplete, newGoal } from '../rules.ts';
import { SKIP_REACH_DAYS } from '../schedule.ts';
import * as field from './json-fields.ts';
import {
  checkGoalCount,
  type GoalWithHistory,
  type Reading,
  type ReadOptions,
  type SavedGame,
  unreadable,
  type Warning,
} from './saved-game.ts';

const FORMAT = 'tallgrass-goals';
/** The second adds schedules, skips and archiving. A file that has none of them is written as the first. */
const VERSIONS = [1, 2];
const NO_ZONE = {
  line: null,
  message: 'Times that name no time zone were read as UTC. Their days are kept.',
};

const recordSchema = field.object({
  occurredAt: field.time,
  day: field.day,
  points: field.amount,
  bonus: field.optional(field.amount, 0),
  undone: field.optional(field.flag, false),
});
const goalSchema = field.object({
  kind: field.kind,
  name: field.text,
  description: field.optional(field.text, ''),
  points: field.number,
  target: field.number.nullish(),
  bonus: field.number.nullish(),
  done: field.optional(field.amount, 0),
  records: field.optional(field.list, []),
});
const habitSchema = field.object({
  schedule: field
    .object({ weekdays: field.daysOfWeek.nullish(), timesPerWeek: field.integer.nullish() })
    .nullish(),
  archived: field.optional(field.flag, false),
  skips: field.optional(field.list, []),
});
const daySchema = field.object({ day: field.day, points: field.total });
// The items are checked one by one, so that a large file of faults stops at the first.
const fileSchema = field.object({
  score: field.integer,
  goals: field.list,
  deletedGoalPoints: field.optional(field.list, []),
});

export function writeJsonExport({ score, goals, deletedGoalPoints }: SavedGame): string {
  return JSON.stringify({
    format: FORMAT,
    version: goals.some(({ schedule, archived, skips }) => schedule || archived || skips?.length) ? 2 : 1,
    score,
    goals: goals.map(
      ({ kind, name, description, points, target, bonus, done, schedule, archived, skips, records }) => ({
        kind,
        name,
        description,
        points,
        ...(kind === 'CHECKLIST' && { target, bonus }),
        ...(target !== null && { done }),
        schedule,
        archived,
        skips: skips?.length ? skips : undefined,
        records: records.map((record) => ({
          occurredAt: new Date(record.occurredAt).toISOString(),
          day: record.day,
          points: record.points,
          bonus: record.bonus || undefined,
          undone: record.undone || undefined,
        })),
      }),
    ),
    deletedGoalPoints: deletedGoalPoints.map(([day, points]) => ({ day, points })),
  });
}

export function isJsonExport(json: unknown): json is { version?: unknown } {
  return typeof json === 'object' && json !== null && 'format' in json && json.format === FORMAT;
}

/** All or nothing: a fault in a file of our own means damage, and half a ledger would not add up. */
export function readJsonExport(json: { version?: unknown }, options: ReadOptions): Reading {
  const version = field.number.safeParse(json.version).data;
  if (version === undefined || !VERSIONS.includes(version)) {
    const cause = version === undefined ? 'has no number for its version' : `is of version ${version}`;
    throw unreadable(`This export ${cause}, and this Tallgrass reads versions ${VERSIONS.join(' and ')}.`);
  }
  const file = at('the top', () => fileSchema.parse(json));
  checkGoalCount(file.goals.length);
  const warnings = new Set<Warning>();
  return {
    score: file.score,
    goals: file.goals.map((goal, index) => readGoal(goal, `goals[${index}]`, version, options, warnings)),
    deletedGoalPoints: file.deletedGoalPoints.map((item, index) =>
      at(`deletedGoalPoints[${index}]`, () => readDayPoints(item, options.now)),
    ),
    warnings: [...warnings],
  };
}

function readGoal(
  json: unknown,
  path: string,
  version: number,
  { maxPoints, now }: ReadOptions,
  warnings: Set<Warning>,
): GoalWithHistory {
  const saved = at(path, () => goalSchema.parse(json));
  const records = saved.records
    .map((record, index) => at(`${path}.records[${index}]`, () => readRecord(record, now, warnings)))
    .sort((a, b) => a.occurredAt - b.occurredAt);
  const { schedule, archived, skips } = at(path, () => habitSchema.parse(version === 1 ? {} : json));
  return at(path, () => {
    const goal: GoalWithHistory = {
      ...newGoal({ ...saved, schedule }, maxPoints),
      done: saved.done,
      records,
    };
    if (archived) goal.archived = true;
    if (skips.length > 0) goal.skips = readSkips(skips, now);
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

function readRecord(json: unknown, now: number, warnings: Set<Warning>): LedgerEntry {
  const record = recordSchema.parse(json);
  const hasZone = /(?:Z|[+-]\d\d:\d\d)$/.test(record.occurredAt);
  if (!hasZone) warnings.add(NO_ZONE);
  // Without the Z, it would be read in the server's own zone.
  const occurredAt = Date.parse(hasZone ? record.occurredAt : `${record.occurredAt}Z`);
  occurrence(occurredAt, now);
  if (record.bonus > record.points) throw unreadable('Its points include its bonus, so they cannot be less.');
  if (Math.abs(Date.parse(record.day) / DAY - Math.floor(occurredAt / DAY)) > 1) {
    throw unreadable('Its day is not the day of occurredAt in any time zone.');
  }
  const { day, points, bonus, undone } = record;
  return { occurredAt, day, points, bonus, undone, imported: true };
}

function readSkips(given: unknown[], now: number): Day[] {
  const latest = addDays(dayOf(now, 'UTC'), SKIP_REACH_DAYS + 1);
  const days = given.map((value, index) => {
    const day = field.day.safeParse(value).data;
    if (day === undefined) throw unreadable(`skips[${index}] must be a day such as 2025-03-01.`);
    if (day < FIRST_DAY || day > latest)
      throw unreadable(`skips[${index}] lies before 1970 or over a year ahead.`);
    return day;
  });
  return [...new Set(days)];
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
    const cause = issue ? `${issue.path.join('.') || 'It'} ${issue.message}.` : (error as Refusal).message;
    throw unreadable(`The export is damaged at ${path}. ${cause}`);
  }
}
