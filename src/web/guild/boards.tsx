import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  LiveGuildBoardDocument,
  type Metric,
  type Period,
  PeriodBoardDocument,
  type PeriodBoardFieldsFragment,
} from '../../client/index.ts';
import { useLive } from '../state/use-live.ts';
import { useQuery } from '../state/use-query.ts';
import { BoardRows } from '../ui/board-rows.tsx';
import { Choices } from '../ui/choices.tsx';
import { dayName } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';

const periods: Record<Period, string> = { DAY: 'Today', WEEK: 'Week', MONTH: 'Month', ALL_TIME: 'All time' };
const metrics = { CHECK_INS: 'Check-ins', POINTS_EARNED: 'Points' };

function Span({ board }: { board: PeriodBoardFieldsFragment | undefined }): VNode | null {
  const { from, to } = board ?? {};
  return from && to ? (
    <small>{from === to ? dayName(from) : `${dayName(from)} to ${dayName(to)}`}</small>
  ) : null;
}

interface Props {
  title: string;
  guildId: string;
  metric: Metric;
  period: Period;
  first: number;
  ownId?: string;
  children?: VNode;
}

export function LiveBoard({ title, ownId, children, ...variables }: Props): VNode {
  const live = useLive(LiveGuildBoardDocument, variables);
  return (
    <Panel title={title} aside={<Span board={live.data?.leaderboard} />}>
      {children}
      <Loaded from={live}>{({ leaderboard }) => <BoardRows rows={leaderboard.rows} ownId={ownId} />}</Loaded>
    </Panel>
  );
}

export function GuildBoard({ guildId, ownId }: { guildId: string; ownId: string }): VNode {
  const [period, setPeriod] = useState<Period>('WEEK');
  const [metric, setMetric] = useState<keyof typeof metrics>('CHECK_INS');
  return (
    <LiveBoard title="Board" first={200} {...{ guildId, ownId, period, metric }}>
      <div class="row spread board-choices">
        <Choices label="Period" options={periods} value={period} onChange={setPeriod} />
        <Choices label="Ranked by" options={metrics} value={metric} onChange={setMetric} />
      </div>
    </LiveBoard>
  );
}

export function WorldBoard({ ownId }: { ownId: string }): VNode {
  const read = useQuery(PeriodBoardDocument, {
    metric: 'CHECK_INS',
    period: 'WEEK',
    around: ownId,
    first: 5,
  });
  return (
    <Panel title="The world this week" aside={<small>Check-ins</small>}>
      <Loaded from={read}>{({ leaderboard }) => <BoardRows rows={leaderboard.rows} ownId={ownId} />}</Loaded>
    </Panel>
  );
}
