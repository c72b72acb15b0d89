import type { DuelStateFragment, DuelTurnFactsFragment } from '../../client/index.ts';

export type Duel = DuelStateFragment;
export type DuelTurn = DuelTurnFactsFragment;
export type Side = Duel['sides'][number];
export type Fighter = Side['fighters'][number];

export function nameOf(side: Side | undefined): string {
  return side?.isBot ? 'The bot' : (side?.player?.name ?? 'Open seat');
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

export function resultOf({ sides }: Duel, { endReason, winningSide }: DuelTurn): string {
  if (endReason === 'LAPSED') return 'Nobody came';
  if (endReason === 'WITHDRAWN') return 'Withdrawn';
  if (winningSide == null) return 'A draw';
  const how = endReason === 'FORFEIT' ? ' by forfeit' : endReason === 'TIMEOUT' ? ' on time' : '';
  return `${nameOf(sides[winningSide])} wins${how}!`;
}
