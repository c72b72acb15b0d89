import type { VNode } from 'preact';
import { LiveLobbyDocument } from '../../client/index.ts';
import { DuelList } from '../duels/duel-list.tsx';
import { ALL_RULES } from '../duels/rules-picker.tsx';
import { LiveTotalsDocument } from '../generated.ts';
import { fitted } from '../state/fitted.ts';
import { type Feature, has, hasWorldFeed } from '../state/server.ts';
import { useLive } from '../state/use-live.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { Board, metrics } from './board.tsx';
import { Charts } from './charts.tsx';
import { Feed } from './feed.tsx';
import { allSeries, type Series } from './series.ts';
import { Totals } from './totals.tsx';

const countedBy: Record<Series, Feature> = {
  encounters: 'capture',
  captures: 'capture',
  goalRecords: 'goals',
  duels: 'duels',
};

function RunningDuels(): VNode {
  return (
    <Panel title="Running duels" look="duels-panel">
      <Loaded from={useLive(LiveLobbyDocument, { status: 'ACTIVE', rules: ALL_RULES, first: 3 })}>
        {({ duels }) => <DuelList duels={duels} empty="No duel is under way." />}
      </Loaded>
    </Panel>
  );
}

/** As much of the dashboard as a server with `rankings` has. */
export function Panels(): VNode {
  const totals = useLive(fitted(LiveTotalsDocument), {}).data?.worldStats;
  const series = allSeries.filter((name) => has(countedBy[name]));
  const boards = metrics();
  return (
    <main class="panels" style={{ '--board-span': 6 / (boards.length || 1) }}>
      <Totals series={series} totals={totals} />
      {series.length > 0 && <Charts series={series} totals={totals} />}
      {has('duels') && <RunningDuels />}
      {hasWorldFeed() && <Feed />}
      {boards.map((metric) => (
        <Board key={metric} metric={metric} />
      ))}
    </main>
  );
}
