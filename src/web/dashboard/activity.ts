import type { LiveTotalsSubscription } from '../generated.ts';
import type { Lacking } from '../state/fitted.ts';

export const SLICE_MS = 2000;
export const SLICES = 60;

type AllTotals = LiveTotalsSubscription['worldStats'];
export type Series = Exclude<keyof AllTotals, 'players'>;
type Totals = Lacking<AllTotals, Pick<AllTotals, Series>>;
export const allSeries: Series[] = ['encounters', 'captures', 'goalRecords', 'duels'];
type Slice = Record<Series, number>;

export const names: Record<keyof Totals, string> = {
  players: 'Players',
  encounters: 'Encounters',
  captures: 'Catches',
  goalRecords: 'Goals ticked',
  duels: 'Duels',
};

export interface Activity {
  totals: Totals;
  /** How much each total grew, by the number of the time slice. */
  slices: Map<number, Slice>;
}

export function sliceAt(time: number): number {
  return Math.floor(time / SLICE_MS);
}

/** Takes in new totals. The server keeps no history of them, so the chart starts when the page does. */
export function withTotals(before: Activity | undefined, totals: Totals, time: number): Activity {
  if (!before) return { totals, slices: new Map() };
  const now = sliceAt(time);
  const slices = new Map([...before.slices].filter(([number]) => number > now - SLICES));
  const slice = { encounters: 0, captures: 0, goalRecords: 0, duels: 0, ...slices.get(now) };
  // An undo lowers a total, which is no activity.
  for (const name of allSeries) slice[name] += Math.max(0, (totals[name] ?? 0) - (before.totals[name] ?? 0));
  return { totals, slices: slices.set(now, slice) };
}
