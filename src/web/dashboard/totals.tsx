import type { VNode } from 'preact';
import type { WorldStatsFieldsFragment } from '../../client/index.ts';
import { count } from '../ui/format.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { names, series } from './activity.ts';

export const icons: Record<keyof WorldStatsFieldsFragment, IconName> = {
  players: 'person',
  encounters: 'grass',
  captures: 'star',
  goalRecords: 'check',
  duels: 'swords',
};

export function Totals({ totals }: { totals: WorldStatsFieldsFragment | undefined }): VNode {
  return (
    <ul class="totals" aria-label="Totals">
      {(['players', ...series] as const).map((name) => (
        <li key={name} class="card" data-series={name}>
          <span class="badge">
            <Icon name={icons[name]} />
          </span>
          <p>
            <b>{totals ? count(totals[name]) : '…'}</b> <span class="soft">{names[name]}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
