import { refuse } from '../../kit/index.ts';
import { type Character, type Effect, isAlive } from '../characters/index.ts';

export type SideIndex = 0 | 1;
export type DuelAction = 'ATTACK' | 'HEALING_LIGHT' | 'SHIELD_BASH' | 'MARKING_SHOT' | 'FIRESTORM';
export type Condition = 'DAZED' | 'MARKED';

export interface Fighter extends Character {
  readonly side: SideIndex;
  readonly isDazed?: boolean;
  readonly isMarked?: boolean;
}

/** Who stands where, and whose go it is: all that a move depends on. */
export interface Field {
  /** Side 0's, then side 1's, each in the order listed. */
  readonly fighters: readonly Fighter[];
  readonly toAct: SideIndex;
  /** For each side, the place in `fighters` from which its next living fighter is sought. */
  readonly cursors: readonly [number, number];
  /** In percent. Only tactical duels have it. */
  readonly fury?: number;
}

export interface Move {
  readonly action: DuelAction;
  readonly targetId: string;
}

export interface Played {
  readonly field: Field;
  readonly effects: readonly Effect[];
  /** The damage or the healing, to the target. */
  readonly amount: number;
}

/** All that differs between classic and tactical duels. */
export interface RuleSet {
  /** Once both teams stand on the field. */
  begin(field: Field): Field;
  legalMoves(field: Field): Move[];
  /** What a legal move would do, without luck. */
  describeMove(field: Field, move: Move): string;
  /** Refuses any move that is not legal. Any luck comes from `seed`, which is another for each turn. */
  makeMove(field: Field, move: Move, seed: string): Played;
  /** For a turn that is missed. */
  pass(field: Field): Field;
  /** The same field and seed give the same move, so a sandbox player's duel is repeatable. */
  botMove(field: Field, seed: string): Move;
}

export function otherSide(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0;
}

export function living(field: Field, side: SideIndex): Fighter[] {
  return field.fighters.filter((fighter) => fighter.side === side && isAlive(fighter));
}

export function conditionsOf({ isDazed, isMarked }: Fighter): Condition[] {
  return [...(isDazed ? (['DAZED'] as const) : []), ...(isMarked ? (['MARKED'] as const) : [])];
}

export function activeFighter({ fighters, toAct, cursors }: Field): Fighter {
  const canAct = (fighter: Fighter): boolean => fighter.side === toAct && isAlive(fighter);
  const fighter =
    fighters.find((each, place) => place >= cursors[toAct] && canAct(each)) ?? fighters.find(canAct);
  if (!fighter) throw new Error('The side to act has no living fighter.');
  return fighter;
}

/** The active fighter's go is over, whether it was used or not. */
export function pass(field: Field, actor: Fighter = activeFighter(field)): Field {
  const cursors: [number, number] = [field.cursors[0], field.cursors[1]];
  cursors[field.toAct] = field.fighters.indexOf(actor) + 1;
  return { fighters: field.fighters, toAct: otherSide(field.toAct), cursors };
}

export function movesOn(targets: readonly Fighter[], action: DuelAction): Move[] {
  return targets.map(({ id }) => ({ action, targetId: id }));
}

export function targetOf(field: Field, move: Move): Fighter {
  const target = field.fighters.find(({ id }) => id === move.targetId);
  if (target) return target;
  const message = "This duel has no such fighter. Take an id from the duel's sides, not a character's id.";
  throw refuse.notFound(message, 'targetId');
}

export function requireEnemy(actor: Fighter, target: Fighter): void {
  if (target.side === actor.side || !isAlive(target))
    throw refuse.invalidInput('An attack needs a living enemy as its target.', 'targetId');
}

export function requirePatient(actor: Fighter, target: Fighter): void {
  if (target.side !== actor.side || !isAlive(target))
    throw refuse.invalidInput(
      'Healing Light needs the caster or a living teammate as its target.',
      'targetId',
    );
}
