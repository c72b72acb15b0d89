import { defineFeature, defineScope, type Feature } from '../../kit/index.ts';
import { capture, readCapture } from '../capture/index.ts';
import { checkIns, readCheckIns } from '../check-ins/index.ts';
import { pokedex } from '../pokedex/index.ts';
import { PokemonEvolved, PokemonTrained } from './events.ts';
import { addGrowth } from './graphql.ts';
import { notEnoughCandy } from './refusals.ts';
import { growthRules } from './settings.ts';

export const growth: Feature = defineFeature({
  name: 'growth',
  needs: [capture, checkIns, pokedex],
  refusals: [notEnoughCandy],
  rules: growthRules,
  scopes: [
    defineScope('growth:play', 'Reads Pokémon and candy, and trains and evolves.', {
      includes: [readCapture, readCheckIns],
      fields: ['Mutation.trainPokemon', 'Mutation.evolvePokemon'],
      events: [PokemonTrained, PokemonEvolved],
    }),
  ],
  schema: addGrowth,
});
