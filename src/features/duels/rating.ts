import { definePart, type Handler, on, type Part, standingCleared, type View } from '../../kit/index.ts';
import { STARTING_RATING } from './elo.ts';
import { duelRating } from './world.ts';

export const ratingPart: Part<number> = definePart('duelRating');

export function ratingOf(player: View): number {
  return player.part(ratingPart) ?? STARTING_RATING;
}

export const resetRating: Handler = on(standingCleared, (tx, board) => {
  if (board === duelRating) tx.set(ratingPart, undefined);
});
