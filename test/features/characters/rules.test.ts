import { expect, test } from 'vitest';
import {
  attack,
  castSpell,
  heal,
  isAlive,
  newCharacter,
  rest,
  summary,
  takeDamage,
} from '../../../src/features/characters/rules.ts';

const thorin = newCharacter('t', 'Thorin', 'WARRIOR');
const gandalf = newCharacter('g', 'Gandalf', 'MAGE');
const legolas = newCharacter('l', 'Legolas', 'ARCHER');
const refusal = (code: string) => expect.objectContaining({ code });

test.each([
  [thorin, 'Thorin [Warrior] - HP: 150, ATK: 20, DEF: 15', 'Thorin swings a mighty sword!', null],
  [gandalf, 'Gandalf [Mage] - HP: 80, ATK: 35, DEF: 5', 'Gandalf hurls a fireball!', 100],
  [legolas, 'Legolas [Archer] - HP: 100, ATK: 25, DEF: 10', 'Legolas fires a precise arrow!', null],
])('a new $class has the stats and the attack line of its class', (character, text, line, mana) => {
  expect(summary(character)).toBe(text);
  expect(attack(character)).toEqual([{ character, line }]);
  expect(character.mana).toBe(mana);
});

test.each([
  [40, 'Thorin takes 25 damage! Health: 125', true],
  [15, 'Thorin takes 1 damage! Health: 149', true],
  [0, 'Thorin takes 1 damage! Health: 149', true],
  [164, 'Thorin takes 149 damage! Health: 1', true],
  [165, 'Thorin takes 150 damage! Health: 0', false],
  [999, 'Thorin takes 984 damage! Health: 0', false],
])('damage of %d is lessened by defense, is at least 1, and stops at 0 health', (amount, line, alive) => {
  const hit = takeDamage(thorin, amount);
  expect(hit.line).toBe(line);
  expect(isAlive(hit.character)).toBe(alive);
});

test('an attack on a target deals the attack power as damage', () => {
  expect(attack(gandalf, thorin).map(({ line }) => line)).toEqual([
    'Gandalf hurls a fireball!',
    'Thorin takes 20 damage! Health: 130',
  ]);
});

test('a spell may take the last of the mana, but no more', () => {
  expect(castSpell(gandalf, 'Meteor', 100)).toEqual({
    character: { ...gandalf, mana: 0 },
    line: 'Gandalf casts Meteor!',
  });
  expect(() => castSpell(gandalf, 'Meteor', 101)).toThrow(
    expect.objectContaining({ code: 'NOT_ENOUGH_MANA', message: 'Not enough mana!' }),
  );
});

test('healing stops at the maximum, and the log gives the amount asked for', () => {
  const wounded = { ...gandalf, health: 70 };
  expect(heal(wounded, wounded, 20)).toEqual({ character: gandalf, line: 'Gandalf heals for 20 HP!' });
});

test.each([thorin, legolas])('a $class neither casts nor heals', (character) => {
  expect(() => castSpell(character, 'Spark', 0)).toThrow(refusal('MISSING_ABILITY'));
  expect(() => heal(character, character, 1)).toThrow(refusal('MISSING_ABILITY'));
});

test('a defeated character cannot act until it has rested', () => {
  const fallen = { ...gandalf, health: 0, mana: 30 };
  expect(() => attack(fallen)).toThrow(refusal('DEFEATED'));
  expect(() => castSpell(fallen, 'Spark', 1)).toThrow(refusal('DEFEATED'));
  expect(() => heal(fallen, fallen, 1)).toThrow(refusal('DEFEATED'));
  expect(rest(fallen).character).toEqual(gandalf);
});
