import { defineEvent, type EventKind } from '../../kit/index.ts';

export const PokemonTrained: EventKind<{
  pokemonId: string;
  pokemonLevel: number;
  hp: number;
  candy: number;
}> = defineEvent('PokemonTrained');
export const PokemonEvolved: EventKind<{
  pokemonId: string;
  fromSpeciesNumber: number;
  speciesNumber: number;
  hp: number;
}> = defineEvent('PokemonEvolved');
