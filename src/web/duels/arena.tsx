import type { VNode } from 'preact';
import { Scenery } from '../art/scenery.tsx';
import { Combatant } from './combatant.tsx';
import { type DuelTurn, nameOf, type Side } from './sides.ts';

export function Arena({ sides, turn }: { sides: Side[]; turn: DuelTurn | undefined }): VNode {
  return (
    <div class="arena">
      <Scenery />
      {[sides[0], sides[1]].map((side, index) => (
        <div key={index} class="side">
          <h2 class="card clip">
            {nameOf(side)}{' '}
            {turn?.isFinal && side?.ratingChange != null && (
              <span class="tag gold">
                {side.ratingChange.toLocaleString('en', { signDisplay: 'always' })} rating
              </span>
            )}
          </h2>
          <ul>
            {side?.fighters.map((fighter) => (
              <Combatant key={fighter.id} fighter={fighter} turn={turn} />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
