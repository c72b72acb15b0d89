import type { VNode } from 'preact';
import { count } from '../../client/numbers.ts';
import type { Bar, Series } from './series.ts';

interface Props {
  series: Series[];
  bars: Bar[];
  /** How long all the bars are, and how long one is. */
  span: string;
  each: string;
  last: string;
}

export function Chart({ series, bars, span, each, last }: Props): VNode {
  // An undo can take a day below 0, which is no activity.
  const sizeOf = ({ values }: Bar, name: Series): number => Math.max(0, values[name] ?? 0);
  const totals = bars.map((bar) => series.reduce((sum, name) => sum + sizeOf(bar, name), 0));
  const top = Math.max(4, Math.ceil(Math.max(...totals) / 4) * 4);
  const all = totals.reduce((sum, total) => sum + total, 0);
  return (
    <div class="chart" role="img" aria-label={`${count(all)} events in the last ${span}`}>
      <div class="scale">
        {[top, top / 2, 0].map((mark) => (
          <small key={mark}>{count(mark)}</small>
        ))}
      </div>
      <div class="bars">
        {bars.map((bar) => (
          <div key={bar.key}>
            {series.map((name) => (
              <i key={name} data-series={name} style={{ height: `${(100 * sizeOf(bar, name)) / top}%` }} />
            ))}
          </div>
        ))}
      </div>
      <div class="times">
        <small>{span} ago</small>
        <small>Per {each}</small>
        <small>{last}</small>
      </div>
    </div>
  );
}
