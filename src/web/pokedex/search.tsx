import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type PokemonType, SearchSpeciesDocument } from '../../client/index.ts';
import { count } from '../../client/numbers.ts';
import { looks } from '../art/type-looks.ts';
import { useSettled } from '../state/time.ts';
import { useQuery } from '../state/use-query.ts';
import { word } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { usePaging } from '../ui/pager.tsx';
import { SHELF_SIZE, Shelf } from './shelf.tsx';
import { SpeciesCard } from './species-card.tsx';

export function Search(): VNode {
  const [typed, setTyped] = useState('');
  const [type, setType] = useState<PokemonType>();
  const text = useSettled(typed.trim(), 200) || undefined;
  const paging = usePaging(`${type} ${text}`);
  const found = useQuery(
    SearchSpeciesDocument,
    { text, type, first: SHELF_SIZE, after: paging.after },
    { isFixed: true },
  );
  return (
    <>
      <div class="row">
        <input
          class="grow"
          type="search"
          aria-label="Species name"
          placeholder="A name in any language, or a number"
          maxLength={64}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <select
          aria-label="Type"
          onChange={(event) => setType((event.currentTarget.value as PokemonType) || undefined)}
        >
          <option value="">Any type</option>
          {Object.keys(looks)
            .sort()
            .map((name) => (
              <option key={name} value={name}>
                {word(name)}
              </option>
            ))}
        </select>
      </div>
      <Loaded from={found}>
        {({ searchSpecies: { nodes, totalCount, pageInfo } }) => (
          <Shelf
            summary={`${count(totalCount)} species`}
            empty={{ title: 'No species matches', hint: 'Try fewer letters, or any type.' }}
            paging={paging}
            pageInfo={pageInfo}
          >
            {nodes.map((species) => (
              <SpeciesCard key={species.id} species={species} />
            ))}
          </Shelf>
        )}
      </Loaded>
    </>
  );
}
