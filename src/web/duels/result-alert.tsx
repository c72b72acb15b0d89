import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ReplayDuelDocument } from '../../client/index.ts';
import { markSeen, unseenResults } from '../state/duel-results.ts';
import type { Me } from '../state/player.ts';
import { battleLink } from '../state/route.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { Button } from '../ui/button.tsx';
import { newsOf, ratingMove } from './results.ts';
import { seatOf } from './sides.ts';

function Result({ duelId, playerId }: { duelId: string; playerId: string }): VNode | null {
  const [isFixed, setFixed] = useState(false);
  const battle = useQuery(ReplayDuelDocument, { duelId }, { isFixed }).data?.battle;
  useEffect(() => {
    if (battle === null) markSeen(playerId, duelId);
    else if (battle?.__typename === 'Duel') setFixed(battle.status === 'OVER');
  }, [battle]);
  const last = battle?.turns.at(-1);
  if (battle?.__typename !== 'Duel' || last?.__typename !== 'DuelTurn' || !last.isFinal) return null;
  return (
    <p class="notice row duel-result" role="alert">
      <span class="grow">
        <b>{newsOf(battle, last, playerId)}</b> {ratingMove(battle.sides[seatOf(battle, playerId)])}
      </span>
      <a href={battleLink(duelId)}>See the duel</a>
      <Button look="quiet small" icon="close" label="Dismiss" onClick={() => markSeen(playerId, duelId)} />
    </p>
  );
}

/** Tells how a duel ended, on any screen but its own, until the player has seen it. */
export function ResultAlert({ me, watching }: { me: Me; watching: string }): VNode | null {
  const duelId = has('duels') && unseenResults(me).findLast((id) => id !== watching);
  return duelId ? <Result key={duelId} duelId={duelId} playerId={me.id} /> : null;
}
