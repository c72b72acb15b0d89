import type { VNode } from 'preact';
import { count } from '../../client/numbers.ts';
import { Ball } from '../art/ball.tsx';
import { CatchesDocument } from '../generated.ts';
import { candyToEvolve, type Growable } from '../growth/growable.ts';
import { growing } from '../growth/growing.tsx';
import { useAction } from '../state/actions.ts';
import { fitted } from '../state/fitted.ts';
import type { Me } from '../state/player.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { Button } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { usePaging } from '../ui/pager.tsx';
import { PartyButton } from './party-button.tsx';
import { SHELF_SIZE, Shelf } from './shelf.tsx';
import { SpeciesCard } from './species-card.tsx';

function TrainButton({ pokemon }: { pokemon: Growable }): VNode {
  const isReady = candyToEvolve(pokemon) === 0;
  return (
    <Button
      look={isReady ? 'small primary' : 'small'}
      icon={isReady ? 'star' : 'candy'}
      label={`${isReady ? 'Evolve' : 'Train'} ${pokemon.species.name}`}
      onClick={() => (growing.value = pokemon)}
    />
  );
}

export function Caught({ me }: { me: Me }): VNode {
  const paging = usePaging();
  const action = useAction();
  const { party } = me;
  return (
    <Loaded from={useQuery(fitted(CatchesDocument), { first: SHELF_SIZE, after: paging.after })}>
      {({ pokedex: { captured } }) => (
        <Shelf
          summary={`${count(captured.totalCount)} caught${party ? `, ${party.length} in your party` : ''}`}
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
              <div class="deeds">
                {party && <PartyButton id={id} name={species.name} party={party} action={action} />}
                {has('growth') && <TrainButton pokemon={{ id, level, species }} />}
              </div>
            </SpeciesCard>
          ))}
        </Shelf>
      )}
    </Loaded>
  );
}
