import { defineScope, type Scope } from '../../kit/index.ts';

export const readPokedex: Scope = defineScope('pokedex:read', 'Reads what has been seen and caught.', {
  fields: ['Query.pokedex', 'Player.pokedex'],
});

export const pokedexScopes: Scope[] = [readPokedex];
