import type { VNode } from 'preact';
import { LiveLeaderboardDocument, type Metric } from '../../client/index.ts';
import { type Feature, has } from '../state/server.ts';
import { useLive } from '../state/use-live.ts';
import { Empty } from '../ui/empty.tsx';
import { count } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';

const boards: Record<Metric, { feature: Feature; title: string; note: string; series: string }> = {
  POINTS_EARNED: { feature: 'goals', title: 'Points earned', note: 'Self-reported', series: 'goalRecords' },
  SPECIES_CAUGHT: { feature: 'pokedex', title: 'Species caught', note: '', series: 'captures' },
  DUEL_RATING: { feature: 'duels', title: 'Duel rating', note: 'Elo', series: 'duels' },
};

/** The boards that both the app and the server have. */
export function metrics(): Metric[] {
  return (Object.keys(boards) as Metric[]).filter((metric) => has(boards[metric].feature));
}

export function Board({ metric }: { metric: Metric }): VNode {
  const { title, note, series } = boards[metric];
  return (
    <Panel title={title} aside={<small>{note}</small>}>
      <Loaded from={useLive(LiveLeaderboardDocument, { metric, first: 8 })}>
        {({ leaderboard: { rows } }) =>
          rows.length === 0 ? (
            <Empty title="First place is free" />
          ) : (
            <ol class="board" data-series={series}>
              {rows.map(({ rank, player, value }) => (
                <li key={player.id} style={{ '--share': `${(100 * value) / (rows[0]?.value || 1)}%` }}>
                  <i data-rank={rank}>{rank}</i>
                  <span class="clip grow">{player.name}</span>
                  <b>{count(value)}</b>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </Panel>
  );
}
