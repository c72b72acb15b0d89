import { addDays, DAY, MINUTE, refuse } from '../../kit/index.ts';

/** A calendar day as `YYYY-MM-DD`. It belongs to no time zone, and sorts as text. */
export type Day = string;

/** Where the first moment of 1970 falls, west of Greenwich. */
export const FIRST_DAY: Day = '1969-12-31';
const CLOCK_SKEW_MS = 5 * MINUTE;

export function daysBetween(earlier: Day, later: Day): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY;
}

/** From 0 for Monday to 6 for Sunday. */
export function placeInWeek(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function sundayOf(day: Day): Day {
  return addDays(day, 6 - placeInWeek(day));
}

/** `count` days in a row. */
export function daysFrom(first: Day, count: number): Day[] {
  return Array.from({ length: count }, (_, index) => addDays(first, index));
}

/** When a record counts as having happened. A client's clock may run a little ahead. */
export function occurrence(occurredAt: number | null | undefined, now: number): number {
  if (occurredAt == null) return now;
  if (occurredAt > now + CLOCK_SKEW_MS) {
    const message = 'That time is more than 5 minutes ahead. Check the clock, or leave occurredAt out.';
    throw refuse.invalidInput(message, 'occurredAt');
  }
  if (occurredAt < 0) throw refuse.invalidInput('A record cannot lie before 1970.', 'occurredAt');
  return Math.min(occurredAt, now);
}
