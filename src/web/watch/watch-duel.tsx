import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ReplayDuelDocument, WatchDuelDocument } from '../../client/index.ts';
import { DuelView } from '../duels/duel-view.tsx';
import type { DuelTurn } from '../duels/sides.ts';
import type { Me } from '../state/player.ts';
import { useFolded } from '../state/use-live.ts';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';

export function WatchDuel({ id, me }: { id: string; me: Me | undefined }): VNode {
  const stored = useQuery(ReplayDuelDocument, { duelId: id });
  const live = useFolded(
    WatchDuelDocument,
    { battleId: id },
    (turns: DuelTurn[] = [], { battleTurns: turn }) =>
      turn.__typename === 'DuelTurn' ? [...turns, turn] : turns,
  );
  const heard = live.data ?? [];
  const status = heard.length === 0 ? 'WAITING' : heard.at(-1)?.isFinal ? 'OVER' : 'ACTIVE';
  // Turns tell neither who took the seat nor how the ratings moved.
  useEffect(() => {
    if (status !== 'WAITING') stored.retry();
  }, [status]);
  return (
    <Loaded from={stored}>
      {({ battle }) => {
        if (battle?.__typename !== 'Duel') return null;
        const read = battle.turns.filter((turn) => turn.__typename === 'DuelTurn');
        const isAhead = heard.length > read.length && battle.status !== 'WAITING';
        return <DuelView duel={battle} turns={isAhead ? heard : read} me={me} />;
      }}
    </Loaded>
  );
}
