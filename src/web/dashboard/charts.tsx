import type { VNode } from 'preact';
import { addDays, dayIn } from '../../client/days.ts';
import { DailyTotalsDocument, type DailyTotalsQuery } from '../generated.ts';
import { fitted } from '../state/fitted.ts';
import { useNow } from '../state/time.ts';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { inSlices, lengthName } from './activity.ts';
import { Chart } from './chart.tsx';
import { allSeries, type Bar, names, type Series, type WorldTotals } from './series.ts';
import { useMoments } from './use-moments.ts';

const DAYS = 14;

/** Today goes on growing with the totals. */
function dayBars({ worldHistory, worldStats: then }: DailyTotalsQuery, now: WorldTotals = then): Bar[] {
  return worldHistory.map((day, index) => {
    const since = (name: Series): number => (index === DAYS - 1 ? (now[name] ?? 0) - (then[name] ?? 0) : 0);
    return {
      key: day.day,
      values: Object.fromEntries(allSeries.map((name) => [name, (day[name] ?? 0) + since(name)])),
    };
  });
}

export function Charts({ series, totals }: { series: Series[]; totals: WorldTotals | undefined }): VNode {
  const now = useNow(1000);
  const today = dayIn('UTC', now);
  const range = { from: addDays(today, 1 - DAYS), to: today };
  const history = useQuery(fitted(DailyTotalsDocument), range);
  const { bars, seconds } = inSlices(useMoments(), now);
  const legend = (
    <span class="row">
      {series.map((name) => (
        <small key={name} class="key" data-series={name}>
          {names[name]}
        </small>
      ))}
    </span>
  );
  return (
    <Panel title="Activity" look="activity-panel" aside={legend}>
      <div class="charts">
        {/* A wall keeps what it has through an outage, which the banner tells of. */}
        <Loaded from={history.data ? { ...history, problem: undefined } : history}>
          {(read) => (
            <Chart
              series={series}
              bars={dayBars(read, totals)}
              span={`${DAYS} days`}
              each="day"
              last="today"
            />
          )}
        </Loaded>
        <Chart
          series={series}
          bars={bars}
          span={lengthName(bars.length * seconds)}
          each={lengthName(seconds)}
          last="now"
        />
      </div>
    </Panel>
  );
}
