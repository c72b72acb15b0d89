import type { Random } from '../../kit/index.ts';
import { allSpecies, type Rarity } from '../pokedex/index.ts';
import { between } from './dice.ts';
import type { CaptureRules, Land } from './settings.ts';

export interface Region extends Land {
  number: number;
  speciesNeeded: number;
  /** How often a species of each rarity appears. Without them, all are as likely. */
  weights?: Record<Rarity, number>;
}

export function homeRegion({ name, map, species, levels }: CaptureRules): Region {
  return { number: 1, speciesNeeded: 0, name, map, species, levels };
}

export function regionNumbered(rules: CaptureRules, number: number): Region | undefined {
  if (number === 1) return homeRegion(rules);
  const land = rules.regions[number - 2];
  return (
    land && { ...land, number, speciesNeeded: rules.speciesPerRegion * (number - 1), weights: rules.rarity }
  );
}

export function allRegions(rules: CaptureRules): Region[] {
  return [homeRegion(rules), ...rules.regions.flatMap((_, index) => regionNumbered(rules, index + 2) ?? [])];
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
