import type { VNode } from 'preact';
import { LiveLobbyDocument } from '../../client/index.ts';
import { DuelList } from '../duels/duel-list.tsx';
import { LiveTotalsDocument } from '../generated.ts';
import { fitted } from '../state/fitted.ts';
import { type Feature, has, hasWorldFeed } from '../state/server.ts';
import { useFolded, useLive } from '../state/use-live.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { type Activity, allSeries, names, type Series, withTotals } from './activity.ts';
import { Board, metrics } from './board.tsx';
import { Chart } from './chart.tsx';
import { Feed } from './feed.tsx';
import { Totals } from './totals.tsx';

const countedBy: Record<Series, Feature> = {
  encounters: 'capture',
  captures: 'capture',
  goalRecords: 'goals',
  duels: 'duels',
};

function RunningDuels(): VNode {
  return (
    <Panel title="Running duels">
      <Loaded from={useLive(LiveLobbyDocument, { status: 'ACTIVE', first: 3 })}>
        {({ duels }) => <DuelList duels={duels} empty="No duel is under way." />}
      </Loaded>
    </Panel>
  );
}

/** As much of the dashboard as a server with `rankings` has. */
export function Panels(): VNode {
  const activity = useFolded(fitted(LiveTotalsDocument), {}, (before: Activity | undefined, { worldStats }) =>
    withTotals(before, worldStats, Date.now()),
  );
  const series = allSeries.filter((name) => has(countedBy[name]));
  const boards = metrics();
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
    <main class="panels" style={{ '--board-span': 6 / (boards.length || 1) }}>
      <Totals series={series} totals={activity.data?.totals} />
      {series.length > 0 && (
        <Panel title="Activity" aside={legend}>
          <Loaded from={activity}>{({ slices }) => <Chart series={series} slices={slices} />}</Loaded>
        </Panel>
      )}
      {has('duels') && <RunningDuels />}
      {hasWorldFeed() && <Feed players={activity.data?.totals.players} />}
      {boards.map((metric) => (
        <Board key={metric} metric={metric} />
      ))}
    </main>
  );
}
