// The terms on which a duel is opened.
import { type CharacterClass, classes } from '../characters/index.ts';
import { STARTING_RATING } from './elo.ts';
import type { SideIndex } from './field.ts';
import { type RuleSetName, rulesOf } from './rule-sets.ts';

export interface Entrant {
  readonly playerId: string;
  readonly isSandbox: boolean;
  readonly team: readonly { readonly name: string; readonly class: CharacterClass }[];
}

export interface Challenge {
  readonly creator: Entrant;
  readonly inviteeId: string | null;
  readonly againstBot: boolean;
  readonly firstSide: SideIndex;
  readonly rules?: RuleSetName;
  readonly seed?: number;
  /** The creator's. */
  readonly rating?: number;
  /** It is for `findDuel`, and so opens only if there is no other to join. */
  readonly isQuick?: boolean;
}

/** Where `findDuel` finds a duel while it waits, by its host's rating when it was opened. */
export interface Seat {
  readonly pool: string;
  readonly rating: number;
}

/** Names the duels that `findDuel` may match with this one. */
export function poolOf(challenge: Challenge): string {
  const { team, isSandbox } = challenge.creator;
  return `${rulesOf(challenge)}.${team.length}${isSandbox ? '.sandbox' : ''}`;
}

/** A sandbox player's duel must stay repeatable, so nobody is matched with it unless they asked for that. */
export function seatFor(challenge: Challenge): Seat | undefined {
  const { creator, inviteeId, againstBot, isQuick, rating = STARTING_RATING } = challenge;
  const isOpen = inviteeId === null && !againstBot && (isQuick || !creator.isSandbox);
  return isOpen ? { pool: poolOf(challenge), rating } : undefined;
}

/** The bot fields the same classes as its opponent, so that the line-up does not decide. */
export function botTeam(opponents: readonly { class: CharacterClass }[]): Entrant['team'] {
  return opponents.map((opponent, place) => {
    const isRepeated = opponents.filter((other) => other.class === opponent.class).length > 1;
    const name = `Bot ${classes[opponent.class].title}`;
    return { name: isRepeated ? `${name} ${place + 1}` : name, class: opponent.class };
  });
}
