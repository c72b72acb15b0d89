import { expect, test } from 'vitest';
import { allSpecies } from '../../../../src/features/pokedex/species/catalogue.ts';
import { findSpecies, searchSpecies } from '../../../../src/features/pokedex/species/search.ts';

const search = (text: string) => searchSpecies(text).map(({ name }) => name);

test('every name in every language finds its species, but for the one that two species share', () => {
  const missed = allSpecies.flatMap((species) =>
    species.names.filter((name) => findSpecies(name) !== species).map((name) => [species.number, name]),
  );
  expect(missed).toEqual([
    [137, 'โพรีกอน'],
    [233, 'โพรีกอน'],
  ]);
  expect(findSpecies('โพรีกอน')).toBeUndefined();
  expect(search('โพรีกอน').slice(0, 2)).toEqual(['Porygon', 'Porygon2']);
});

test.each([
  ['  PIKACHU ', 25],
  ['flabebe', 669],
  ['mr mime', 122],
  ['Farfetch’d', 83],
  ['typenull', 772],
  ['Nidoran♀️', 29],
  ['nidoran-f', 29],
  ['Nidoran M', 32],
  ['noeunoeuf', 102],
  ['Nœunœuf', 102],
  ['SALAMECHE', 4],
  ['пикачу', 25],
  ['カラカラ', 104],
  ['ガラガラ', 105],
  ['ｶﾞﾗｶﾞﾗ', 105],
  ['ぴかちゅう', 25],
  ['피카츄'.normalize('NFD'), 25],
])('"%s" finds species %d', (name, number) => {
  expect(findSpecies(name)?.number).toBe(number);
});

test.each(['', '?!', 'Nidoran', 'pika', 'pikachoo', 'constructor', 'a'.repeat(1e6)])(
  'text %# names no species',
  (name) => {
    expect(findSpecies(name)).toBeUndefined();
  },
);

test('a whole name comes before beginnings, and English before other languages', () => {
  expect(search('mew').slice(0, 2)).toEqual(['Mew', 'Mewtwo']);
  expect(search('char').slice(0, 3)).toEqual(['Charmander', 'Charmeleon', 'Charizard']);
  expect(search('nidoran').slice(0, 2)).toEqual(['Nidoran♀', 'Nidoran♂']);
});

test('a part of a name matches', () => {
  expect(search('saur').slice(0, 3)).toEqual(['Bulbasaur', 'Ivysaur', 'Venusaur']);
});

test.each([
  ['pikahcu', 'Pikachu'],
  ['pikachoo', 'Pikachu'],
  ['charzard', 'Charizard'],
  ['garados', 'Gyarados'],
  ['evee', 'Eevee'],
  ['피카추', 'Pikachu'],
])('the typo "%s" finds %s first', (text, name) => {
  expect(search(text)[0]).toBe(name);
});

test('any English name of five letters or more is found with one letter wrong', () => {
  for (const species of allSpecies.filter(({ name }) => /^\w{5,}$/.test(name))) {
    const at = species.number % species.name.length;
    expect(search(`${species.name.slice(0, at)}q${species.name.slice(at + 1)}`)).toContain(species.name);
  }
});

test('blank text matches everything, and nonsense nothing', () => {
  expect(searchSpecies(' ')).toHaveLength(1025);
  for (const text of ['???', 'xqzxqzxqz', 'pikachu'.repeat(1e5)]) expect(search(text)).toEqual([]);
});
