import { between } from '../../src/features/capture/dice.ts';
import { drawAt } from '../../src/kernel/random.ts';

export type Chance = ReturnType<typeof chanceFrom>;

/** Each actor has a stream of its own, so its choices do not depend on how the others are scheduled. */
export function chanceFrom(seed: string) {
  let index = 0;
  const draw = () => drawAt(seed, index++);
  return {
    odds: (probability: number) => draw() < probability,
    between: (min: number, max: number) => between(draw, min, max),
    pick: <T>(items: readonly T[]) => items[between(draw, 0, items.length - 1)],
  };
}
