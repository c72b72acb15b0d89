import type { VNode } from 'preact';
import { Hero } from '../art/hero.tsx';
import { Vitals } from '../characters/vitals.tsx';
import type { DuelTurn, Fighter } from './sides.ts';

/** A fighter, acting out its part in `turn`. */
export function Combatant({ fighter, turn }: { fighter: Fighter; turn: DuelTurn | undefined }): VNode {
  const { id } = fighter;
  const isHealing = turn?.duelAction === 'HEALING_LIGHT';
  const part = turn?.targetId === id ? (isHealing ? 'healed' : 'hit') : turn?.actorId === id ? 'acting' : '';
  return (
    <li
      class={fighter.health > 0 ? 'combatant' : 'combatant fallen'}
      aria-current={turn?.activeFighterId === id}
    >
      <div key={turn?.number} class={`figure ${part}`}>
        <Hero kind={fighter.class} />
        {turn?.targetId === id && (
          <b class="amount" aria-hidden="true">{`${isHealing ? '+' : '−'}${turn.amount}`}</b>
        )}
      </div>
      <div class="card">
        <b class="clip">{fighter.name}</b>
        <Vitals of={fighter} />
      </div>
    </li>
  );
}
