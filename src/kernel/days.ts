import { LRUCache } from 'lru-cache';
import { DAY } from './clock.ts';
import { badInput } from './errors.ts';

interface Zone {
  format: Intl.DateTimeFormat;
  /** The last answer, since most questions are about the present second. */
  second: number;
  day: string;
  hour: number;
}

// A formatter takes about a hundred times as long to build as to use.
const zones = new LRUCache<string, Zone>({ max: 600 });

const FIELDS = {
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  hourCycle: 'h23',
} as const;

/**
 * The calendar day of a moment, as `YYYY-MM-DD`. While the zone's clocks show an hour before `startHour`, it is still the
 * day before. Throws a RangeError for a time zone that does not exist.
 */
export function dayOf(instant: number, timeZone: string, startHour: number = 0): string {
  let zone = zones.get(timeZone);
  if (!zone) {
    const format = new Intl.DateTimeFormat('en-US', { timeZone, ...FIELDS });
    zone = { format, second: Number.NaN, day: '', hour: 0 };
    zones.set(timeZone, zone);
  }
  const second = Math.floor(instant / 1000);
  if (zone.second !== second) {
    const [month, day, year, hour] = zone.format.format(instant).split(/\D+/);
    Object.assign(zone, { second, day: `${year}-${month}-${day}`, hour: Number(hour) });
  }
  return zone.hour < startHour ? addDays(zone.day, -1) : zone.day;
}

/** The Monday of a `YYYY-MM-DD` day's week. */
export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** A `YYYY-MM-DD` day that many days later, or for a negative number earlier. */
export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** How many days there are from `from` to `to`, both included. A query's span is refused if it runs backwards, or has over `most`. */
export function checkDaySpan(from: string, to: string, most: number = Number.POSITIVE_INFINITY): number {
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  if (length < 1) throw badInput('to', 'must not be before `from`.');
  if (length > most)
    throw badInput('to', `must leave at most ${most} days, not ${length}. Ask for fewer at a time.`);
  return length;
}

/** For `range` on a collection whose keys are days: the bounds that take in `from` and `to`. */
export function dayRange(from: string, to: string): { after?: string; before: string } {
  // A range leaves out its ends, and "~" sorts after every digit.
  return { after: from > '0001' ? addDays(from, -1) : undefined, before: `${to}~` };
}
