import { checkRange, refuse } from '../../kit/index.ts';
import { type Day, placeInWeek } from './calendar.ts';

export const weekdays = [
  'MONDAY',
  'TUESDAY',
  'WEDNESDAY',
  'THURSDAY',
  'FRIDAY',
  'SATURDAY',
  'SUNDAY',
] as const;
export type Weekday = (typeof weekdays)[number];

/** When a goal is due, if not every day. It has one of the two. */
export interface Schedule {
  weekdays?: Weekday[];
  timesPerWeek?: number;
}

export interface ScheduleDraft {
  weekdays?: readonly Weekday[] | null;
  timesPerWeek?: number | null;
}

/** How far back or ahead a day can be skipped. */
export const SKIP_REACH_DAYS = 366;

/** Undefined for every day. */
export function newSchedule({ weekdays: named, timesPerWeek }: ScheduleDraft): Schedule | undefined {
  if (named && timesPerWeek != null) {
    throw refuse.invalidInput('A schedule has weekdays or times a week, and not both.', 'schedule');
  }
  if (timesPerWeek != null) return { timesPerWeek: checkRange('timesPerWeek', timesPerWeek, 1, 7) };
  if (named?.length === 0) throw refuse.invalidInput('Choose at least one day of the week.', 'weekdays');
  return named ? { weekdays: weekdays.filter((weekday) => named.includes(weekday)) } : undefined;
}

/** Whether it is one of the schedule's days. For `timesPerWeek`, any day is. */
export function fallsOn(schedule: Schedule | undefined, day: Day): boolean {
  return schedule?.weekdays?.includes(weekdays[placeInWeek(day)] as Weekday) ?? true;
}
