import { speciesOf } from './species/catalogue.ts';

export const MAX_LEVEL = 100;

export interface Pokemon {
  id: string;
  species: number;
  level: number;
  hp: number;
}

export interface CaughtPokemon extends Pokemon {
  /** Counts the player's catches from 1. */
  serial: number;
  caughtWith: string;
  caughtAt: number;
}

/** A base stat at a level, before the constant that each stat adds. */
export function statAtLevel(base: number, level: number): number {
  return Math.floor((2 * base * level) / 100);
}

export function maxHp({ species, level }: Pick<Pokemon, 'species' | 'level'>): number {
  return statAtLevel(speciesOf(species).baseStats.hp, level) + level + 10;
}

export function nameOf(pokemon: Pokemon): string {
  return speciesOf(pokemon.species).name;
}
