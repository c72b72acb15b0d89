import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { WorldDocument } from '../../client/index.ts';
import type { MeWith } from '../state/player.ts';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Bag } from './bag.tsx';
import { Encounter } from './encounter.tsx';
import { MapView } from './map-view.tsx';
import { Party } from './party.tsx';

export function PlayScreen({ me }: { me: MeWith<'capture'> }): VNode {
  const world = useQuery(WorldDocument, {}, { isFixed: true });
  // A finished battle stays on screen until it is dismissed, or the trainer walks on in another tab.
  const [lastBattle, setLastBattle] = useState<{ id: string; place: string }>();
  const place = `${me.position.x},${me.position.y}`;
  useLayoutEffect(() => {
    if (me.battle) setLastBattle({ id: me.battle.id, place });
    else if (lastBattle?.place !== place) setLastBattle(undefined);
  }, [me.battle?.id, place]);
  const battleId = me.battle?.id ?? lastBattle?.id;

  return (
    <>
      <h1 class="unseen">Play</h1>
      <Loaded from={world}>
        {({ map, shop }) =>
          battleId ? (
            <Encounter
              key={battleId}
              id={battleId}
              me={me}
              shop={shop}
              onDone={() => setLastBattle(undefined)}
            />
          ) : (
            <div class="with-aside">
              <MapView rows={map.rows} me={me} />
              <div class="stack loose">
                <Bag me={me} shop={shop} />
                <Party party={me.party} />
              </div>
            </div>
          )
        }
      </Loaded>
    </>
  );
}
