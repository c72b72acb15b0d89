import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { markSeen, unseenResults } from '../state/duel-results.ts';
import type { Me } from '../state/player.ts';
import { challengeLink } from './challenge-link.ts';
import { outcomeFor, resultOf } from './results.ts';
import { type Duel, type DuelTurn, isDeleted, seatOf } from './sides.ts';

interface Props {
  duel: Duel;
  last: DuelTurn;
  me: Me | undefined;
  children: ComponentChildren;
}

export function Ending({ duel, last, me, children }: Props): VNode {
  const seat = seatOf(duel, me?.id);
  const opponent = seat < 0 ? undefined : duel.sides[1 - seat]?.player;
  const isUnseen = me !== undefined && unseenResults(me).includes(duel.id);
  useEffect(() => {
    const see = (): void => me && markSeen(me.id, duel.id);
    if (!document.hidden) see();
    return see;
  }, [isUnseen]);
  return (
    <div class="card stack">
      <div class="row" aria-live="polite">
        <h2>{resultOf(duel, last)}</h2>
        {seat >= 0 && last.winningSide != null && <span class="tag gold">{outcomeFor(last, seat)}</span>}
      </div>
      {/* Words, not links, take the place of the buttons that a player may still be clicking. */}
      {children}
      <div class="row">
        <a class="button" href="#/duels">
          To the lobby
        </a>
        {opponent && !isDeleted(opponent) && (
          <a class="button" href={challengeLink(opponent.id)}>
            Rematch
          </a>
        )}
      </div>
    </div>
  );
}
