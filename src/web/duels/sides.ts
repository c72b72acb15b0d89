import type { DuelStateFragment, DuelTurnFactsFragment } from '../../client/index.ts';
import { isolate } from '../ui/bidi.ts';

export type Duel = DuelStateFragment;
export type DuelTurn = DuelTurnFactsFragment;
export type Side = Duel['sides'][number];
export type Fighter = Side['fighters'][number];

/** Fit to stand in a sentence. */
export function nameOf(side: Side | undefined): string {
  return side?.isBot ? 'The bot' : isolate(side?.player?.name ?? 'Open seat');
}

export function isDeleted({ name }: { name: string }): boolean {
  return name === 'Deleted player';
}

/** The index of the player's side, or -1. */
export function seatOf({ sides }: Duel, playerId: string | undefined): number {
  return playerId ? sides.findIndex(({ player }) => player?.id === playerId) : -1;
}

/** The sides as they stood after a turn. */
export function sidesAfter({ sides }: Duel, turn: DuelTurn | undefined): Side[] {
  return sides.map((side) => ({
    ...side,
    fighters: side.fighters.map((fighter) => {
      const { health, mana } = turn?.fighters.find(({ fighterId }) => fighterId === fighter.id) ?? fighter;
      return { ...fighter, health, mana };
    }),
  }));
}

/** What a turn did to a fighter's health. `amount` tells only of the target, so the others' comes from the turn before. */
export function amountFor(fighterId: string, turn: DuelTurn, turns: DuelTurn[]): number {
  if (turn.targetId === fighterId) return turn.amount ?? 0;
  const [before = 0, after = 0] = [turns.find(({ number }) => number === turn.number - 1), turn].map(
    (each) => each?.fighters.find((fighter) => fighter.fighterId === fighterId)?.health,
  );
  return Math.max(0, before - after);
}

export function conditionsAfter(turn: DuelTurn | undefined, fighterId: string): string[] {
  return turn?.fighters.find((fighter) => fighter.fighterId === fighterId)?.conditions ?? [];
}

/** The turns to show together. The bot answers at once, and its turn alone would hide the one that it answers. */
export function roundEndingIn(turn: DuelTurn | undefined, { sides }: Duel, turns: DuelTurn[]): DuelTurn[] {
  if (!turn) return [];
  const isAnswer = sides.some(
    ({ isBot, fighters }) => isBot && fighters.some(({ id }) => id === turn.actorId),
  );
  const before = turns.find(({ number }) => number === turn.number - 1);
  return isAnswer && before ? [before, turn] : [turn];
}
