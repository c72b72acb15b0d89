import type { VNode } from 'preact';
import { useNow } from '../state/time.ts';
import { count } from '../ui/format.ts';
import { type Activity, SLICE_MS, SLICES, series, sliceAt } from './activity.ts';

export function Chart({ slices }: { slices: Activity['slices'] }): VNode {
  const now = sliceAt(useNow(SLICE_MS / 4));
  const bars = Array.from({ length: SLICES }, (_, index) => {
    const number = now - SLICES + 1 + index;
    const values = series.map((name) => slices.get(number)?.[name] ?? 0);
    return { number, values, total: values.reduce((sum, value) => sum + value) };
  });
  const top = Math.max(4, Math.ceil(Math.max(...bars.map(({ total }) => total)) / 4) * 4);
  const all = bars.reduce((sum, { total }) => sum + total, 0);
  return (
    <div class="chart" role="img" aria-label={`${count(all)} events in the last two minutes`}>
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
        <small>2 minutes ago</small>
        <small>1 minute ago</small>
        <small>now</small>
      </div>
    </div>
  );
}
