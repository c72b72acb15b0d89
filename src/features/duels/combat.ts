import { refuse } from '../../kit/index.ts';
import {
  attack,
  type Character,
  castSpell,
  classes,
  damageTaken,
  type Effect,
  heal,
  isAlive,
} from '../characters/index.ts';

export type SideIndex = 0 | 1;
export type DuelAction = 'ATTACK' | 'HEALING_LIGHT';

export const healingLight = { name: 'Healing Light', manaCost: 25, amount: 20 } as const;

export interface Fighter extends Character {
  readonly side: SideIndex;
}

/** Who stands where, and whose go it is: all that a move depends on. */
export interface Field {
  /** Side 0's, then side 1's, each in the order listed. */
  readonly fighters: readonly Fighter[];
  readonly toAct: SideIndex;
  /** For each side, the place in `fighters` from which its next living fighter is sought. */
  readonly cursors: readonly [number, number];
}

export interface Move {
  readonly action: DuelAction;
  readonly targetId: string;
}

export interface Played {
  readonly field: Field;
  readonly effects: readonly Effect[];
  readonly amount: number;
}

export function otherSide(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0;
}

export function living(field: Field, side: SideIndex): Fighter[] {
  return field.fighters.filter((fighter) => fighter.side === side && isAlive(fighter));
}

export function activeFighter(field: Field): Fighter {
  const standing = living(field, field.toAct);
  const next = standing.find((fighter) => field.fighters.indexOf(fighter) >= field.cursors[field.toAct]);
  const fighter = next ?? standing[0];
  if (!fighter) throw new Error('The side to act has no living fighter.');
  return fighter;
}

export function damageBy(attacker: Character, target: Character): number {
  return damageTaken(target, classes[attacker.class].attackPower);
}

/** The active fighter's go is over, whether it was used or not. */
export function pass(field: Field): Field {
  const cursors: [number, number] = [...field.cursors];
  cursors[field.toAct] = field.fighters.indexOf(activeFighter(field)) + 1;
  return { fighters: field.fighters, toAct: otherSide(field.toAct), cursors };
}

export function makeMove(field: Field, move: Move): Played {
  const target = field.fighters.find(({ id }) => id === move.targetId);
  if (!target) {
    const message = "This duel has no such fighter. Take an id from the duel's sides, not a character's id.";
    throw refuse.notFound(message, 'targetId');
  }
  const { effects, amount } = actions[move.action](activeFighter(field), target);
  const fighters = field.fighters.map((fighter) => {
    const effect = effects.findLast(({ character }) => character.id === fighter.id);
    return effect ? { ...fighter, ...effect.character } : fighter;
  });
  return { field: { ...pass(field), fighters }, effects, amount };
}

const actions: Record<DuelAction, (actor: Fighter, target: Fighter) => Omit<Played, 'field'>> = {
  ATTACK(actor, target) {
    requireTarget(target, otherSide(actor.side), 'An attack needs a living enemy as its target.');
    return { effects: attack(actor, target), amount: damageBy(actor, target) };
  },
  HEALING_LIGHT(actor, target) {
    const cast = castSpell(actor, healingLight.name, healingLight.manaCost);
    requireTarget(target, actor.side, 'Healing Light needs the caster or a living teammate as its target.');
    // A mage who heals itself has just paid for the spell.
    const patient = target.id === actor.id ? cast.character : target;
    return {
      effects: [cast, heal(cast.character, patient, healingLight.amount)],
      amount: healingLight.amount,
    };
  },
};

function requireTarget(target: Fighter, side: SideIndex, message: string): void {
  if (target.side !== side || !isAlive(target)) throw refuse.invalidInput(message, 'targetId');
}
