import type { WorldEventKind } from '../../client/index.ts';
import { type Bar, seriesOf } from './series.ts';

const MOST_BARS = 40;
const FEWEST_BARS = 10;
const SLICE_SECONDS = [2, 10, 60, 300, 900, 3600];

export interface Moment {
  at: number;
  kind: WorldEventKind;
}

export function lengthName(seconds: number): string {
  return seconds < 120 && seconds !== 60
    ? `${seconds} s`
    : seconds < 7200
      ? `${Math.round(seconds / 60)} min`
      : `${Math.round(seconds / 3600)} h`;
}

/** The events up to now, in the finest slices of time that hold them all. */
export function inSlices(moments: readonly Moment[], now: number): { bars: Bar[]; seconds: number } {
  // The device's clock may be behind the server's.
  const end = moments.reduce((latest, { at }) => Math.max(latest, at), now);
  const start = moments.reduce((earliest, { at }) => Math.min(earliest, at), end);
  const lengthIn = (seconds: number): number =>
    Math.floor(end / 1000 / seconds) - Math.floor(start / 1000 / seconds) + 1;
  const seconds = SLICE_SECONDS.find((slice) => lengthIn(slice) <= MOST_BARS) ?? 3600;
  const length = Math.min(MOST_BARS, Math.max(FEWEST_BARS, lengthIn(seconds)));
  const first = Math.floor(end / 1000 / seconds) - length + 1;
  const bars: Bar[] = Array.from({ length }, (_, index) => ({ key: first + index, values: {} }));
  for (const { at, kind } of moments) {
    const [series, bar] = [seriesOf[kind], bars[Math.floor(at / 1000 / seconds) - first]];
    // A duel counts once.
    if (series && bar && kind !== 'DUEL_ENDED') bar.values[series] = (bar.values[series] ?? 0) + 1;
  }
  return { bars, seconds };
}
