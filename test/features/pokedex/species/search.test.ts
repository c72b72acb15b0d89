import { Dex } from '@pkmn/dex';
import { expect, test } from 'vitest';
import { aliasesOf, allSpecies } from '../../../../src/features/pokedex/species/catalogue.ts';
import { fold } from '../../../../src/features/pokedex/species/fold.ts';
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

test.each(['25', '#025', '0025', '# 25', 'No. 25', '№25', '＃２５'])(
  'the number "%s" finds Pikachu alone',
  (text) => {
    expect(search(text)).toEqual(['Pikachu']);
  },
);

test.each(['0', '1026', '2.5', '-25', '9'.repeat(99), 'Mega Pikachu', 'Alolan Mew', 'forme'])(
  '"%s" does not find Pikachu or Mew',
  (text) => {
    expect(search(text).filter((name) => /^(Pikachu|Mew)$/.test(name))).toEqual([]);
  },
);

test.each([
  ['Alolan Raichu', 'Raichu'],
  ['Raichu (Alolan Form)', 'Raichu'],
  ['giratina-origin', 'Giratina'],
  ['Origin Forme Giratina', 'Giratina'],
  ['Mega Charizard X', 'Charizard'],
  ['Charizard Y', 'Charizard'],
  ['Mega-Glurak X', 'Charizard'],
  ['Mega Meganium', 'Meganium'],
  ['Galarian Mr. Mime', 'Mr. Mime'],
  ['Galarian Darmanitan Zen Mode', 'Darmanitan'],
  ['Hisuian Zorua', 'Zorua'],
  ['Paldean Tauros (Blaze Breed)', 'Tauros'],
  ['Gigantamax Pikachu', 'Pikachu'],
  ['G-Max Eevee', 'Eevee'],
  ['Ice Rider Calyrex', 'Calyrex'],
  ['Zacian Crowned Sword', 'Zacian'],
  ['Zygarde 10% Forme', 'Zygarde'],
  ['Maushold Family of Four', 'Maushold'],
  ['Female Indeedee', 'Indeedee'],
  ['alolan rai', 'Raichu'],
  ['giratina orig', 'Giratina'],
  ['galarian ponita', 'Ponyta'],
  ['Hitokage', 'Charmander'],
  ['hitokag', 'Charmander'],
  ['Fushigidane', 'Bulbasaur'],
  ['Rizaadon', 'Charizard'],
  ['Rizādon', 'Charizard'],
  ['Mega Rizadon X', 'Charizard'],
  ['Eefi', 'Espeon'],
  ['Diguda', 'Diglett'],
  ['Faiyaa', 'Moltres'],
])('"%s" finds %s first', (text, name) => {
  expect(search(text)[0]).toBe(name);
});

test('the word for a form finds all who have it, after any real name', () => {
  expect(search('Paldean')).toEqual(expect.arrayContaining(['Tauros', 'Wooper']));
  const megas = search('mega');
  expect(megas[0]).toBe('Meganium');
  expect(megas.indexOf('Venusaur')).toBeGreaterThan(megas.indexOf('Yanmega'));
});

test('every form in the dex finds its species first, in any order of words', { timeout: 120_000 }, () => {
  const adjectives = {
    Alola: 'Alolan',
    Galar: 'Galarian',
    Hisui: 'Hisuian',
    Paldea: 'Paldean',
    Gmax: 'Gigantamax',
  };
  const forms = Dex.species
    .all()
    .filter(({ num }) => num > 0)
    .flatMap(({ num, baseSpecies: name, forme, baseForme, cosmeticFormes }) =>
      [forme || baseForme, ...(cosmeticFormes ?? []).map((form) => form.slice(name.length + 1))]
        .filter(Boolean)
        .map((form) => ({ num, name, form })),
    );
  expect(forms.length).toBeGreaterThan(500);
  const missed = forms.flatMap(({ num, name, form }) => {
    const [first, ...rest] = form.split('-').map((word) => adjectives[word] ?? word);
    const spoken = [first, ...rest].join(' ');
    return [
      `${name}-${form}`,
      `${spoken} ${name}`,
      `${first} ${name} ${rest.join(' ')}`,
      `${name} (${spoken} Forme)`,
    ].filter((text) => searchSpecies(text)[0]?.number !== num);
  });
  expect(missed).toEqual([]);
});

test('every romanised name finds its species, after real names only', { timeout: 120_000 }, () => {
  const missed = allSpecies.flatMap((species) =>
    aliasesOf(species).romanised.filter((text) => {
      const found = searchSpecies(text);
      const hasText = (other) =>
        [...other.names, ...aliasesOf(other).romanised].some((name) => fold(name).includes(fold(text)));
      return !found.includes(species) || !found.slice(0, found.indexOf(species)).every(hasText);
    }),
  );
  expect(missed).toEqual([]);
});

test('no alias comes before the owner of a real name', { timeout: 120_000 }, () => {
  const aliases = new Set(allSpecies.flatMap((species) => aliasesOf(species).romanised.map(fold)));
  const contested = allSpecies.flatMap(({ names }) => names.filter((name) => aliases.has(fold(name))));
  for (const name of new Set([...contested, ...allSpecies.map(({ name }) => name)])) {
    expect(searchSpecies(name)[0], name).toBe(findSpecies(name));
  }
});
