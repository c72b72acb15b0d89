import type { Drawable } from '../art/creature.tsx';

export type Kind = Drawable & { name: string };

export interface Growable {
  id: string;
  level: number;
  species: Kind & { evolutions: { level: number; into: Kind }[] };
}

/** Undefined at the end of a line, and 0 if it can evolve now. */
export function candyToEvolve({ level, species: { evolutions } }: Growable): number | undefined {
  return evolutions.length > 0
    ? Math.max(0, Math.min(...evolutions.map((way) => way.level)) - level)
    : undefined;
}
