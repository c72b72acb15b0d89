import { type Day, daysBetween } from './calendar.ts';

export interface Streak {
  lastDay: Day | null;
  /** The consecutive days that end on `lastDay`. */
  run: number;
  longest: number;
}

export interface StreakLengths {
  current: number;
  longest: number;
}

export const noStreak: Streak = { lastDay: null, run: 0, longest: 0 };

/** A day before the last one may join two runs, which only the whole list of days can show. */
export function isBackDated(streak: Streak, day: Day): boolean {
  return streak.lastDay !== null && day < streak.lastDay && daysBetween(day, streak.lastDay) >= streak.run;
}

/** For a day that is not back-dated. */
export function extendStreak(streak: Streak, day: Day): Streak {
  if (streak.lastDay !== null && day <= streak.lastDay) return streak;
  const run = streak.lastDay !== null && daysBetween(streak.lastDay, day) === 1 ? streak.run + 1 : 1;
  return { lastDay: day, run, longest: Math.max(streak.longest, run) };
}

export function streakOf(days: Iterable<Day>): Streak {
  return [...days].sort().reduce(extendStreak, noStreak);
}

/** The last day may also lie after today, for a player who has travelled west. */
export function streakLengths({ lastDay, run, longest }: Streak, today: Day): StreakLengths {
  return { current: lastDay !== null && daysBetween(lastDay, today) <= 1 ? run : 0, longest };
}
