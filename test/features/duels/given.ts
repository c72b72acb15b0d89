import type { CharacterClass } from '../../../src/features/characters/classes.ts';
import type { SideIndex } from '../../../src/features/duels/field.ts';
import { type Duel, join, openDuel } from '../../../src/features/duels/rules.ts';

export const timing = { now: 1_000_000, turnMs: 30_000, waitMs: 600_000 };

/** Fighters are named after their player and place: ann1, ann2. */
export function entrant(playerId: string, classes: readonly CharacterClass[], isSandbox = false) {
  return {
    playerId,
    isSandbox,
    team: classes.map((each, place) => ({ name: `${playerId}${place + 1}`, class: each })),
  };
}

export function opened(
  classes: readonly CharacterClass[],
  options: {
    firstSide?: SideIndex;
    againstBot?: boolean;
    inviteeId?: string;
    rules?: 'TACTICAL';
    seed?: number;
  } = {},
) {
  return openDuel(
    'd',
    { creator: entrant('ann', classes), inviteeId: null, againstBot: false, firstSide: 0, ...options },
    timing,
  );
}

export function begun(
  ann: readonly CharacterClass[],
  bob: readonly CharacterClass[],
  firstSide: SideIndex = 0,
  options = {},
) {
  return join(opened(ann, { firstSide, ...options }).duel, entrant('bob', bob), [1000, 1000], timing).duel;
}

export function withHealth(duel: Duel, health: Record<string, number>): Duel {
  const fighters = duel.field.fighters.map((each) => ({ ...each, health: health[each.name] ?? each.health }));
  return { ...duel, field: { ...duel.field, fighters } };
}

export function idOf(duel: Duel, name: string) {
  return duel.field.fighters.find((fighter) => fighter.name === name)?.id ?? 'nobody';
}
