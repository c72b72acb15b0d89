import { LRUCache } from 'lru-cache';
import { DAY, MINUTE, refuse } from '../../kit/index.ts';

/** A calendar day as `YYYY-MM-DD`. It belongs to no time zone, and sorts as text. */
export type Day = string;

/** Where the first moment of 1970 falls, west of Greenwich. */
export const FIRST_DAY: Day = '1969-12-31';
const CLOCK_SKEW_MS = 5 * MINUTE;

interface Zone {
  format: Intl.DateTimeFormat;
  /** The last answer, since most questions are about the present second. */
  second: number;
  day: Day;
}

// A formatter takes about a hundred times as long to build as to use.
const zones = new LRUCache<string, Zone>({ max: 600 });

/** Throws a RangeError for a time zone that does not exist. */
export function dayOf(instant: number, timeZone: string): Day {
  let zone = zones.get(timeZone);
  if (!zone) {
    const options = { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    zone = { format: new Intl.DateTimeFormat('en-US', options), second: Number.NaN, day: '' };
    zones.set(timeZone, zone);
  }
  const second = Math.floor(instant / 1000);
  if (zone.second !== second) {
    const [month, day, year] = zone.format.format(instant).split('/');
    zone.second = second;
    zone.day = `${year}-${month}-${day}`;
  }
  return zone.day;
}

export function daysBetween(earlier: Day, later: Day): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY;
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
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
