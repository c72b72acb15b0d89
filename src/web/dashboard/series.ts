import type { WorldEventKind } from '../../client/index.ts';
import type { LiveTotalsSubscription } from '../generated.ts';
import type { Lacking } from '../state/fitted.ts';

type AllTotals = LiveTotalsSubscription['worldStats'];
export type Series = Exclude<keyof AllTotals, 'players'>;
export type WorldTotals = Lacking<AllTotals, Pick<AllTotals, Series>>;
export const allSeries: Series[] = ['encounters', 'captures', 'goalRecords', 'duels'];

export const names: Record<keyof WorldTotals, string> = {
  players: 'Players',
  encounters: 'Encounters',
  captures: 'Catches',
  goalRecords: 'Goals ticked',
  duels: 'Duels',
};

/** A server's own features may add kinds. */
export const seriesOf: Partial<Record<WorldEventKind, Series>> = {
  ENCOUNTER: 'encounters',
  CAPTURE: 'captures',
  DUEL_STARTED: 'duels',
  DUEL_ENDED: 'duels',
  GOAL_COMPLETED: 'goalRecords',
};

/** One column of a chart. */
export interface Bar {
  key: string | number;
  values: Partial<Record<Series, number>>;
}
