import { describe, expect, test } from 'vitest';
import { ballKinds, catchChance } from '../../../src/features/capture/balls.ts';
import { campOf, canStand, defaultMap, tileAt } from '../../../src/features/capture/map.ts';
import { homeRegion } from '../../../src/features/capture/regions.ts';
import { damageOf, searchGrass, throwAt } from '../../../src/features/capture/rules.ts';
import { captureRules } from '../../../src/features/capture/settings.ts';
import { maxHp } from '../../../src/features/pokedex/pokemon.ts';
import { findSpecies } from '../../../src/features/pokedex/species/search.ts';
import { drawAt, generatorKey } from '../../../src/kernel/random.ts';
import { loadRules } from '../../../src/kernel/rules.ts';

const defaults = (await loadRules([captureRules])).of(captureRules);

function pokemon(name, level, hp?) {
  const species = findSpecies(name).number;
  return { id: name, species, level, hp: hp ?? maxHp({ species, level }) };
}

function seeded(seed) {
  const key = generatorKey(seed);
  let draws = 0;
  return () => drawAt(key, draws++);
}

describe('the chance of a catch', () => {
  test.each([
    ['POKE', 'Pikachu', 1, 0.446],
    ['POKE', 'Pikachu', 10, 0.41],
    ['POKE', 'Pikachu', 100, 0.05],
    ['GREAT', 'Pikachu', 10, 0.59],
    ['GREAT', 'Pikachu', 50, 0.35],
    ['ULTRA', 'Pikachu', 10, 0.77],
    ['ULTRA', 'Pikachu', 50, 0.45],
    ['MASTER', 'Mewtwo', 1, 1],
    ['MASTER', 'Mewtwo', 100, 1],
    ['HEAL', 'Pikachu', 10, 0.41],
    ['FAST', 'Pikachu', 50, 0.25],
    ['FAST', 'Charizard', 50, 0.85],
    ['FAST', 'Charizard', 10, 1],
  ])('%s against %s at level %i is %d', (ball, name, level, chance) => {
    expect(catchChance(ball, pokemon(name, level))).toBe(chance);
  });

  test.each([
    ['Charizard', 90.5, 0.210784],
    ['Venusaur', 100, 0.25],
    ['Mamoswine', 291, 0.289216],
    ['Kyogre', 352, 0.308824],
    ['Golem', 300, 0.308824],
    ['Dewgong', 120, 0.25],
    ['Regirock', 230, 0.289216],
  ])('a Heavy Ball against %s (%d kg) at level 50 is %d', (name, kg, chance) => {
    expect(findSpecies(name).weightKg).toBe(kg);
    expect(catchChance('HEAVY', pokemon(name, 50))).toBeCloseTo(chance, 6);
  });

  test('rises as HP falls, and stops at 1', () => {
    expect(maxHp(pokemon('Pikachu', 100))).toBe(180);
    expect(catchChance('POKE', pokemon('Pikachu', 100, 90))).toBe(0.075);
    expect(catchChance('ULTRA', pokemon('Pikachu', 10, 1))).toBe(1);
  });

  test('a draw below the chance catches, and one equal to it does not', () => {
    const outcome = (draw) => throwAt(pokemon('Pikachu', 10), { POKE: 2 }, 'POKE', () => draw).play.outcome;
    expect([outcome(0.4099), outcome(0.41)]).toEqual(['CAPTURED', undefined]);
  });
});

describe('a strike', () => {
  test.each([
    ['Pikachu', 10, 'Rattata', 10, 8],
    ['Pikachu', 10, 'Gyarados', 10, 23],
    ['Pikachu', 10, 'Diglett', 10, 1],
    ['Charizard', 30, 'Bulbasaur', 5, 140],
  ])('by %s (%i) on %s (%i) deals %i', (attacker, level, defender, defenderLevel, damage) => {
    expect(damageOf(pokemon(attacker, level), pokemon(defender, defenderLevel))).toBe(damage);
  });
});

// 20,000 draws have a standard error of at most 0.0036, so 0.015 is over four of them.
describe('over 20,000 seeded draws, within 0.015', () => {
  const DRAWS = 20_000;

  test('half of the steps into grass meet a Pokémon, of species 1 to 151 and level 1 to 30', () => {
    const random = seeded('grass');
    const met = Array.from({ length: DRAWS }, () =>
      searchGrass(homeRegion(defaults), defaults.encounterChance, random),
    ).filter(Boolean);
    const distinct = (key) => [...new Set(met.map((wild) => wild[key]))].sort((a, b) => a - b);
    expect(Math.abs(met.length / DRAWS - 0.5)).toBeLessThan(0.015);
    expect(distinct('species')).toEqual(Array.from({ length: 151 }, (_, index) => index + 1));
    expect(distinct('level')).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  });

  const rates = { POKE: 0.25, GREAT: 0.35, ULTRA: 0.45, MASTER: 1, FAST: 0.85, HEAVY: 0.2108, HEAL: 0.25 };
  test.each(ballKinds)('%s catches a Charizard of level 50 at its rate', (ball) => {
    const [random, wild] = [seeded(ball), pokemon('Charizard', 50)];
    const throws = Array.from(
      { length: DRAWS },
      () => throwAt(wild, { [ball]: 2 }, ball, random).play.outcome,
    );
    expect(Math.abs(throws.filter(Boolean).length / DRAWS - rates[ball])).toBeLessThan(0.015);
  });
});

test('the default map is 20 by 12, has grass two steps from the camp, and no open tile is cut off', () => {
  const camp = campOf(defaultMap);
  const reached = new Map([[`${camp.x},${camp.y}`, camp]]);
  for (const { x, y } of reached.values()) {
    const around = [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ];
    for (const tile of around) if (canStand(defaultMap, tile)) reached.set(`${tile.x},${tile.y}`, tile);
  }
  expect(defaultMap.map((row) => row.length)).toEqual(Array(12).fill(20));
  expect(tileAt(defaultMap, { x: camp.x + 2, y: camp.y })).toBe('w');
  expect(reached.size).toBe(defaultMap.join('').replaceAll('#', '').length);
});
