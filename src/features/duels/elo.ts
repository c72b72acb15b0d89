export const STARTING_RATING = 1000;
const K = 32;

/**
 * What a player gains from scoring 1 (a win), ½ or 0 against an opponent, who loses exactly as much.
 * It is rounded away from zero, so that it does not matter from whose side it is worked out.
 */
export function ratingChange(rating: number, opponentRating: number, score: 0 | 0.5 | 1): number {
  const expected = 1 / (1 + 10 ** ((opponentRating - rating) / 400));
  const change = K * (score - expected);
  return change < 0 ? 0 - Math.round(-change) : Math.round(change);
}
