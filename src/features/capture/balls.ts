import { MAX_LEVEL, maxHp, type Pokemon, type Species, speciesOf } from '../pokedex/index.ts';

export type BallKind = 'POKE' | 'GREAT' | 'ULTRA' | 'MASTER' | 'FAST' | 'HEAVY' | 'HEAL';

export interface Ball {
  name: string;
  description: string;
  /** Unless the rules file gives another. */
  price: number;
  /** The chance against a Pokémon at full HP. */
  chance(species: Species, level: number): number;
  /** What it does to the Pokémon that it catches. */
  onCatch?(pokemon: Pokemon): Pokemon;
}

const BASE = 0.4;

/** The ordinary formula, for a ball that only changes the base rate. */
function withBase(baseOf: (species: Species) => number): Ball['chance'] {
  return (species, level) => {
    const base = baseOf(species);
    return base - (base * level) / MAX_LEVEL + 0.05;
  };
}

function weightBonus(kg: number): number {
  if (kg < 100) return -20;
  if (kg < 200) return 0;
  return kg < 300 ? 20 : 30;
}

/** The shop, the rules file, the odds and the schema's enum all come from this table. */
export const balls: Record<BallKind, Ball> = {
  POKE: { name: 'Poké Ball', description: 'A base rate of 0.4.', price: 10, chance: withBase(() => BASE) },
  GREAT: {
    name: 'Great Ball',
    description: 'A base rate of 0.6.',
    price: 25,
    chance: withBase(() => BASE * 1.5),
  },
  ULTRA: {
    name: 'Ultra Ball',
    description: 'A base rate of 0.8.',
    price: 50,
    chance: withBase(() => BASE * 2),
  },
  MASTER: { name: 'Master Ball', description: 'Always catches.', price: 1000, chance: () => 1 },
  FAST: {
    name: 'Fast Ball',
    description: 'A base rate of 1.6 against a base speed of 100 or more, else 0.4.',
    price: 30,
    chance: withBase(({ baseStats }) => (baseStats.speed >= 100 ? BASE * 4 : BASE)),
  },
  HEAVY: {
    name: 'Heavy Ball',
    description: 'Better than a Poké Ball from 200 kg up, and worse under 100 kg.',
    price: 30,
    chance: withBase(({ weightKg }) => BASE + weightBonus(weightKg) / 255),
  },
  HEAL: {
    name: 'Heal Ball',
    description: 'A base rate of 0.4, and the catch is restored to full HP.',
    price: 20,
    chance: withBase(() => BASE),
    onCatch: (pokemon) => ({ ...pokemon, hp: maxHp(pokemon) }),
  },
};

export const ballKinds = Object.keys(balls) as BallKind[];

export function catchChance(ball: BallKind, wild: Pokemon): number {
  const chance = balls[ball].chance(speciesOf(wild.species), wild.level) * (2 - wild.hp / maxHp(wild));
  // Rounding takes off only the noise of binary fractions, so that 0.41 reads 0.41.
  return Math.min(1, Math.round(chance * 1e14) / 1e14);
}
