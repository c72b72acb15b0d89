import type { VNode } from 'preact';
import { Scenery } from '../art/scenery.tsx';
import { Combatant } from './combatant.tsx';
import { ratingMove } from './results.ts';
import { type DuelTurn, nameOf, type Side } from './sides.ts';

interface Props {
  sides: Side[];
  round: DuelTurn[];
  turns: DuelTurn[];
  /** The viewer's side, or -1. */
  seat: number;
}

export function Arena({ sides, round, turns, seat }: Props): VNode {
  const fury = round.at(-1)?.fury;
  return (
    <div class="arena">
      <Scenery />
      {[sides[0], sides[1]].map((side, index) => (
        <div key={index} class="side" data-side={index}>
          <h2 class="card">
            <span class="clip">{nameOf(side)}</span>
            {index === seat && <span class="tag">You</span>}
            {round.at(-1)?.isFinal && ratingMove(side) && <span class="tag gold">{ratingMove(side)}</span>}
          </h2>
          <ul>
            {side?.fighters.map((fighter) => (
              <Combatant key={fighter.id} fighter={fighter} round={round} turns={turns} />
            ))}
          </ul>
        </div>
      ))}
      {fury && <span class="tag gold fury">Fury {fury}%</span>}
    </div>
  );
}
