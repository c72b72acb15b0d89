import type { FieldMap } from '@pothos/core';
import {
  type Builder,
  defineType,
  type EnumType,
  type FieldBuilder,
  type ObjectType,
  type SharedType,
  viewer,
} from '../../../kit/index.ts';
import { type CharacterClass, classes } from '../classes.ts';
import { charactersOf, MAX_CHARACTERS } from '../roster.ts';
import { type Character, isAlive, summary } from '../rules.ts';

const descriptions = Object.entries(classes).map(
  ([name, { maxHealth, attackPower, defense, maxMana, canHeal }]) => {
    const abilities = `${maxMana === null ? '' : ` Casts spells, with ${maxMana} mana.`}${canHeal ? ' Heals.' : ''}`;
    return [name, `Health ${maxHealth}, attack ${attackPower}, defense ${defense}.${abilities}`];
  },
);

export const CharacterClassType: SharedType<EnumType<CharacterClass>> = defineType((builder) =>
  builder.enumOf<CharacterClass>(
    'CharacterClass',
    "Decides a character's stats and abilities.",
    Object.fromEntries(descriptions),
  ),
);

/** What a character and its copy in a duel both show. */
export function characterFields<Shape extends Character>(builder: Builder, t: FieldBuilder<Shape>): FieldMap {
  return {
    name: t.string({ description: 'Not unique.', resolve: (character) => character.name }),
    class: t.field({
      type: CharacterClassType(builder),
      description: 'It never changes.',
      resolve: (character) => character.class,
    }),
    health: t.int({ description: 'From 0 to `maxHealth`.', resolve: (character) => character.health }),
    maxHealth: t.int({
      description: 'Its health when rested.',
      resolve: (character) => classes[character.class].maxHealth,
    }),
    attackPower: t.int({
      description: "The damage that its attack deals, before the target's defense.",
      resolve: (character) => classes[character.class].attackPower,
    }),
    defense: t.int({
      description: 'Taken off all damage, which is still at least 1.',
      resolve: (character) => classes[character.class].defense,
    }),
    mana: t.int({
      nullable: true,
      description: 'Null for a class that casts no spells.',
      resolve: (character) => character.mana,
    }),
    maxMana: t.int({
      nullable: true,
      description: 'Its mana when rested.',
      resolve: (character) => classes[character.class].maxMana,
    }),
    isAlive: t.boolean({ description: 'Whether its health is above 0.', resolve: isAlive }),
  };
}

export const CharacterType: SharedType<ObjectType<Character>> = defineType((builder) =>
  builder.objectRef<Character>('Character').implement({
    description: "One of the caller's fighters. It is private, until a copy of it enters a duel.",
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Pass it as `characterId`.' }),
      ...characterFields(builder, t),
      summary: t.string({
        description: 'Such as `Thorin [Warrior] - HP: 150, ATK: 20, DEF: 15`.',
        resolve: summary,
      }),
    }),
  }),
);

export function addCharacters(builder: Builder): void {
  builder.objectField('Player', 'characters', (t) =>
    t.field({
      type: [CharacterType(builder)],
      description: `Their characters, oldest first: ${MAX_CHARACTERS} at most.`,
      extensions: { listSize: MAX_CHARACTERS },
      resolve: charactersOf,
    }),
  );

  builder.queryField('characters', (t) =>
    t.field({
      type: [CharacterType(builder)],
      description: 'Short for `me { characters }`. Needs a token.',
      extensions: { listSize: MAX_CHARACTERS },
      resolve: async (_, __, context) => charactersOf(await viewer(context)),
    }),
  );
}
