import type { VNode } from 'preact';
import { type WorldEventKind, WorldEventsDocument } from '../../client/index.ts';
import { has } from '../state/server.ts';
import { useFolded } from '../state/use-live.ts';
import { Empty } from '../ui/empty.tsx';
import { listOf, sentenceCase } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Panel } from '../ui/panel.tsx';
import { Problem } from '../ui/problem.tsx';
import type { Series } from './activity.ts';
import { icons } from './totals.tsx';
import { type News, useNames } from './use-names.ts';

const KEPT = 20;

/** A server's own features may add kinds. */
const seriesOf: Partial<Record<WorldEventKind, Series>> = {
  ENCOUNTER: 'encounters',
  CAPTURE: 'captures',
  DUEL_STARTED: 'duels',
  DUEL_ENDED: 'duels',
  GOAL_COMPLETED: 'goalRecords',
};

function quietHint(): string {
  const known = listOf(
    has('capture') && 'encounters',
    has('capture') && 'catches',
    has('duels') && 'duels',
    has('goals') && 'goals',
  );
  return `${sentenceCase(known || 'events')} appear as they happen.`;
}

export function Feed({ players }: { players: number | undefined }): VNode {
  const { data = [], problem = '' } = useFolded(
    WorldEventsDocument,
    {},
    (before: News[] = [], { worldEvents }) => [worldEvents, ...before].slice(0, KEPT),
  );
  const names = useNames(data, players);
  return (
    <Panel title="World feed">
      <Problem text={problem} />
      {data.length === 0 && <Empty title="All is quiet" hint={quietHint()} />}
      <ol class="feed">
        {data.map(({ id, kind, at, player, message }) => (
          <li key={id} data-series={seriesOf[kind] ?? 'other'}>
            <span class="badge">
              <Icon name={seriesOf[kind] ? icons[seriesOf[kind]] : 'flag'} />
            </span>
            <p class="grow">
              <small>{new Date(at).toLocaleTimeString('en-GB')}</small>
              <b class="clip">{names.get(id) ?? player?.name}</b>
              <span class="clip soft">{message}</span>
            </p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
