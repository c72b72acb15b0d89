import type { VNode } from 'preact';
import { LiveLeaderboardDocument, type Metric } from '../../client/index.ts';
import { type Feature, has } from '../state/server.ts';
import { useLive } from '../state/use-live.ts';
import { BoardRows } from '../ui/board-rows.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';

/** Check-ins are on the Guild screen, and on a guild's own wall. */
type Shown = Exclude<Metric, 'CHECK_INS'>;

const boards: Record<Shown, { feature: Feature; title: string; note: string; series: string }> = {
  POINTS_EARNED: { feature: 'goals', title: 'Points earned', note: 'Self-reported', series: 'goalRecords' },
  SPECIES_CAUGHT: { feature: 'pokedex', title: 'Species caught', note: '', series: 'captures' },
  DUEL_RATING: { feature: 'duels', title: 'Duel rating', note: 'Elo', series: 'duels' },
};

/** The boards that both the app and the server have. */
export function metrics(): Shown[] {
  return (Object.keys(boards) as Shown[]).filter((metric) => has(boards[metric].feature));
}

export function Board({ metric }: { metric: Shown }): VNode {
  const { title, note, series } = boards[metric];
  return (
    <Panel title={title} aside={<small>{note}</small>}>
      <Loaded from={useLive(LiveLeaderboardDocument, { metric, first: 8 })}>
        {({ leaderboard: { rows } }) => <BoardRows rows={rows} series={series} />}
      </Loaded>
    </Panel>
  );
}
