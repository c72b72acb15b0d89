import { type Refusal, refuse } from '../../kit/index.ts';
import { type CharacterClass, classes } from './classes.ts';
import { missingAbility, notEnoughMana } from './refusals.ts';

/** One of a player's characters, or its copy in a duel. */
export interface Character {
  readonly id: string;
  readonly name: string;
  readonly class: CharacterClass;
  readonly health: number;
  readonly mana: number | null;
}

/** A character after something happened to it, and the log line for that, which begins with its name. */
export interface Effect {
  readonly character: Character;
  readonly line: string;
}

export function newCharacter(id: string, name: string, characterClass: CharacterClass): Character {
  const { maxHealth, maxMana } = classes[characterClass];
  return { id, name, class: characterClass, health: maxHealth, mana: maxMana };
}

export function isAlive(character: Character): boolean {
  return character.health > 0;
}

export function summary(character: Character): string {
  const { title, attackPower, defense } = classes[character.class];
  return `${character.name} [${title}] - HP: ${character.health}, ATK: ${attackPower}, DEF: ${defense}`;
}

export function damageTaken(target: Character, amount: number): number {
  return Math.max(1, amount - classes[target.class].defense);
}

export function takeDamage(target: Character, amount: number): Effect {
  const taken = damageTaken(target, amount);
  const health = Math.max(0, target.health - taken);
  return {
    character: { ...target, health },
    line: `${target.name} takes ${taken} damage! Health: ${health}`,
  };
}

/** The attacker's effect, then the target's if there is one. */
export function attack(attacker: Character, target?: Character): [Effect] | [Effect, Effect] {
  requireAlive(attacker);
  if (target?.id === attacker.id) {
    throw refuse.invalidInput(`${attacker.name} can only attack another character.`, 'targetId');
  }
  const { attackLine, attackPower } = classes[attacker.class];
  const swing = { character: attacker, line: `${attacker.name} ${attackLine}` };
  return target ? [swing, takeDamage(target, attackPower)] : [swing];
}

export function castSpell(caster: Character, spell: string, manaCost: number): Effect {
  requireAlive(caster);
  if (caster.mana === null) throw cannot(caster, 'cast spells');
  if (caster.mana < manaCost) throw notEnoughMana('Not enough mana!');
  return { character: { ...caster, mana: caster.mana - manaCost }, line: `${caster.name} casts ${spell}!` };
}

/** The effect is on the patient, who may be the healer. */
export function heal(healer: Character, patient: Character, amount: number): Effect {
  requireAlive(healer);
  if (!classes[healer.class].canHeal) throw cannot(healer, 'heal');
  const health = Math.min(classes[patient.class].maxHealth, patient.health + amount);
  return { character: { ...patient, health }, line: `${patient.name} heals for ${amount} HP!` };
}

export function rest(character: Character): Effect {
  const rested = newCharacter(character.id, character.name, character.class);
  return { character: rested, line: `${character.name} rests and is fully restored!` };
}

function requireAlive(character: Character): void {
  if (isAlive(character)) return;
  throw refuse.defeated(`${character.name} has no health left, and must rest before acting.`);
}

function cannot(character: Character, ability: string): Refusal {
  const { title } = classes[character.class];
  return missingAbility(`${character.name} the ${title} cannot ${ability}. A Mage can.`);
}
