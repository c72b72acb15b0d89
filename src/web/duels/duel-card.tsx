import type { VNode } from 'preact';
import { Hero } from '../art/hero.tsx';
import { battleLink } from '../state/route.ts';
import { Meter } from '../ui/meter.tsx';
import { outcomeFor, ratingMove } from './results.ts';
import { ruleNames } from './rules-picker.tsx';
import { type Duel, nameOf, seatOf } from './sides.ts';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function DuelCard({ duel, ownId }: { duel: Duel; ownId: string | undefined }): VNode {
  const { id, sides, status, turnCount, winningSide, invitee } = duel;
  const seat = seatOf(duel, ownId);
  const caption = {
    WAITING: invitee ? 'Invited' : 'Open',
    ACTIVE: `Turn ${turnCount}`,
    OVER: seat < 0 ? 'Replay' : outcomeFor(duel, seat),
  }[status];
  return (
    <a class="duel-card" href={battleLink(id)}>
      {[sides[0], sides[1]].map((side, index) => (
        <span key={index} class="corner" data-side={index}>
          <b class="clip">
            {side || !invitee ? nameOf(side) : invitee.name}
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
        <small>{ruleNames[duel.rules]}</small>
        <small>{caption}</small>
        <small>{ratingMove(sides[seat])}</small>
      </span>
    </a>
  );
}
