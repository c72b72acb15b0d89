import type { VNode } from 'preact';
import { Creature, type Drawable } from '../art/creature.tsx';
import { has } from '../state/server.ts';
import { sentenceCase } from '../ui/format.ts';

const parade: Drawable[] = [
  { number: 60, types: ['WATER'] },
  { number: 58, types: ['FIRE'] },
  { number: 43, types: ['GRASS', 'POISON'] },
  { number: 149, types: ['DRAGON', 'FLYING'] },
  { number: 100, types: ['ELECTRIC'] },
];

function headline(): string {
  if (has('capture')) return 'Something rustles in the tall grass.';
  return has('goals') ? 'Good habits grow a day at a time.' : 'Welcome to Tallgrass.';
}

function promise(): string {
  const pastimes: string[] = [];
  if (has('capture')) pastimes.push(has('goals') ? 'spend them on balls' : 'catch wild Pokémon');
  if (has('pokedex')) pastimes.push(has('capture') ? 'fill your Pokédex' : 'browse the Pokédex');
  if (has('characters')) pastimes.push(has('duels') ? 'duel your friends' : 'train your characters');
  const list = new Intl.ListFormat('en').format(pastimes);
  const reward = has('capture') ? 'earn coins' : 'build streaks and level up';
  return [has('goals') && `Keep your real-life goals to ${reward}.`, list && `${sentenceCase(list)}.`]
    .filter(Boolean)
    .join(' ');
}

/** What a newcomer can do on this server. */
export function Pitch(): VNode {
  const text = promise();
  return (
    <div class="stack">
      <h1>{headline()}</h1>
      {text && <p>{text}</p>}
      <div class="parade">
        {has('pokedex') && parade.map((species) => <Creature key={species.number} species={species} />)}
      </div>
    </div>
  );
}
