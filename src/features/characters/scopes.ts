import { defineScope, type Scope } from '../../kit/index.ts';
import * as events from './events.ts';

export const readCharacters: Scope = defineScope('characters:read', 'Lists characters.', {
  fields: ['Query.characters', 'Player.characters'],
  events: Object.values(events),
});

const write = defineScope('characters:write', 'Lists, makes, fights with, rests and deletes characters.', {
  includes: [readCharacters],
  fields: [
    'Mutation.createCharacter',
    'Mutation.deleteCharacter',
    'Mutation.attack',
    'Mutation.castSpell',
    'Mutation.damage',
    'Mutation.heal',
    'Mutation.restCharacter',
  ],
});

export const characterScopes: Scope[] = [readCharacters, write];
