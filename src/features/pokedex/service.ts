import {
  badInput,
  collectionPage,
  keyAfter,
  keyNumber,
  mapPage,
  numberKey,
  ownedId,
  type Page,
  type PageArgs,
  pageSize,
  toPage,
  type View,
} from '../../kit/index.ts';
import { captures, encounters, isOwned, uncaught } from './register.ts';
import { allSpecies, type PokemonType, type Species, speciesByNumber } from './species/catalogue.ts';
import { findSpecies, searchSpecies } from './species/search.ts';

const MAX_SEARCH_LENGTH = 100;

export interface PokedexEntry {
  id: string;
  species: number;
  encounters: number;
  captures: number;
  isOwned: boolean;
}

export interface SpeciesArgs {
  name?: string | null;
  number?: number | null;
}

export function lookUp({ name = null, number = null }: SpeciesArgs): Species | undefined {
  if (name !== null && number === null)
    return name.length <= MAX_SEARCH_LENGTH ? findSpecies(name) : undefined;
  if (number !== null && name === null) return speciesByNumber(number);
  throw badInput('name', 'or `number` must be given, and not both.');
}

export function searchPage(
  args: PageArgs & { text?: string | null; type?: PokemonType | null; generation?: number | null },
): Page<Species> {
  const { type, generation = null } = args;
  const text = args.text?.trim();
  if (text && text.length > MAX_SEARCH_LENGTH) {
    throw badInput('text', `is too long: use at most ${MAX_SEARCH_LENGTH} characters.`);
  }
  const matches = (text ? searchSpecies(text) : allSpecies).filter(
    (species) =>
      (!type || species.types.includes(type)) && (generation === null || species.generation === generation),
  );
  const start = Number(keyAfter(args, /^\d{1,4}$/) ?? 0);
  const page = matches.slice(start, start + pageSize(args.first) + 1);
  return toPage(
    page.map((species, index) => [String(start + index + 1), species]),
    args,
    matches.length,
  );
}

function entry(player: View, species: number, met: number = 0, caught: number = 0): PokedexEntry {
  return {
    id: ownedId('entry', player.id, species),
    species,
    encounters: met,
    captures: caught,
    isOwned: isOwned(player, species),
  };
}

export async function entryOf(player: View, species: Species): Promise<PokedexEntry> {
  const key = numberKey(species.number);
  const [met, caught] = await Promise.all([player.get(encounters, key), player.get(captures, key)]);
  return entry(player, species.number, met, caught);
}

export async function seenPage(
  player: View,
  args: PageArgs & { uncaughtOnly: boolean },
): Promise<Page<PokedexEntry>> {
  const after = keyAfter(args, /^[a-d]\d{1,4}$/);
  // What was caught was seen, so a range as long as the page holds the captures of all its species.
  const range = { after, limit: pageSize(args.first) + 1 };
  const [page, counts] = await Promise.all([
    collectionPage(player, args.uncaughtOnly ? uncaught : encounters, args),
    args.uncaughtOnly ? [] : player.range(captures, range),
  ]);
  const caught = new Map(counts);
  return mapPage(page, (met, key) => entry(player, keyNumber(key), met, caught.get(key)));
}
