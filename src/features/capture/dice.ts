import type { Random } from '../../kit/index.ts';

/** A whole number from `min` to `max`, both included, for one draw. */
export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1));
}
