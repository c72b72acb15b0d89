import type { VNode } from 'preact';
import { count } from '../../client/numbers.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { names, type Series, type WorldTotals } from './series.ts';

export const icons: Record<keyof WorldTotals, IconName> = {
  players: 'person',
  encounters: 'grass',
  captures: 'star',
  goalRecords: 'check',
  duels: 'swords',
};

export function Totals({ series, totals }: { series: Series[]; totals: WorldTotals | undefined }): VNode {
  return (
    <ul class="totals" aria-label="Totals">
      {(['players', ...series] as const).map((name) => (
        <li key={name} class="card" data-series={name}>
          <span class="badge">
            <Icon name={icons[name]} />
          </span>
          <p>
            <b>{totals ? count(totals[name] ?? 0) : '…'}</b> <span class="soft">{names[name]}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
