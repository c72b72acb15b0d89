import type { VNode } from 'preact';
import { LatestWorldEventsDocument } from '../../client/index.ts';
import { has } from '../state/server.ts';
import { useLive } from '../state/use-live.ts';
import { Empty } from '../ui/empty.tsx';
import { listOf, sentenceCase } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Panel } from '../ui/panel.tsx';
import { Problem } from '../ui/problem.tsx';
import { seriesOf } from './series.ts';
import { icons } from './totals.tsx';

function quietHint(): string {
  const known = listOf(
    has('capture') && 'encounters',
    has('capture') && 'catches',
    has('duels') && 'duels',
    has('goals') && 'goals',
  );
  return `${sentenceCase(known || 'events')} appear as they happen.`;
}

const SHOWN = 20;

export function Feed(): VNode {
  const { data, problem = '' } = useLive(LatestWorldEventsDocument, { first: SHOWN });
  const items = data?.latestWorldEvents ?? [];
  return (
    <Panel title="World feed" look="feed-panel">
      <Problem text={problem} />
      {items.length === 0 && <Empty title="All is quiet" hint={quietHint()} />}
      <ol class="feed">
        {items.map(({ id, kind, at, player, message }) => (
          <li key={id} data-series={seriesOf[kind] ?? 'other'}>
            <span class="badge">
              <Icon name={seriesOf[kind] ? icons[seriesOf[kind]] : 'flag'} />
            </span>
            <p class="grow">
              <small>{new Date(at).toLocaleTimeString('en-GB')}</small>
              <b class="clip">{player?.name}</b>
              <span class="clip soft">{message}</span>
            </p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
