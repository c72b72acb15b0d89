import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { BattleTurnsDocument, WildBattleReplayDocument } from '../../client/index.ts';
import { WildScene } from '../play/wild-scene.tsx';
import { useLive } from '../state/use-live.ts';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Replay } from './replay.tsx';

export function WatchWild({ id }: { id: string }): VNode {
  const stored = useQuery(WildBattleReplayDocument, { id });
  const newest = useLive(BattleTurnsDocument, { battleId: id }).data?.battleTurns.number;
  useEffect(() => {
    if (newest) stored.retry();
  }, [newest]);
  return (
    <Loaded from={stored}>
      {({ battle }) =>
        battle?.__typename === 'WildBattle' && (
          <Replay id={id} turns={battle.turns.filter((turn) => turn.__typename === 'WildTurn')}>
            {(turn) => (
              <>
                <WildScene pokemon={battle.pokemon} turn={turn} />
                <h2 class="card">
                  <bdi>{battle.trainer.name}</bdi> meets a wild {battle.pokemon.species.name}
                </h2>
              </>
            )}
          </Replay>
        )
      }
    </Loaded>
  );
}
