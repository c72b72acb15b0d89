import { between, type Random } from '../../kit/index.ts';
import { allSpecies, type Rarity } from '../pokedex/index.ts';
import type { WorldMap } from './map.ts';

export interface Span {
  min: number;
  max: number;
}

export interface Region {
  number: number;
  name: string;
  speciesNeeded: number;
  map: WorldMap;
  species: Span;
  levels: Span;
  /** How often a species of each rarity appears. Without them, all are as likely. */
  weights?: Record<Rarity, number>;
}

export function livesIn({ species }: Region, number: number): boolean {
  return number >= species.min && number <= species.max;
}

/** In one draw. */
export function drawSpecies({ species: { min, max }, weights }: Region, random: Random): number {
  if (!weights) return between(random, min, max);
  const locals = allSpecies.slice(min - 1, max);
  let left = between(
    random,
    1,
    locals.reduce((sum, { rarity }) => sum + weights[rarity], 0),
  );
  for (const { number, rarity } of locals) {
    left -= weights[rarity];
    if (left <= 0) return number;
  }
  return max;
}
