import { readFileSync } from 'node:fs';

export const pokemonTypes = [
  'NORMAL',
  'FIRE',
  'WATER',
  'ELECTRIC',
  'GRASS',
  'ICE',
  'FIGHTING',
  'POISON',
  'GROUND',
  'FLYING',
  'PSYCHIC',
  'BUG',
  'ROCK',
  'GHOST',
  'DRAGON',
  'DARK',
  'STEEL',
  'FAIRY',
] as const;

export type PokemonType = (typeof pokemonTypes)[number];

export const languages = ['en', 'de', 'es', 'fr', 'ja', 'ko', 'ru', 'th', 'zh-Hans', 'zh-Hant'] as const;

export type Rarity = 'COMMON' | 'UNCOMMON' | 'RARE' | 'LEGENDARY';

interface BaseStats {
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  readonly specialAttack: number;
  readonly specialDefense: number;
  readonly speed: number;
}

export interface Species {
  readonly number: number;
  /** In English. */
  readonly name: string;
  /** In the order of `languages`. */
  readonly names: readonly string[];
  readonly types: readonly PokemonType[];
  readonly generation: number;
  readonly weightKg: number;
  readonly baseStats: BaseStats;
  readonly rarity: Rarity;
}

/** What scripts/species/main.ts writes. */
export interface CatalogueFile {
  /** A row for each attacking type and a column for each defending one, in the order of `pokemonTypes`. */
  chart: number[][];
  /** In order of number, from 1. */
  species: [
    names: string[],
    types: PokemonType[],
    generation: number,
    weightKg: number,
    baseStats: [number, number, number, number, number, number],
    romanised: string[],
    forms: string[],
    rarity: Rarity,
    evolutions: [into: number, level: number | null][],
  ][];
}

const file: CatalogueFile = JSON.parse(readFileSync(new URL('./species.data.json', import.meta.url), 'utf8'));

export const allSpecies: readonly Species[] = file.species.map(
  (
    [
      names,
      types,
      generation,
      weightKg,
      [hp, attack, defense, specialAttack, specialDefense, speed],
      ,
      ,
      rarity,
    ],
    index,
  ) => ({
    number: index + 1,
    name: names[0] as string,
    names,
    types,
    generation,
    weightKg,
    baseStats: { hp, attack, defense, specialAttack, specialDefense, speed },
    rarity,
  }),
);

interface Aliases {
  /** Its Japanese name in Latin letters. */
  readonly romanised: readonly string[];
  /** For each form, the words that may stand beside the species' name, with spaces between: `Alola Alolan`. */
  readonly forms: readonly string[];
}

/** Apart from `Species`, which is public: these serve only to find one. */
export function aliasesOf(species: Species): Aliases {
  const row = file.species[species.number - 1];
  return { romanised: row?.[5] ?? [], forms: row?.[6] ?? [] };
}

/** The level is null where the original games ask for something else, such as a stone or a trade. */
export function evolutionsOf(number: number): { into: number; level: number | null }[] {
  return (file.species[number - 1]?.[8] ?? []).map(([into, level]) => ({ into, level }));
}

const ancestors = new Map(
  allSpecies.flatMap((from) => evolutionsOf(from.number).map(({ into }) => [into, from] as const)),
);

export function ancestorOf(number: number): Species | undefined {
  return ancestors.get(number);
}

export function speciesByNumber(number: number): Species | undefined {
  return allSpecies[number - 1];
}

/** For numbers that the game itself chose or stored. */
export function speciesOf(number: number): Species {
  const species = speciesByNumber(number);
  if (!species) throw new Error(`The catalogue has no species ${number}.`);
  return species;
}

/** Takes a language tag in any letter case and with any region: `de-AT`, `fr_CA`, `zh-TW`. */
export function nameIn(species: Species, language: string): string | undefined {
  const [primary, ...subtags] = language.trim().toLowerCase().split(/[-_]/, 4);
  const code = primary === 'zh' ? chineseScript(subtags) : primary;
  return species.names[(languages as readonly unknown[]).indexOf(code)];
}

function chineseScript(subtags: readonly string[]): 'zh-Hans' | 'zh-Hant' {
  // A script comes before a region in a tag, and overrules it.
  return ['hant', 'tw', 'hk', 'mo'].includes(subtags[0] ?? '') ? 'zh-Hant' : 'zh-Hans';
}

/** What an attack's damage is multiplied by: 0, ¼, ½, 1, 2 or 4. */
export function effectiveness(attacking: PokemonType, defending: readonly PokemonType[]): number {
  const row = file.chart[pokemonTypes.indexOf(attacking)];
  return defending.reduce((product, type) => product * (row?.[pokemonTypes.indexOf(type)] ?? 1), 1);
}
