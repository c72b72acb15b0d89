import type { ComponentChildren, VNode } from 'preact';
import { Empty } from '../ui/empty.tsx';
import { DuelCard } from './duel-card.tsx';
import type { Duel } from './sides.ts';

interface Props {
  duels: Duel[];
  empty: string;
  /** Whose results to tell. */
  ownId?: string;
  beside?: (duel: Duel) => ComponentChildren;
}

export function DuelList({ duels, empty, ownId, beside }: Props): VNode {
  if (duels.length === 0) return <Empty title={empty} />;
  return (
    <ul class="duel-list">
      {duels.map((duel) => (
        <li key={duel.id}>
          <DuelCard duel={duel} ownId={ownId} />
          {beside?.(duel)}
        </li>
      ))}
    </ul>
  );
}
