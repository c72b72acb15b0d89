import type { VNode } from 'preact';
import { Hero } from '../art/hero.tsx';
import { battleLink } from '../state/route.ts';
import { Meter } from '../ui/meter.tsx';
import { type Duel, nameOf } from './sides.ts';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function DuelCard({ duel: { id, sides, status, turnCount, winningSide } }: { duel: Duel }): VNode {
  const caption = { WAITING: 'Open', ACTIVE: `Turn ${turnCount}`, OVER: 'Replay' }[status];
  return (
    <li>
      <a class="duel-card" href={battleLink(id)}>
        {[sides[0], sides[1]].map((side, index) => (
          <span key={index} class="corner">
            <b class="clip">
              {nameOf(side)}
              {winningSide === index && ' (won)'}
            </b>
            <span class="team">
              {side?.fighters.map((fighter) => (
                <span key={fighter.id} class={fighter.health > 0 ? '' : 'fallen'}>
                  <Hero kind={fighter.class} />
                </span>
              ))}
            </span>
            {status === 'ACTIVE' && side && (
              <Meter
                label="Team health"
                value={sum(side.fighters.map(({ health }) => health))}
                max={sum(side.fighters.map(({ maxHealth }) => maxHealth))}
              />
            )}
          </span>
        ))}
        <span class="versus">
          <b>vs</b>
          <small>{caption}</small>
        </span>
      </a>
    </li>
  );
}
