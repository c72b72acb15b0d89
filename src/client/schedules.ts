// Schedules and streaks in words, for the web app and the terminal. Not in the package's entry.

import type { ImportedGoal, Schedule, StreakUnit, Weekday } from './generated.ts';
import { plural } from './numbers.ts';

export const WEEKDAYS: Weekday[] = [
  'MONDAY',
  'TUESDAY',
  'WEDNESDAY',
  'THURSDAY',
  'FRIDAY',
  'SATURDAY',
  'SUNDAY',
];

export function shortName(day: Weekday): string {
  return day.charAt(0) + day.slice(1, 3).toLowerCase();
}

export function scheduleText({
  weekdays,
  timesPerWeek,
}: Pick<Schedule, 'weekdays' | 'timesPerWeek'>): string {
  return (
    weekdays?.map(shortName).join(', ') ??
    `${['Once', 'Twice'][Number(timesPerWeek) - 1] ?? `${timesPerWeek} times`} a week`
  );
}

export function streakText(length: number, unit: StreakUnit): string {
  return plural(length, unit.toLowerCase());
}

/** What a file's goal brings beside its name and points. */
export function habitFacts({ schedule, isArchived, recordCount, skipCount }: ImportedGoal): string[] {
  const facts = [
    schedule && scheduleText(schedule),
    recordCount > 0 && plural(recordCount, 'record'),
    skipCount > 0 && plural(skipCount, 'skip'),
    isArchived && 'archived',
  ];
  return facts.filter((fact) => typeof fact === 'string');
}
