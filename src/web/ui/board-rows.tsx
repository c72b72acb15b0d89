import './board-rows.css';
import type { VNode } from 'preact';
import type { LeaderboardFieldsFragment } from '../../client/index.ts';
import { count } from '../../client/numbers.ts';
import { Empty } from './empty.tsx';

interface Props {
  rows: LeaderboardFieldsFragment['rows'];
  /** Gives the bars their colour on the dashboard. */
  series?: string;
  ownId?: string;
}

export function BoardRows({ rows, series, ownId }: Props): VNode {
  if (rows.length === 0) return <Empty title="First place is free" />;
  return (
    <ol class="board" data-series={series}>
      {rows.map(({ rank, player, value }) => (
        <li
          key={player.id}
          aria-current={player.id === ownId || undefined}
          style={{ '--share': `${(100 * value) / (rows[0]?.value || 1)}%` }}
        >
          <i data-rank={rank}>{count(rank)}</i>
          <span class="clip grow">{player.name}</span>
          <b>{count(value)}</b>
        </li>
      ))}
    </ol>
  );
}
