import { type Builder, defineType, type Types } from '../../../kit/index.ts';
import { MAX_CHARACTERS } from '../roster.ts';
import {
  attack,
  type Combat,
  castSpell,
  createCharacter,
  damage,
  deleteCharacter,
  heal,
  restCharacter,
} from '../service.ts';
import { CharacterClassType, CharacterType } from './character.ts';

const CombatResult = defineType((builder) =>
  builder.result<Combat>('Combat', 'A character acted, or something happened to it.', (t) => ({
    log: t.exposeStringList('log', { description: 'What happened, a sentence a line.' }),
    character: t.expose('character', {
      type: CharacterType(builder),
      description: 'The character as it is now.',
    }),
    target: t.expose('target', {
      type: CharacterType(builder),
      nullable: true,
      description: 'Of an attack, as it is now.',
    }),
  })),
);

export function addMutations(builder: Builder): void {
  const characterArgs = (t: PothosSchemaTypes.InputFieldBuilder<Types, 'Arg'>) => ({
    characterId: t.id({ required: true, description: "One of the caller's characters." }),
  });

  builder.command('createCharacter', {
    type: CombatResult(builder),
    description: `Makes a character, and logs its summary. Refusal: LIMIT_REACHED, at ${MAX_CHARACTERS}.`,
    args: (t) => ({
      name: t.string({
        required: true,
        description: 'One line of up to 64 characters. A duel shows it to everyone.',
      }),
      class: t.field({
        type: CharacterClassType(builder),
        required: true,
        description: 'It cannot be changed later.',
      }),
    }),
    resolve: (args, context) => createCharacter(context, args),
  });

  builder.command('attack', {
    type: CombatResult(builder),
    description: "Logs the character's attack, and deals its `attackPower` to a target. Refusal: DEFEATED.",
    args: (t) => ({
      ...characterArgs(t),
      targetId: t.id({ description: "Another of the caller's characters. Without it, nobody is hit." }),
    }),
    resolve: (args, context) => attack(context, args),
  });

  builder.command('damage', {
    type: CombatResult(builder),
    description: 'The character loses `amount` less its defense, and at least 1. Health stops at 0.',
    args: (t) => ({
      ...characterArgs(t),
      amount: t.int({ required: true, description: 'From 0 to 1,000,000.' }),
    }),
    resolve: (args, context) => damage(context, args),
  });

  builder.command('castSpell', {
    type: CombatResult(builder),
    description: 'Spends mana on a spell. Refusals: DEFEATED, MISSING_ABILITY, NOT_ENOUGH_MANA.',
    args: (t) => ({
      ...characterArgs(t),
      spell: t.string({ required: true, description: 'Any name, of up to 64 characters.' }),
      manaCost: t.int({ required: true, description: 'From 0 to 1,000,000.' }),
    }),
    resolve: (args, context) => castSpell(context, args),
  });

  builder.command('heal', {
    type: CombatResult(builder),
    description: 'The character heals itself, up to its `maxHealth`. Refusals: DEFEATED, MISSING_ABILITY.',
    args: (t) => ({
      ...characterArgs(t),
      amount: t.int({ required: true, description: 'From 0 to 1,000,000.' }),
    }),
    resolve: (args, context) => heal(context, args),
  });

  builder.command('restCharacter', {
    type: CombatResult(builder),
    description: 'Restores all health and mana, even from 0 health.',
    args: characterArgs,
    resolve: (args, context) => restCharacter(context, args),
  });

  builder.command('deleteCharacter', {
    type: builder.DoneResult,
    description: 'Deletes a character. Its copies in duels fight on.',
    args: characterArgs,
    resolve: (args, context) => deleteCharacter(context, args),
  });
}
