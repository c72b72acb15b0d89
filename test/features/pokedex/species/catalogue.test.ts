import { expect, test } from 'vitest';
import {
  allSpecies,
  effectiveness,
  languages,
  nameIn,
  pokemonTypes,
  speciesByNumber,
  speciesOf,
} from '../../../../src/features/pokedex/species/catalogue.ts';

test('the catalogue has all 1,025 species, each complete', () => {
  expect(allSpecies).toHaveLength(1025);
  for (const species of allSpecies) {
    expect(species.names.filter((name) => name !== '' && name === name.trim())).toHaveLength(
      languages.length,
    );
    expect(pokemonTypes).toEqual(expect.arrayContaining([...species.types]));
    expect(
      Math.min(species.weightKg, species.generation, ...Object.values(species.baseStats)),
    ).toBeGreaterThan(0);
  }
  expect(speciesOf(1025)).toMatchObject({ name: 'Pecharunt', generation: 9 });
});

test('a species has its types, weight and base stats', () => {
  expect(speciesOf(6)).toMatchObject({
    number: 6,
    name: 'Charizard',
    types: ['FIRE', 'FLYING'],
    generation: 1,
    weightKg: 90.5,
    baseStats: { hp: 78, attack: 84, defense: 78, specialAttack: 109, specialDefense: 85, speed: 100 },
  });
});

test.each([0, -1, 1026, 1.5, Number.NaN])('there is no species %d', (number) => {
  expect(speciesByNumber(number)).toBeUndefined();
  expect(() => speciesOf(number)).toThrow('no species');
});

test.each([
  ['en', 'Bulbasaur'],
  ['DE', 'Bisasam'],
  ['de-AT', 'Bisasam'],
  ['fr_CA', 'Bulbizarre'],
  ['ja', 'フシギダネ'],
  ['zh', '妙蛙种子'],
  ['zh-hant', '妙蛙種子'],
  ['zh-TW', '妙蛙種子'],
  ['zh-Hans-HK', '妙蛙种子'],
  ['nl', undefined],
  ['', undefined],
])('the name in "%s" is %s', (language, name) => {
  expect(nameIn(speciesOf(1), language)).toBe(name);
});

test.each([
  ['WATER', ['FIRE'], 2],
  ['FIRE', ['WATER'], 0.5],
  ['NORMAL', ['FIRE'], 1],
  ['ROCK', ['FIRE', 'FLYING'], 4],
  ['GRASS', ['FIRE', 'FLYING'], 0.25],
  ['ELECTRIC', ['WATER', 'GROUND'], 0],
  ['DRAGON', ['FAIRY'], 0],
] as const)('%s against %j is ×%d', (attacking, defending, multiplier) => {
  expect(effectiveness(attacking, defending)).toBe(multiplier);
});
