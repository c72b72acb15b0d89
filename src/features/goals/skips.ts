import type { Day } from './calendar.ts';

/** A year, and its skipped days in order as `MM-DD MM-DD`. Kept so, a goal has a few dozen items however many days it skips. */
export type SkipYear = [year: string, days: string];

/** So that a goal without skips, or without any lately, needs no read. */
export interface SkipSummary {
  count: number;
  last: Day;
}

export function toSkipYears(days: Iterable<Day>): SkipYear[] {
  const years = new Map<string, string>();
  for (const day of [...days].sort()) {
    const earlier = years.get(day.slice(0, 4));
    years.set(day.slice(0, 4), earlier ? `${earlier} ${day.slice(5)}` : day.slice(5));
  }
  return [...years];
}

export function skippedDaysIn(years: readonly SkipYear[]): Day[] {
  return years.flatMap(([year, days]) => days.split(' ').map((day) => `${year}-${day}`));
}

export function summaryOf(skips: ReadonlySet<Day>): SkipSummary | undefined {
  const last = [...skips].sort().at(-1);
  return last === undefined ? undefined : { count: skips.size, last };
}
