import { addDays, mondayOf } from '../../kit/index.ts';
import { type Day, daysBetween, placeInWeek } from './calendar.ts';
import { fallsOn, type Schedule } from './schedule.ts';

/** A goal's history up to its last record, boiled down to what the next record needs. */
export interface Streak {
  lastDay: Day | null;
  /** The days, or weeks, of the run that `lastDay` is in. */
  run: number;
  longest: number;
  /** The run stands through this day, and then breaks. Without a schedule or a skip it is left out, and is the day after `lastDay`. */
  holdsUntil?: Day;
  /** For `timesPerWeek`: the days of the week of `lastDay` that have a record, as bits from Monday up. */
  week?: number;
}

export interface StreakLengths {
  current: number;
  longest: number;
  /** Default: days. */
  unit?: 'WEEK';
}

/** What decides which days a goal needs. One that is due every day, and has no skips, has none. */
interface Habit {
  schedule: Schedule | undefined;
  /** To extend a streak, those from the Monday before the new day on are enough. */
  skips: ReadonlySet<Day>;
  /** For `timesPerWeek`: the skips by their Monday, as bits. */
  skippedWeeks: Map<Day, number>;
}

export const noStreak: Streak = { lastDay: null, run: 0, longest: 0 };

/** `skips` is undefined for a goal that has none at all. */
export function habitOf(
  schedule: Schedule | undefined,
  skips: ReadonlySet<Day> | undefined,
): Habit | undefined {
  if (!schedule && !skips) return undefined;
  const skippedWeeks = new Map<Day, number>();
  for (const day of (schedule?.timesPerWeek && skips) || []) {
    const monday = mondayOf(day);
    skippedWeeks.set(monday, (skippedWeeks.get(monday) ?? 0) | (1 << placeInWeek(day)));
  }
  return { schedule, skips: skips ?? new Set(), skippedWeeks };
}

function standsOn({ lastDay, holdsUntil }: Streak, day: Day): boolean {
  return lastDay !== null && (holdsUntil ? day <= holdsUntil : daysBetween(lastDay, day) <= 1);
}

/** A day before the last one may join two runs, which only the whole history can show. */
export function isBackDated({ lastDay, run, holdsUntil }: Streak, day: Day): boolean {
  // A plain run has a record on each of its days already.
  return lastDay !== null && day < lastDay && (holdsUntil !== undefined || daysBetween(day, lastDay) >= run);
}

/** For a day that is not back-dated. */
export function extendStreak(streak: Streak, day: Day, habit: Habit | undefined): Streak {
  if (streak.lastDay !== null && day <= streak.lastDay) return streak;
  const times = habit?.schedule?.timesPerWeek;
  const { adds, ...rest } = habit && times ? byWeek(streak, day, times, habit) : byDay(streak, day, habit);
  const run = (standsOn(streak, day) ? streak.run : 0) + adds;
  return { lastDay: day, run, longest: Math.max(streak.longest, run), ...rest };
}

type Step = Pick<Streak, 'holdsUntil' | 'week'> & { adds: number };

/** What was excused before the new record still is, so the search for a break never goes over a day twice. */
const later = (day: Day, other: Day = day): Day => (day > other ? day : other);

function byDay(streak: Streak, day: Day, habit: Habit | undefined): Step {
  if (!habit) return { adds: 1 };
  let holdsUntil = later(addDays(day, 1), streak.holdsUntil);
  while (habit.skips.has(holdsUntil) || !fallsOn(habit.schedule, holdsUntil))
    holdsUntil = addDays(holdsUntil, 1);
  return { adds: 1, holdsUntil };
}

function byWeek(streak: Streak, day: Day, times: number, { skippedWeeks }: Habit): Step {
  const monday = mondayOf(day);
  const isFull = (start: Day, recorded: number): boolean =>
    (recorded | (skippedWeeks.get(start) ?? 0)).toString(2).replaceAll('0', '').length >= times;
  const before = streak.lastDay !== null && streak.lastDay >= monday ? (streak.week ?? 0) : 0;
  const week = before | (1 << placeInWeek(day));
  if (!isFull(monday, week)) return { adds: 0, holdsUntil: addDays(monday, 6), week };
  let holdsUntil = later(addDays(monday, 13), streak.holdsUntil);
  while (skippedWeeks.size > 0 && isFull(mondayOf(holdsUntil), 0)) holdsUntil = addDays(holdsUntil, 7);
  return { adds: before !== 0 && isFull(monday, before) ? 0 : 1, holdsUntil, week };
}

export function streakOf(days: Iterable<Day>, habit: Habit | undefined): Streak {
  return [...days].sort().reduce((streak, day) => extendStreak(streak, day, habit), noStreak);
}

/** The last day may also lie after today, for a player who has travelled west. */
export function streakLengths(streak: Streak, schedule: Schedule | undefined, today: Day): StreakLengths {
  const lengths = { current: standsOn(streak, today) ? streak.run : 0, longest: streak.longest };
  return schedule?.timesPerWeek ? { ...lengths, unit: 'WEEK' } : lengths;
}
