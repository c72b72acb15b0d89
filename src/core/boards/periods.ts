import { DAY, HOUR } from '../../kernel/clock.ts';
import { addDays, dayOf, mondayOf } from '../../kernel/days.ts';

/** What a board counts over. Weeks run from Monday to Sunday. */
export type Period = 'DAY' | 'WEEK' | 'MONTH' | 'ALL_TIME';

/** One day, week or month. */
export interface Span {
  period: Exclude<Period, 'ALL_TIME'>;
  from: string;
  to: string;
}

export const SPANS: readonly Span['period'][] = ['DAY', 'WEEK', 'MONTH'];

/** How long after UTC's the last time zone begins a day. */
const LAST_ZONE_MS = 12 * HOUR;

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

export function spanOf(period: Span['period'], day: string): Span {
  if (period === 'DAY') return { period, from: day, to: day };
  if (period === 'WEEK') return { period, from: mondayOf(day), to: addDays(mondayOf(day), 6) };
  const from = firstOfMonth(day);
  return { period, from, to: addDays(firstOfMonth(addDays(from, 31)), -1) };
}

/** The one that is under way in a zone, or the one before. Undefined for all time. */
export function spanAt(now: number, timeZone: string, period: Period, previous: boolean): Span | undefined {
  if (period === 'ALL_TIME') return undefined;
  const current = spanOf(period, dayOf(now, timeZone));
  return previous ? spanOf(period, addDays(current.from, -1)) : current;
}

/** When it has stopped being the previous one everywhere. */
export function expiryOf({ period, to }: Span): number {
  return Date.parse(spanOf(period, addDays(to, 1)).to) + DAY + LAST_ZONE_MS;
}

/** A standing's name among a player's, and its index's: `CHECK_INS`, or `CHECK_INS/WEEK/2026-12-28`. */
export function standingName(board: string, span: Span | undefined): string {
  return span ? `${board}/${span.period}/${span.from}` : board;
}

export function spanIn(standingName: string): Span | undefined {
  const [, period, from] = standingName.split('/');
  return from ? spanOf(period as Span['period'], from) : undefined;
}
