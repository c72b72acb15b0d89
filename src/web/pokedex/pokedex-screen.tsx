import type { VNode } from 'preact';
import { Growing } from '../growth/growing.tsx';
import type { Me } from '../state/player.ts';
import { route } from '../state/route.ts';
import { has } from '../state/server.ts';
import { Choices } from '../ui/choices.tsx';
import { Caught } from './caught.tsx';
import { Search } from './search.tsx';
import { Seen } from './seen.tsx';

const lists: Record<string, string> = {
  seen: 'Seen',
  caught: 'Caught',
  uncaught: 'Got away',
  search: 'Search',
};

export function PokedexScreen({ me }: { me: Me }): VNode {
  const [, named = ''] = route.value;
  const list = named in lists ? named : 'seen';
  return (
    <div class="stack">
      <div class="row spread">
        <h1>Pokédex</h1>
        <Choices
          label="List"
          options={lists}
          value={list}
          onChange={(next) => location.replace(`#/pokedex/${next}`)}
        />
      </div>
      {list === 'search' ? (
        <Search />
      ) : list === 'caught' ? (
        <Caught me={me} />
      ) : (
        <Seen key={list} uncaughtOnly={list === 'uncaught'} />
      )}
      {has('growth') && <Growing />}
    </div>
  );
}
