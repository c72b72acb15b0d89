import { defineWorldEvent, defineWorldStat, type WorldEventKind, type WorldStat } from '../../kit/index.ts';
import { type Pokemon, speciesOf } from '../pokedex/index.ts';

/** With the name, for a webhook's receiver, which has no catalogue. */
interface WildFacts {
  species: { number: number; name: string };
  pokemonLevel: number;
}

export const encounterCount: WorldStat = defineWorldStat('encounters', 'Wild Pokémon met.');
export const captureCount: WorldStat = defineWorldStat('captures', 'Wild Pokémon caught.');
export const encounterNews: WorldEventKind<WildFacts> = defineWorldEvent(
  'ENCOUNTER',
  'A wild Pokémon appeared.',
);
export const captureNews: WorldEventKind<WildFacts> = defineWorldEvent(
  'CAPTURE',
  'A wild Pokémon was caught.',
);

export function wildFactsOf({ species, level }: Pick<Pokemon, 'species' | 'level'>): WildFacts {
  return { species: { number: species, name: speciesOf(species).name }, pokemonLevel: level };
}
