import type { VNode } from 'preact';
import { count } from '../../client/numbers.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Panel } from '../ui/panel.tsx';
import { candyToEvolve, type Growable } from './growable.ts';
import { growing } from './growing.tsx';

const FAR = 1000;

function prospectOf(pokemon: Growable): string {
  const { name } = pokemon.species;
  const needed = candyToEvolve(pokemon);
  if (needed === undefined) return `Each candy is a level for ${name}, whose blows then hit harder.`;
  return needed === 0 ? `${name} is ready to evolve!` : `${count(needed)} candy, and ${name} can evolve.`;
}

/** Points to the party member that is nearest to evolving. */
export function NextCandy({ candy, party }: { candy: number; party: Growable[] }): VNode {
  const [next] = party.toSorted((a, b) => (candyToEvolve(a) ?? FAR) - (candyToEvolve(b) ?? FAR));
  const isReady = next && candyToEvolve(next) === 0;
  return (
    <Panel
      title="Candy"
      aside={
        <span class="tag gold">
          <Icon name="candy" />
          {count(candy)}
        </span>
      }
    >
      <p class="soft">
        {next ? prospectOf(next) : 'A candy raises a Pokémon by a level. Catch one first.'}{' '}
        {candy === 0 && !isReady && <a href="#/goals">Ticks pay candy.</a>}
      </p>
      {next && (
        <Button
          look={isReady || candy > 0 ? 'primary' : ''}
          icon="candy"
          onClick={() => (growing.value = next)}
        >
          {isReady ? 'Evolve' : 'Train'} {next.species.name}
        </Button>
      )}
    </Panel>
  );
}
