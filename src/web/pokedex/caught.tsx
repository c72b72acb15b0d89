import type { VNode } from 'preact';
import { SetPartyDocument } from '../../client/index.ts';
import { Ball } from '../art/ball.tsx';
import { CatchesDocument } from '../generated.ts';
import { send, useAction } from '../state/actions.ts';
import { fitted } from '../state/fitted.ts';
import type { Me } from '../state/player.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { Button } from '../ui/button.tsx';
import { count } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { usePaging } from '../ui/pager.tsx';
import { SHELF_SIZE, Shelf } from './shelf.tsx';
import { SpeciesCard } from './species-card.tsx';

export function Caught({ me }: { me: Me }): VNode {
  const paging = usePaging();
  const { run, isBusy } = useAction();
  const party = me.party?.map(({ id }) => id) ?? [];
  function toggle(id: string): void {
    const pokemonIds = party.includes(id) ? party.filter((other) => other !== id) : [...party, id];
    void run(() => send(SetPartyDocument, { pokemonIds }));
  }
  return (
    <Loaded from={useQuery(fitted(CatchesDocument), { first: SHELF_SIZE, after: paging.after })}>
      {({ pokedex: { captured } }) => (
        <Shelf
          summary={`${count(captured.totalCount)} caught${has('capture') ? `, ${party.length} in your party` : ''}`}
          empty={{
            title: 'No catches yet',
            hint: has('capture') ? 'Walk into the tall grass and throw a ball.' : undefined,
          }}
          paging={paging}
          pageInfo={captured.pageInfo}
        >
          {captured.nodes.map(({ id, species, level, caughtWith }) => (
            <SpeciesCard key={id} species={species}>
              <span class="catch">
                Lv {level}
                {caughtWith && <Ball kind={caughtWith} />}
              </span>
              {has('capture') && (
                <Button
                  look={party.includes(id) ? 'small primary' : 'small'}
                  icon={party.includes(id) ? 'check' : 'plus'}
                  label={
                    party.includes(id) ? `In party: take ${species.name} out` : `Party: add ${species.name}`
                  }
                  disabled={isBusy}
                  onClick={() => toggle(id)}
                >
                  {party.includes(id) ? 'In party' : 'Party'}
                </Button>
              )}
            </SpeciesCard>
          ))}
        </Shelf>
      )}
    </Loaded>
  );
}
