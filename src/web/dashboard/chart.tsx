import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useNow } from '../state/time.ts';
import { count } from '../ui/format.ts';
import { type Activity, type Series, SLICE_MS, SLICES, sliceAt } from './activity.ts';

const FEWEST_BARS = 10;

/** It widens from 20 seconds to its full span, so that it is never mostly blank. */
export function Chart({ series, slices }: { series: Series[]; slices: Activity['slices'] }): VNode {
  const now = sliceAt(useNow(SLICE_MS / 4));
  const first = useRef(now).current;
  const length = Math.min(SLICES, Math.max(FEWEST_BARS, now - first + 1));
  const seconds = (length * SLICE_MS) / 1000;
  const bars = Array.from({ length }, (_, index) => {
    const number = now - length + 1 + index;
    const values = series.map((name) => slices.get(number)?.[name] ?? 0);
    return { number, values, total: values.reduce((sum, value) => sum + value) };
  });
  const top = Math.max(4, Math.ceil(Math.max(...bars.map(({ total }) => total)) / 4) * 4);
  const all = bars.reduce((sum, { total }) => sum + total, 0);
  return (
    <div class="chart" role="img" aria-label={`${count(all)} events in the last ${seconds} seconds`}>
      <div class="scale">
        {[top, top / 2, 0].map((mark) => (
          <small key={mark}>{count(mark)}</small>
        ))}
      </div>
      <div class="bars">
        {bars.map(({ number, values }) => (
          <div key={number}>
            {series.map((name, index) => (
              <i key={name} data-series={name} style={{ height: `${(100 * (values[index] ?? 0)) / top}%` }} />
            ))}
          </div>
        ))}
      </div>
      <div class="times">
        <small>{seconds} s ago</small>
        <small>Events per {SLICE_MS / 1000} s</small>
        <small>now</small>
      </div>
    </div>
  );
}
