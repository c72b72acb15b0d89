import { z } from 'zod';
import { defineRules, type RulesSection } from '../../kit/index.ts';
import { allSpecies, MAX_LEVEL, type Rarity } from '../pokedex/index.ts';
import { type Bag, ballsIn } from './bag.ts';
import { type BallKind, ballKinds, balls } from './balls.ts';
import { CAMP, defaultMap, type WorldMap } from './map.ts';
import { farRegions } from './region-maps.ts';

export interface Span {
  min: number;
  max: number;
}

/** A region as the rules file gives it. */
export interface Land {
  name: string;
  map: WorldMap;
  species: Span;
  levels: Span;
}

/** What it has of a `Land` is region 1's. */
export interface CaptureRules extends Land {
  /** From region 2 on. */
  regions: Land[];
  speciesPerRegion: number;
  rarity: Record<Rarity, number>;
  encounterChance: number;
  bagSize: number;
  startingBag: Bag;
  prices: Record<BallKind, number>;
  battleKeptDays: number;
}

function span(highest: number, defaultMax: number): z.ZodType<Span> {
  const bound = z.int().min(1).max(highest);
  return z
    .strictObject({ min: bound.default(1), max: bound.default(defaultMax) })
    .refine(({ min, max }) => min <= max, 'min must not be above max')
    .prefault({});
}

const map = z
  .array(z.string().regex(/^[.w#C]{1,500}$/, 'a row is 1 to 500 of the tiles . w # C'))
  .max(500)
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'all rows must have the same length')
  .refine((rows) => rows.join('').split(CAMP).length === 2, 'the map must have exactly one camp, C');

const regionName = z.string().trim().min(1).max(40);

const farRegion = z.strictObject({
  name: regionName,
  map,
  species: span(allSpecies.length, allSpecies.length),
  levels: span(MAX_LEVEL, 30),
});

const defaultRegions = farRegions.map((region, index) => {
  const numbers = allSpecies.filter(({ generation }) => generation === index + 2).map(({ number }) => number);
  return {
    name: region.name,
    map: [...region.map],
    species: { min: Math.min(...numbers), max: Math.max(...numbers) },
    levels: {},
  };
});

const weight = (byDefault: number) => z.int().min(1).max(1_000_000).default(byDefault);

const perBall = (max: number) => z.partialRecord(z.enum(ballKinds), z.int().min(0).max(max));
const defaultPrices = Object.fromEntries(ballKinds.map((ball) => [ball, balls[ball].price]));

export const captureRules: RulesSection<CaptureRules> = defineRules(
  'capture',
  z
    .strictObject({
      name: regionName.default('Tallgrass Meadow'),
      map: map.default([...defaultMap]),
      encounterChance: z.number().min(0).max(1).default(0.5),
      species: span(allSpecies.length, 151),
      levels: span(MAX_LEVEL, 30),
      regions: z.array(farRegion).max(49).prefault(defaultRegions),
      speciesPerRegion: z.int().min(0).max(allSpecies.length).default(10),
      rarity: z
        .strictObject({ COMMON: weight(20), UNCOMMON: weight(8), RARE: weight(3), LEGENDARY: weight(1) })
        .prefault({}),
      bagSize: z.int().min(1).max(1_000_000).default(6),
      startingBag: perBall(1_000_000).default({ POKE: 3, GREAT: 1, ULTRA: 1, MASTER: 1 }),
      prices: perBall(1_000_000_000)
        .transform((prices) => ({ ...defaultPrices, ...prices }) as CaptureRules['prices'])
        .prefault({}),
      battleKeptDays: z.number().positive().max(36_500).default(7),
    })
    .refine((rules) => ballsIn(rules.startingBag) <= rules.bagSize, 'startingBag must fit in bagSize'),
);
