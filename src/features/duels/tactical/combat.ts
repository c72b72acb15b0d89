// A tactical move with its refusals, its luck and its words.
import { digest } from '../../../kit/index.ts';
import { classes, type Effect, missingAbility, notEnoughMana } from '../../characters/index.ts';
import { describeBlow, describeHealing } from '../descriptions.ts';
import {
  activeFighter,
  type DuelAction,
  type Field,
  type Fighter,
  type Move,
  type Played,
  requireEnemy,
  requirePatient,
  targetOf,
} from '../field.ts';
import { after, amountFor, skills } from './moves.ts';

const CRITICAL_ONE_IN = 5;

const deeds: Record<Exclude<DuelAction, 'ATTACK'>, string> = {
  SHIELD_BASH: 'bashes with a shield!',
  MARKING_SHOT: 'fires a marking shot!',
  FIRESTORM: 'casts Firestorm!',
  HEALING_LIGHT: 'casts Healing Light!',
};

const inflicted: Partial<Record<DuelAction, string>> = { SHIELD_BASH: 'dazed', MARKING_SHOT: 'marked' };

function isCritical(seed: string): boolean {
  return Buffer.from(digest(`critical ${seed}`), 'base64url').readUInt32BE() % CRITICAL_ONE_IN === 0;
}

function check(actor: Fighter, { action }: Move, target: Fighter): void {
  const skill = skills[action];
  if (skill.class && skill.class !== actor.class) {
    const [own, other] = [classes[actor.class].title, classes[skill.class].title];
    throw missingAbility(`${actor.name} the ${own} cannot use ${skill.title}. It is the ${other}'s.`);
  }
  if (skill.mana > (actor.mana ?? 0)) throw notEnoughMana('Not enough mana!');
  (action === 'HEALING_LIGHT' ? requirePatient : requireEnemy)(actor, target);
}

export function makeMove(before: Field, move: Move, seed: string): Played {
  const [actor, target] = [activeFighter(before), targetOf(before, move)];
  check(actor, move, target);
  const { action } = move;
  const isLucky = action !== 'HEALING_LIGHT' && isCritical(seed);
  const field = after(before, move, isLucky);
  const deed = action === 'ATTACK' ? classes[actor.class].attackLine : deeds[action];
  const effects: Effect[] = [
    { character: actor, line: `${actor.name} ${deed}${isLucky ? ' A critical hit!' : ''}` },
  ];
  for (const [place, character] of field.fighters.entries()) {
    const amount = amountFor(before, actor, move, before.fighters[place] as Fighter, isLucky);
    if (amount === undefined) continue;
    const { name, health } = character;
    const condition = health > 0 ? inflicted[action] : undefined;
    const line =
      action === 'HEALING_LIGHT'
        ? `${name} heals for ${amount} HP!`
        : `${name} takes ${amount} damage${condition ? `, and is ${condition}` : ''}! Health: ${health}`;
    effects.push({ character, line });
  }
  return { field, effects, amount: amountFor(before, actor, move, target, isLucky) ?? 0 };
}

export function describeMove(field: Field, move: Move): string {
  const [actor, target] = [activeFighter(field), targetOf(field, move)];
  const amount = amountFor(field, actor, move, target, false) ?? 0;
  const { mana } = skills[move.action];
  const cost = mana > 0 ? ` Costs ${mana} mana.` : '';
  if (move.action === 'HEALING_LIGHT')
    return `${describeHealing(target, amount)}${target.isDazed || target.isMarked ? ', and cures it' : ''}.${cost}`;
  const splashes = field.fighters.flatMap((other) =>
    other === target ? [] : (amountFor(field, actor, move, other, false) ?? []),
  );
  const rider = amount >= target.health ? undefined : riders[move.action];
  const others =
    splashes.length > 0
      ? ` The other${splashes.length > 1 ? 's take' : ' takes'} ${splashes.join(' and ')}.`
      : '';
  return `${describeBlow(target, amount)}${rider ?? ''}.${others}${cost}`;
}

const riders: Partial<Record<DuelAction, string>> = {
  SHIELD_BASH: ', and dazes it',
  MARKING_SHOT: ', and marks it',
};
