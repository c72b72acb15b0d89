import type { FieldMap } from '@pothos/core';
import type { Types } from '../../../graphql/builder.ts';
import { eventType } from '../../players/graphql/events.ts';
import {
  CharacterAttacked,
  CharacterCreated,
  CharacterDamaged,
  CharacterDeleted,
  CharacterHealed,
  CharacterRested,
  SpellCast,
  type Vitals,
} from '../events.ts';
import { CharacterClassType } from './character.ts';

function vitalsFields<Facts extends Vitals>(t: PothosSchemaTypes.ObjectFieldBuilder<Types, Facts>): FieldMap {
  return {
    characterId: t.id({ description: 'The character.', resolve: (facts) => facts.characterId }),
    health: t.int({ description: 'Its health afterwards.', resolve: (facts) => facts.health }),
    mana: t.int({
      nullable: true,
      description: 'Its mana afterwards, if it has any.',
      resolve: (facts) => facts.mana,
    }),
  };
}

eventType(CharacterCreated, 'The player made a character.', (t) => ({
  ...vitalsFields(t),
  characterName: t.exposeString('characterName', { description: 'Its name.' }),
  characterClass: t.expose('characterClass', { type: CharacterClassType, description: 'Its class.' }),
}));

eventType(
  CharacterAttacked,
  'A character attacked. If it had a target, `CharacterDamaged` follows.',
  vitalsFields,
);
eventType(CharacterDamaged, 'A character took damage.', vitalsFields);
eventType(SpellCast, 'A character spent mana on a spell.', vitalsFields);
eventType(CharacterHealed, 'A character healed itself.', vitalsFields);
eventType(CharacterRested, 'A character got back all its health and mana.', vitalsFields);

eventType(CharacterDeleted, 'The player deleted a character.', (t) => ({
  characterId: t.exposeID('characterId', { description: 'The id that it had.' }),
}));
