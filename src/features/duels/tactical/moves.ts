// What each move does, without its words: the bot plays thousands of these for one answer.
import { type CharacterClass, classes, damageTaken } from '../../characters/index.ts';
import {
  activeFighter,
  type DuelAction,
  type Field,
  type Fighter,
  living,
  type Move,
  movesOn,
  otherSide,
  pass,
} from '../field.ts';

/** In percent. `npm run simulate -- duels` shows what a change does to the balance. */
const fury = { atStart: 100, perTurn: 5 };
const weights = { dazed: 50, marked: 200 };

interface Skill {
  title: string;
  /** Anyone has it, without one. */
  class?: CharacterClass;
  mana: number;
  /** In percent of the fighter's attack power. */
  power: number;
  /** The same, for each other enemy. */
  splash?: number;
}

export const skills: Readonly<Record<DuelAction, Skill>> = {
  ATTACK: { title: 'Attack', mana: 0, power: 100 },
  SHIELD_BASH: { title: 'Shield Bash', class: 'WARRIOR', mana: 0, power: 70 },
  MARKING_SHOT: { title: 'Marking Shot', class: 'ARCHER', mana: 0, power: 70 },
  FIRESTORM: { title: 'Firestorm', class: 'MAGE', mana: 50, power: 70, splash: 50 },
  HEALING_LIGHT: { title: 'Healing Light', class: 'MAGE', mana: 25, power: 150 },
};

const actions = Object.keys(skills) as DuelAction[];

export function legalMoves(field: Field): Move[] {
  const actor = activeFighter(field);
  const enemies = living(field, otherSide(actor.side));
  const moves: Move[] = [];
  for (const action of actions) {
    const skill = skills[action];
    if ((skill.class ?? actor.class) !== actor.class || skill.mana > (actor.mana ?? 0)) continue;
    moves.push(...movesOn(action === 'HEALING_LIGHT' ? living(field, actor.side) : enemies, action));
  }
  return moves;
}

function powerOf(field: Field, actor: Fighter, percent: number, isMarked: boolean | undefined): number {
  const [daze, mark] = [actor.isDazed ? weights.dazed : 100, isMarked ? weights.marked : 100];
  return Math.floor(
    (classes[actor.class].attackPower * percent * (field.fury ?? fury.atStart) * daze * mark) / 100 ** 4,
  );
}

/** The damage or the healing that the move brings this fighter. Undefined for one that it does not touch. */
export function amountFor(
  field: Field,
  actor: Fighter,
  move: Move,
  fighter: Fighter,
  isCritical: boolean,
): number | undefined {
  const { power, splash } = skills[move.action];
  const luck = isCritical ? 2 : 1;
  if (fighter.id === move.targetId) {
    return move.action === 'HEALING_LIGHT'
      ? powerOf(field, actor, power, false)
      : damageTaken(fighter, powerOf(field, actor, power * luck, fighter.isMarked));
  }
  if (!splash || fighter.side === actor.side || fighter.health === 0) return undefined;
  return damageTaken(fighter, powerOf(field, actor, splash * luck, fighter.isMarked));
}

function fighterAfter(
  field: Field,
  actor: Fighter,
  move: Move | undefined,
  fighter: Fighter,
  isCritical: boolean,
): Fighter {
  const amount = move && amountFor(field, actor, move, fighter, isCritical);
  if (amount === undefined && fighter !== actor) return fighter;
  let { health, mana, isDazed = false, isMarked = false } = fighter;
  if (fighter === actor) {
    isDazed = false;
    if (move && mana !== null) mana -= skills[move.action].mana;
  }
  if (amount !== undefined && move?.action === 'HEALING_LIGHT') {
    health = Math.min(classes[fighter.class].maxHealth, health + amount);
    isDazed = isMarked = false;
  } else if (amount !== undefined) {
    health = Math.max(0, health - amount);
    isDazed = health > 0 && (isDazed || move?.action === 'SHIELD_BASH');
    isMarked = health > 0 && move?.action === 'MARKING_SHOT';
  }
  // Spelled out, which is several times quicker than a spread.
  return {
    id: fighter.id,
    name: fighter.name,
    class: fighter.class,
    side: fighter.side,
    health,
    mana,
    isDazed,
    isMarked,
  };
}

/** After a legal move or, without one, after a missed turn. */
export function after(field: Field, move?: Move, isCritical: boolean = false): Field {
  const actor = activeFighter(field);
  const fighters = field.fighters.map((fighter) => fighterAfter(field, actor, move, fighter, isCritical));
  const { toAct, cursors } = pass(field, actor);
  return { fighters, toAct, cursors, fury: (field.fury ?? fury.atStart) + fury.perTurn };
}

/** The fighter who goes first is dazed, which pays for the advantage. */
export function begin(field: Field): Field {
  const first = activeFighter(field);
  const fighters = field.fighters.map((fighter) => ({
    ...fighter,
    isDazed: fighter === first,
    isMarked: false,
  }));
  return { ...field, fighters, fury: fury.atStart };
}
