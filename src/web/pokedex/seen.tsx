import type { VNode } from 'preact';
import { SeenSpeciesDocument } from '../../client/index.ts';
import { count } from '../../client/numbers.ts';
import { has } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { Loaded } from '../ui/loaded.tsx';
import { usePaging } from '../ui/pager.tsx';
import { SHELF_SIZE, Shelf } from './shelf.tsx';
import { SpeciesCard } from './species-card.tsx';

export function Seen({ uncaughtOnly }: { uncaughtOnly: boolean }): VNode {
  const paging = usePaging();
  return (
    <Loaded from={useQuery(SeenSpeciesDocument, { uncaughtOnly, first: SHELF_SIZE, after: paging.after })}>
      {({ pokedex: { seen } }) => (
        <Shelf
          summary={`${count(seen.totalCount)} species seen${uncaughtOnly ? ' and never caught' : ''}`}
          empty={{
            title: uncaughtOnly ? 'None has got away' : 'Nothing seen yet',
            hint: `Whatever you meet ${has('capture') ? 'in the tall grass ' : ''}is noted here.`,
          }}
          paging={paging}
          pageInfo={seen.pageInfo}
        >
          {seen.nodes.map(({ id, species, encounters, captures, isOwned }) => (
            <SpeciesCard key={id} species={species} shadowed={!isOwned}>
              <small>
                {encounters === 0 ? 'By evolution' : `Met ${count(encounters)} · caught ${count(captures)}`}
              </small>
            </SpeciesCard>
          ))}
        </Shelf>
      )}
    </Loaded>
  );
}
