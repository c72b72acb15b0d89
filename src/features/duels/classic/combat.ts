import { refuse } from '../../../kit/index.ts';
import { attack, type Character, castSpell, classes, damageTaken, heal } from '../../characters/index.ts';
import { describeBlow, describeHealing } from '../descriptions.ts';
import {
  activeFighter,
  type Field,
  type Fighter,
  living,
  type Move,
  movesOn,
  otherSide,
  type Played,
  pass,
  requireEnemy,
  requirePatient,
  targetOf,
} from '../field.ts';

export const healingLight = { name: 'Healing Light', manaCost: 25, amount: 20 } as const;

export function damageBy(attacker: Character, target: Character): number {
  return damageTaken(target, classes[attacker.class].attackPower);
}

export function legalMoves(field: Field): Move[] {
  const { side, mana } = activeFighter(field);
  const patients = (mana ?? 0) >= healingLight.manaCost ? living(field, side) : [];
  return [...movesOn(living(field, otherSide(side)), 'ATTACK'), ...movesOn(patients, 'HEALING_LIGHT')];
}

export function describeMove(field: Field, move: Move): string {
  const target = targetOf(field, move);
  return move.action === 'ATTACK'
    ? `${describeBlow(target, damageBy(activeFighter(field), target))}.`
    : `${describeHealing(target, healingLight.amount)}. Costs ${healingLight.manaCost} mana.`;
}

export function makeMove(field: Field, move: Move): Played {
  const { effects, amount } = perform(activeFighter(field), move, targetOf(field, move));
  const fighters = field.fighters.map((fighter) => {
    const effect = effects.findLast(({ character }) => character.id === fighter.id);
    return effect ? { ...fighter, ...effect.character } : fighter;
  });
  return { field: { ...pass(field), fighters }, effects, amount };
}

function perform(actor: Fighter, { action }: Move, target: Fighter): Omit<Played, 'field'> {
  if (action === 'ATTACK') {
    requireEnemy(actor, target);
    return { effects: attack(actor, target), amount: damageBy(actor, target) };
  }
  if (action !== 'HEALING_LIGHT')
    throw refuse.invalidInput(`${action} is for tactical duels. Take a move from \`legalMoves\`.`, 'action');
  const cast = castSpell(actor, healingLight.name, healingLight.manaCost);
  requirePatient(actor, target);
  // A mage who heals itself has just paid for the spell.
  const patient = target.id === actor.id ? cast.character : target;
  return { effects: [cast, heal(cast.character, patient, healingLight.amount)], amount: healingLight.amount };
}
