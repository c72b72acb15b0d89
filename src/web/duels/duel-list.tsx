import type { VNode } from 'preact';
import { Empty } from '../ui/empty.tsx';
import { DuelCard } from './duel-card.tsx';
import type { Duel } from './sides.ts';

export function DuelList({ duels, empty }: { duels: Duel[]; empty: string }): VNode {
  if (duels.length === 0) return <Empty title={empty} />;
  return (
    <ul class="duel-list">
      {duels.map((duel) => (
        <DuelCard key={duel.id} duel={duel} />
      ))}
    </ul>
  );
}
