import { type Duel, type DuelTurn, nameOf, type Side, seatOf } from './sides.ts';

// The API tells a declined invitation from a withdrawn one only by this line.
const isDeclined = ({ log }: DuelTurn): boolean => log.includes('The invitation is declined.');

function manner({ endReason }: DuelTurn): string {
  return endReason === 'FORFEIT' ? ' by forfeit' : endReason === 'TIMEOUT' ? ' on time' : '';
}

/** As anyone would put it. */
export function resultOf({ sides }: Duel, last: DuelTurn): string {
  if (last.endReason === 'LAPSED') return 'Nobody came';
  if (last.endReason === 'WITHDRAWN') return isDeclined(last) ? 'Declined' : 'Withdrawn';
  if (last.winningSide == null) return 'A draw';
  return `${nameOf(sides[last.winningSide])} wins${manner(last)}!`;
}

/** As one of its players is told, away from the duel. */
export function newsOf(duel: Duel, last: DuelTurn, playerId: string): string {
  if (last.endReason === 'LAPSED') return 'Nobody joined your duel in time.';
  if (last.endReason === 'WITHDRAWN') {
    return isDeclined(last) ? 'Your invitation was declined.' : 'Your duel was withdrawn.';
  }
  const seat = seatOf(duel, playerId);
  const other = duel.sides[1 - seat];
  const against = `duel against ${other?.isBot ? 'the bot' : nameOf(other)}`;
  if (last.winningSide == null) return `Your ${against} is a draw.`;
  return last.winningSide === seat
    ? `You won your ${against}${manner(last)}!`
    : `You lost your ${against}${manner(last)}.`;
}

/** In a word or two, for the player in `seat`. */
export function outcomeFor({ endReason, winningSide }: Duel | DuelTurn, seat: number): string {
  if (endReason === 'LAPSED' || endReason === 'WITHDRAWN') return 'Not played';
  if (winningSide == null) return 'Draw';
  return winningSide === seat ? 'You won' : 'You lost';
}

/** Undefined for an unrated duel. */
export function ratingMove(side: Side | undefined): string | undefined {
  const change = side?.ratingChange?.toLocaleString('en', { signDisplay: 'always' });
  return change && `${change} rating`;
}
