import { classes } from '../../characters/index.ts';
import {
  activeFighter,
  type Field,
  type Fighter,
  living,
  type Move,
  otherSide,
  type SideIndex,
} from '../field.ts';
import { damageBy, healingLight, makeMove } from './combat.ts';

/** Attacks the enemy that falls soonest, and heals instead when the duel then plays out better. It uses no chance. */
export function botMove(field: Field): Move {
  const actor = activeFighter(field);
  const strike = attackOnWeakest(field);
  const canFinish = living(field, otherSide(actor.side)).some((enemy) => blowsToFell(actor, enemy) === 1);
  const canHeal = classes[actor.class].canHeal && (actor.mana ?? 0) >= healingLight.manaCost;
  if (canFinish || !canHeal) return strike;

  let best = { move: strike, margin: playOut(makeMove(field, strike).field, actor.side) };
  for (const patient of living(field, actor.side)) {
    if (patient.health + healingLight.amount > classes[patient.class].maxHealth) continue;
    const move: Move = { action: 'HEALING_LIGHT', targetId: patient.id };
    const margin = playOut(makeMove(field, move).field, actor.side);
    if (margin > best.margin) best = { move, margin };
  }
  return best.move;
}

function blowsToFell(attacker: Fighter, target: Fighter): number {
  return Math.ceil(target.health / damageBy(attacker, target));
}

function attackOnWeakest(field: Field): Move {
  const actor = activeFighter(field);
  const weakest = living(field, otherSide(actor.side)).reduce((a, b) => {
    const order =
      blowsToFell(actor, a) - blowsToFell(actor, b) ||
      classes[b.class].attackPower - classes[a.class].attackPower;
    return order <= 0 ? a : b;
  });
  return { action: 'ATTACK', targetId: weakest.id };
}

/** The health that `side` has left, less its enemy's, if from here on both only attack the weakest. */
function playOut(start: Field, side: SideIndex): number {
  let field = start;
  while (living(field, field.toAct).length > 0) field = makeMove(field, attackOnWeakest(field)).field;
  return field.fighters.reduce((sum, { health, side: own }) => sum + (own === side ? health : -health), 0);
}
