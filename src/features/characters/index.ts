import { defineFeature, type Feature } from '../../kit/index.ts';
import { accounts } from '../accounts/index.ts';
import { addCharacters } from './graphql/character.ts';
import { addEvents } from './graphql/events.ts';
import { addMutations } from './graphql/mutations.ts';
import { missingAbility, notEnoughMana } from './refusals.ts';
import { roster } from './roster.ts';
import { characterScopes } from './scopes.ts';

export { type CharacterClass, classes } from './classes.ts';
export { characterFields } from './graphql/character.ts';
export { missingAbility, notEnoughMana } from './refusals.ts';
export { addressOf, ownCharacter } from './roster.ts';
export {
  attack,
  type Character,
  castSpell,
  damageTaken,
  type Effect,
  heal,
  isAlive,
  newCharacter,
} from './rules.ts';
export { readCharacters } from './scopes.ts';

export const characters: Feature = defineFeature({
  name: 'characters',
  needs: [accounts],
  stores: [roster],
  refusals: [missingAbility, notEnoughMana],
  scopes: characterScopes,
  schema(builder) {
    addCharacters(builder);
    addMutations(builder);
    addEvents(builder);
  },
});
