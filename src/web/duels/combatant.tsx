import type { VNode } from 'preact';
import { Hero } from '../art/hero.tsx';
import { Vitals } from '../characters/vitals.tsx';
import { word } from '../ui/format.ts';
import { amountFor, conditionsAfter, type DuelTurn, type Fighter } from './sides.ts';

const isHealing = ({ duelAction }: DuelTurn): boolean => duelAction === 'HEALING_LIGHT';

/** A fighter, acting out its parts in the turns of `round`, one after the other. */
export function Combatant({
  fighter,
  round,
  turns,
}: {
  fighter: Fighter;
  round: DuelTurn[];
  turns: DuelTurn[];
}): VNode {
  const { id } = fighter;
  const [first = '', answer = ''] = round.map((turn) => {
    if (amountFor(id, turn, turns) > 0) return isHealing(turn) ? '' : 'flinch';
    return turn.actorId === id ? 'lunge' : '';
  });
  return (
    <li
      class={fighter.health > 0 ? 'combatant' : 'combatant fallen'}
      aria-current={round.at(-1)?.activeFighterId === id}
    >
      <div
        key={round[0]?.number}
        class="figure"
        style={{ '--first': first || 'none', '--answer': answer || 'none' }}
      >
        <Hero kind={fighter.class} />
        <span class="conditions">
          {conditionsAfter(round.at(-1), id).map((condition) => (
            <span key={condition} class="tag gold">
              {word(condition)}
            </span>
          ))}
        </span>
        <span class="amounts" aria-hidden="true">
          {round.map(
            (turn, index) =>
              amountFor(id, turn, turns) > 0 && (
                <b key={turn.number} class={isHealing(turn) ? 'healed' : ''} data-answer={index > 0}>
                  {`${isHealing(turn) ? '+' : '−'}${amountFor(id, turn, turns)}`}
                </b>
              ),
          )}
        </span>
      </div>
      <div class="card">
        <b class="clip">{fighter.name}</b>
        <Vitals of={fighter} />
      </div>
    </li>
  );
}
