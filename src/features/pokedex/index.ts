import { defineFeature, type Feature } from '../../kit/index.ts';
import { accounts } from '../accounts/index.ts';
import { rankings } from '../rankings/index.ts';
import { addPokedex } from './graphql/pokedex.ts';
import { addSpecies } from './graphql/species.ts';
import {
  captures,
  caught,
  caughtSpeciesPart,
  encounters,
  evolved,
  speciesCaught,
  uncaught,
} from './register.ts';
import { pokedexScopes } from './scopes.ts';

export { PokemonObject } from './graphql/pokedex.ts';
export { SpeciesType } from './graphql/species.ts';
export { type CaughtPokemon, MAX_LEVEL, maxHp, nameOf, type Pokemon, statAtLevel } from './pokemon.ts';
export {
  addressesOfPokemon,
  findPokemon,
  registerCatch,
  registerEncounter,
  registerEvolution,
  savePokemon,
  speciesOwned,
} from './register.ts';
export { readPokedex } from './scopes.ts';
export {
  allSpecies,
  ancestorOf,
  effectiveness,
  evolutionsOf,
  type Rarity,
  type Species,
  speciesOf,
} from './species/catalogue.ts';

export const pokedex: Feature = defineFeature({
  name: 'pokedex',
  needs: [accounts, rankings],
  stores: [encounters, captures, uncaught, caught, evolved, caughtSpeciesPart],
  boards: [speciesCaught],
  scopes: pokedexScopes,
  schema(builder) {
    addSpecies(builder);
    addPokedex(builder);
  },
});
