import type { VNode } from 'preact';
import { LiveLobbyDocument, LiveWorldStatsDocument } from '../../client/index.ts';
import { Brand } from '../art/brand.tsx';
import { DuelList } from '../duels/duel-list.tsx';
import { ConnectionBanner } from '../shell/connection-banner.tsx';
import { ThemeToggle } from '../shell/theme-toggle.tsx';
import { connection } from '../state/api.ts';
import { useCell } from '../state/cell.ts';
import { useFolded, useLive } from '../state/use-live.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { type Activity, names, series, withTotals } from './activity.ts';
import { Board } from './board.tsx';
import { Chart } from './chart.tsx';
import { Feed } from './feed.tsx';
import { Totals } from './totals.tsx';

export function Dashboard(): VNode {
  const isLive = useCell(connection) === 'connected';
  const activity = useFolded(LiveWorldStatsDocument, {}, (before: Activity | undefined, { worldStats }) =>
    withTotals(before, worldStats, Date.now()),
  );
  const running = useLive(LiveLobbyDocument, { status: 'ACTIVE', first: 3 });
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
    <div class="wall">
      <header class="top">
        <Brand />
        <h1 class={isLive ? 'live' : ''}>{isLive ? 'The world, live' : 'Connecting…'}</h1>
        <div class="tools">
          <a class="tool" href="/">
            Play at {location.host}
          </a>
          <ThemeToggle />
        </div>
      </header>
      <ConnectionBanner />
      <main>
        <Totals totals={activity.data?.totals} />
        <Panel title="Activity" aside={legend}>
          <Loaded from={activity}>{({ slices }) => <Chart slices={slices} />}</Loaded>
        </Panel>
        <Panel title="Running duels">
          <Loaded from={running}>
            {({ duels }) => <DuelList duels={duels} empty="No duel is under way." />}
          </Loaded>
        </Panel>
        <Feed />
        <Board metric="POINTS_EARNED" />
        <Board metric="SPECIES_CAUGHT" />
        <Board metric="DUEL_RATING" />
      </main>
    </div>
  );
}
