import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { SurroundingsDocument } from '../generated.ts';
import { Growing } from '../growth/growing.tsx';
import { NextCandy } from '../growth/next-candy.tsx';
import type { MeWith } from '../state/player.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Bag } from './bag.tsx';
import { Encounter } from './encounter.tsx';
import { MapView } from './map-view.tsx';
import { Party } from './party.tsx';
import { lookOf } from './region-looks.ts';

export function PlayScreen({ me }: { me: MeWith<'capture'> }): VNode {
  const { number } = me.region;
  return (
    <div class="region" data-look={lookOf(number).name}>
      <h1 class="unseen">Play</h1>
      <Region key={number} me={me} />
      {has('growth') && <Growing />}
    </div>
  );
}

function Region({ me }: { me: MeWith<'capture'> }): VNode {
  const world = useQuery(SurroundingsDocument, { region: me.region.number }, { isFixed: true });
  // A finished battle stays on screen until it is dismissed, or the trainer walks on in another tab.
  const [lastBattle, setLastBattle] = useState<{ id: string; place: string }>();
  const place = `${me.position.x},${me.position.y}`;
  useLayoutEffect(() => {
    if (me.battle) setLastBattle({ id: me.battle.id, place });
    else if (lastBattle?.place !== place) setLastBattle(undefined);
  }, [me.battle?.id, place]);
  const battleId = me.battle?.id ?? lastBattle?.id;

  return (
    <Loaded from={world}>
      {({ map, regions, shop }) =>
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
            <MapView rows={map.rows} regions={regions} me={me} />
            <div class="stack loose">
              <Bag me={me} shop={shop} />
              {has('growth') && <NextCandy candy={me.candy ?? 0} party={me.party} />}
              <Party party={me.party} />
            </div>
          </div>
        )
      }
    </Loaded>
  );
}
