import { builder } from '../../../graphql/builder.ts';
import { DoneResult, idempotencyKeyArg, orRefusal, resultType } from '../../../graphql/results.ts';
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

const CombatResult = resultType<Combat>('Combat', 'A character acted, or something happened to it.', (t) => ({
  log: t.exposeStringList('log', { description: 'What happened, a sentence a line.' }),
  character: t.expose('character', { type: CharacterType, description: 'The character as it is now.' }),
  target: t.expose('target', {
    type: CharacterType,
    nullable: true,
    description: 'Of an attack, as it is now.',
  }),
}));

const characterArgs = () => ({
  ...builder.args((t) => ({
    characterId: t.id({ required: true, description: "One of the caller's characters." }),
  })),
  ...idempotencyKeyArg(),
});

builder.mutationFields((t) => ({
  createCharacter: t.field({
    type: CombatResult,
    description: `Makes a character, and logs its summary. Refusal: LIMIT_REACHED, at ${MAX_CHARACTERS}.`,
    args: {
      name: t.arg.string({
        required: true,
        description: 'One line of up to 64 characters. A duel shows it to everyone.',
      }),
      class: t.arg({ type: CharacterClassType, required: true, description: 'It cannot be changed later.' }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(createCharacter(context, args)),
  }),
  attack: t.field({
    type: CombatResult,
    description: "Logs the character's attack, and deals its `attackPower` to a target. Refusal: DEFEATED.",
    args: {
      ...characterArgs(),
      targetId: t.arg.id({ description: "Another of the caller's characters. Without it, nobody is hit." }),
    },
    resolve: (_, args, context) => orRefusal(attack(context, args)),
  }),
  damage: t.field({
    type: CombatResult,
    description: 'The character loses `amount` less its defense, and at least 1. Health stops at 0.',
    args: { ...characterArgs(), amount: t.arg.int({ required: true, description: 'From 0 to 1,000,000.' }) },
    resolve: (_, args, context) => orRefusal(damage(context, args)),
  }),
  castSpell: t.field({
    type: CombatResult,
    description: 'Spends mana on a spell. Refusals: DEFEATED, MISSING_ABILITY, NOT_ENOUGH_MANA.',
    args: {
      ...characterArgs(),
      spell: t.arg.string({ required: true, description: 'Any name, of up to 64 characters.' }),
      manaCost: t.arg.int({ required: true, description: 'From 0 to 1,000,000.' }),
    },
    resolve: (_, args, context) => orRefusal(castSpell(context, args)),
  }),
  heal: t.field({
    type: CombatResult,
    description: 'The character heals itself, up to its `maxHealth`. Refusals: DEFEATED, MISSING_ABILITY.',
    args: { ...characterArgs(), amount: t.arg.int({ required: true, description: 'From 0 to 1,000,000.' }) },
    resolve: (_, args, context) => orRefusal(heal(context, args)),
  }),
  restCharacter: t.field({
    type: CombatResult,
    description: 'Restores all health and mana, even from 0 health.',
    args: characterArgs(),
    resolve: (_, args, context) => orRefusal(restCharacter(context, args)),
  }),
  deleteCharacter: t.field({
    type: DoneResult,
    description: 'Deletes a character. Its copies in duels fight on.',
    args: characterArgs(),
    resolve: (_, args, context) => orRefusal(deleteCharacter(context, args)),
  }),
}));
