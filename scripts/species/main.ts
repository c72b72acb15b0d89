// Writes the species catalogue: `npm run species`. NOTICE.md credits the sources.
import { writeFileSync } from 'node:fs';
import { Dex, type Species } from '@pkmn/dex';
import pokemon from 'pokemon';
import { toRomaji } from 'wanakana';
import {
  type CatalogueFile,
  languages,
  type PokemonType,
  pokemonTypes,
  type Rarity,
} from '../../src/features/pokedex/species/catalogue.ts';

const namesByLanguage = languages.map((language) => pokemon.all(language));

/** What people say beside the dex's own word for a form. */
const alsoCalled: Record<string, string[]> = {
  Alola: ['Alolan'],
  Galar: ['Galarian'],
  Hisui: ['Hisuian'],
  Paldea: ['Paldean'],
  Gmax: ['Gigantamax'],
  F: ['Female'],
  M: ['Male'],
  Crowned: ['Sword', 'Shield'],
  Hero: ['Many', 'Battles'],
  Bond: ['Battle'],
  Super: ['Jumbo'],
};

const everyForm = Dex.species.all();

function formsOf({ name, num, baseForme, cosmeticFormes = [] }: Species): string[] {
  const forms = [
    baseForme,
    ...everyForm.filter((other) => other.num === num).map(({ forme }) => forme),
    ...cosmeticFormes.map((form) => form.slice(name.length + 1)),
  ];
  const wordsOf = (form: string) => form.split(/[- ]/).flatMap((word) => [word, ...(alsoCalled[word] ?? [])]);
  return [...new Set(forms)].filter(Boolean).map((form) => wordsOf(form).join(' '));
}

/** Wanakana spells these as they are typed on a keyboard (`fyi`), and people as they sound. */
const foreignSounds = Object.fromEntries(
  (
    'ふぁ:fa ふぃ:fi ふぇ:fe ふぉ:fo てぃ:ti でぃ:di うぃ:wi うぇ:we うぉ:wo ゔぁ:va ゔぃ:vi っつぇ:ttse ' +
    'っふぃ:ffi しぃ:shii ぴぃ:pii びぃ:bii みぃ:mii'
  )
    .split(' ')
    .map((pair) => pair.split(':')),
);

/** With long vowels written twice and written once. A search ignores the bar of `ā`, so that is the second. */
function romanised(japanese: string): string[] {
  const long = toRomaji(japanese.normalize('NFKC'), { customRomajiMapping: foreignSounds }).toLowerCase();
  if (!/^[ -~♀♂]+$/.test(long)) throw new Error(`${japanese} was romanised as ${long}.`);
  return [...new Set([long, long.replace(/([aiueo])\1+|(o)u/g, '$1$2')])];
}

/** Those of legend are tagged. For the others it goes by strength, which rises along a line. */
function rarityOf({ tags, bst }: Species): Rarity {
  if (tags.some((tag) => /Legendary|Mythical/.test(tag))) return 'LEGENDARY';
  return bst < 380 ? 'COMMON' : bst < 490 ? 'UNCOMMON' : 'RARE';
}

/** The game has no forms, so a species has the evolutions of all of its forms, at the plain one's level if there are several. */
function evolutionsOf({ num }: Species): CatalogueFile['species'][number][8] {
  const heirs = everyForm
    .filter((heir) => heir.num > 0 && heir.prevo && Dex.species.get(heir.prevo).num === num)
    .sort((a, b) => a.num - b.num || a.forme.length - b.forme.length);
  return heirs
    .filter((heir, index) => heir.num !== heirs[index - 1]?.num)
    .map((heir) => [heir.num, heir.evoType ? null : (heir.evoLevel ?? null)]);
}

const species = everyForm
  .filter(({ num, forme }) => num > 0 && !forme)
  .sort((a, b) => a.num - b.num)
  .map((entry, index): CatalogueFile['species'][number] => {
    const { num, types, gen, weightkg, baseStats } = entry;
    if (num !== index + 1) throw new Error(`@pkmn/dex has no species ${index + 1}.`);
    const names = namesByLanguage.map((all, column) => {
      const name = all[index]?.trim().normalize('NFC');
      if (!name) throw new Error(`Species ${num} has no name in ${languages[column]}.`);
      return name;
    });
    const { hp, atk, def, spa, spd, spe } = baseStats;
    const upperCaseTypes = types.map((type) => type.toUpperCase() as PokemonType);
    const romaji = romanised(names[languages.indexOf('ja')] ?? '');
    return [
      names,
      upperCaseTypes,
      gen,
      weightkg,
      [hp, atk, def, spa, spd, spe],
      romaji,
      formsOf(entry),
      rarityOf(entry),
      evolutionsOf(entry),
    ];
  });

function multiplier(attacking: PokemonType, defending: PokemonType): number {
  const [from, to] = [Dex.types.get(attacking).name, Dex.types.get(defending).name];
  return Dex.getImmunity(from, to) ? 2 ** Dex.getEffectiveness(from, to) : 0;
}

const chart = pokemonTypes.map((from) => pokemonTypes.map((to) => multiplier(from, to)));

// One row a line, so that an update reads well as a diff.
const lines = (rows: readonly unknown[]) => rows.map((row) => JSON.stringify(row)).join(',\n');
writeFileSync(
  new URL('../../src/features/pokedex/species/species.data.json', import.meta.url),
  `{"chart":[\n${lines(chart)}\n],"species":[\n${lines(species)}\n]}\n`,
);
console.log(`Wrote ${species.length} species.`);
