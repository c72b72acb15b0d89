import type { VNode } from 'preact';
import {
  type WorldEventKind,
  WorldEventsDocument,
  type WorldEventsSubscription,
} from '../../client/index.ts';
import { useFolded } from '../state/use-live.ts';
import { Empty } from '../ui/empty.tsx';
import { Icon } from '../ui/icon.tsx';
import { Panel } from '../ui/panel.tsx';
import { Problem } from '../ui/problem.tsx';
import { icons } from './totals.tsx';

type News = WorldEventsSubscription['worldEvents'];

const KEPT = 20;

const seriesOf: Record<WorldEventKind, keyof typeof icons> = {
  ENCOUNTER: 'encounters',
  CAPTURE: 'captures',
  DUEL_STARTED: 'duels',
  DUEL_ENDED: 'duels',
  GOAL_COMPLETED: 'goalRecords',
};

export function Feed(): VNode {
  const { data = [], problem = '' } = useFolded(
    WorldEventsDocument,
    {},
    (before: News[] = [], { worldEvents }) => [worldEvents, ...before].slice(0, KEPT),
  );
  return (
    <Panel title="World feed">
      <Problem text={problem} />
      {data.length === 0 && (
        <Empty title="All is quiet" hint="Encounters, catches, duels and goals appear as they happen." />
      )}
      <ol class="feed">
        {data.map(({ id, kind, at, player, message }) => (
          <li key={id} data-series={seriesOf[kind]}>
            <span class="badge">
              <Icon name={icons[seriesOf[kind]]} />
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
