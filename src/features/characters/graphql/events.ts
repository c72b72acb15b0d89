import type { FieldMap } from '@pothos/core';
import type { Builder, FieldBuilder } from '../../../kit/index.ts';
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

function vitalsFields<Facts extends Vitals>(t: FieldBuilder<Facts>): FieldMap {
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

export function addEvents(builder: Builder): void {
  builder.event(CharacterCreated, 'The player made a character.', (t) => ({
    ...vitalsFields(t),
    characterName: t.exposeString('characterName', { description: 'Its name.' }),
    characterClass: t.expose('characterClass', {
      type: CharacterClassType(builder),
      description: 'Its class.',
    }),
  }));

  builder.event(
    CharacterAttacked,
    'A character attacked. If it had a target, `CharacterDamaged` follows.',
    vitalsFields,
  );

  builder.event(CharacterDamaged, 'A character took damage.', vitalsFields);

  builder.event(SpellCast, 'A character spent mana on a spell.', vitalsFields);

  builder.event(CharacterHealed, 'A character healed itself.', vitalsFields);

  builder.event(CharacterRested, 'A character got back all its health and mana.', vitalsFields);

  builder.event(CharacterDeleted, 'The player deleted a character.', (t) => ({
    characterId: t.exposeID('characterId', { description: 'The id that it had.' }),
  }));
}
