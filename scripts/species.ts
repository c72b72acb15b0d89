// Writes the species catalogue: `npx tsx scripts/species.ts`. NOTICE.md credits the two sources.
import { writeFileSync } from 'node:fs';
import { Dex } from '@pkmn/dex';
import pokemon from 'pokemon';
import {
  type CatalogueFile,
  languages,
  type PokemonType,
  pokemonTypes,
} from '../src/features/pokedex/species/catalogue.ts';

const namesByLanguage = languages.map((language) => pokemon.all(language));

const species = Dex.species
  .all()
  .filter(({ num, forme }) => num > 0 && !forme)
  .sort((a, b) => a.num - b.num)
  .map(({ num, types, gen, weightkg, baseStats }, index): CatalogueFile['species'][number] => {
    if (num !== index + 1) throw new Error(`@pkmn/dex has no species ${index + 1}.`);
    const names = namesByLanguage.map((all, column) => {
      const name = all[index]?.trim().normalize('NFC');
      if (!name) throw new Error(`Species ${num} has no name in ${languages[column]}.`);
      return name;
    });
    const { hp, atk, def, spa, spd, spe } = baseStats;
    const upperCaseTypes = types.map((type) => type.toUpperCase() as PokemonType);
    return [names, upperCaseTypes, gen, weightkg, [hp, atk, def, spa, spd, spe]];
  });

function multiplier(attacking: PokemonType, defending: PokemonType): number {
  const [from, to] = [Dex.types.get(attacking).name, Dex.types.get(defending).name];
  return Dex.getImmunity(from, to) ? 2 ** Dex.getEffectiveness(from, to) : 0;
}

const chart = pokemonTypes.map((from) => pokemonTypes.map((to) => multiplier(from, to)));

// One row a line, so that an update reads well as a diff.
const lines = (rows: readonly unknown[]) => rows.map((row) => JSON.stringify(row)).join(',\n');
writeFileSync(
  new URL('../src/features/pokedex/species/species.data.json', import.meta.url),
  `{"chart":[\n${lines(chart)}\n],"species":[\n${lines(species)}\n]}\n`,
);
console.log(`Wrote ${species.length} species.`);
