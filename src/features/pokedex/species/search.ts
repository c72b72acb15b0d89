import { aliasesOf, allSpecies, type Species, speciesByNumber } from './catalogue.ts';
import { fold } from './fold.ts';
import { remainders, withoutFillers } from './forms.ts';

interface Name {
  readonly folded: string;
  readonly letters: number;
}

interface Query extends Name {
  /** How many typos it may have. */
  readonly allowed: number;
}

interface Entry {
  readonly species: Species;
  /** English first. */
  readonly names: readonly Name[];
  readonly romanised: readonly Name[];
  /** The folded words of each form. */
  readonly forms: readonly (readonly string[])[];
}

/** How far text is from a name. Each typo counts one more than `PART`. */
const WHOLE = 0;
const BEGINNING = 1;
const PART = 2;
const FAR = Number.POSITIVE_INFINITY;

/** A real name ranks at twice its distance, or one more if it is not English: 0 to 5, and with typos 6 to 9. */
const WHOLE_ALIAS_RANK = 5.5;
const NEAR_ALIAS_RANK = 10;

/** Fewer letters than this say too little to look for among the aliases. */
const SHORTEST_NEAR_ALIAS = 3;

let cachedIndex: { entries: Entry[]; owners: Map<string, Species[]> } | undefined;

/** Built on first use, so that starting the server does not wait for it. */
function index(): NonNullable<typeof cachedIndex> {
  if (cachedIndex) return cachedIndex;
  const toNames = (texts: readonly string[]) =>
    [...new Set(texts.map(fold))].map((folded) => ({ folded, letters: letterBits(folded) }));
  const entries = allSpecies.map((species) => {
    const { romanised, forms } = aliasesOf(species);
    return {
      species,
      names: toNames(species.names),
      romanised: toNames(romanised),
      forms: forms.map((form) => form.split(' ').map(fold)),
    };
  });
  const owners = new Map<string, Species[]>();
  for (const { species, names } of entries) {
    for (const { folded } of names) owners.set(folded, [...(owners.get(folded) ?? []), species]);
  }
  cachedIndex = { entries, owners };
  return cachedIndex;
}

/** The one species with this name in any language. A name that two species share finds neither. */
export function findSpecies(name: string): Species | undefined {
  const owners = index().owners.get(fold(name));
  return owners?.length === 1 ? owners[0] : undefined;
}

/**
 * A number finds its species. Otherwise whole names come first, then beginnings, parts, whole aliases (forms and
 * romanised names), names with a typo or two, and what is near an alias. Among equals English names come first,
 * then lower numbers. Blank text matches every species.
 */
export function searchSpecies(text: string): Species[] {
  if (text.trim() === '') return [...allSpecies];
  const query = fold(text);
  if (query === '') return [];
  const digits = /^(?:#|n[or°]\.?)? ?(\d+)$/i.exec(text.normalize('NFKC').trim())?.[1];
  if (digits) return [speciesByNumber(Number(digits)) ?? []].flat();

  const sought = toQuery(query);
  const formText = withoutFillers(text);
  const ranked: [Species, number][] = [];
  for (const entry of index().entries) {
    const alias = Math.min(nearest(entry.romanised, sought), distanceToForms(entry, formText));
    let rank = query.length >= SHORTEST_NEAR_ALIAS ? NEAR_ALIAS_RANK + alias : FAR;
    if (alias === WHOLE) rank = WHOLE_ALIAS_RANK;
    for (const name of entry.names) {
      rank = Math.min(rank, distanceTo(name, sought) * 2 + (name === entry.names[0] ? 0 : 1));
    }
    if (rank < FAR) ranked.push([entry.species, rank]);
  }
  return ranked
    .sort(([a, rankA], [b, rankB]) => rankA - rankB || a.number - b.number)
    .map(([species]) => species);
}

function toQuery(folded: string): Query {
  return { folded, letters: letterBits(folded), allowed: typosAllowed(folded) };
}

function nearest(names: readonly Name[], query: Query): number {
  return names.reduce((least, name) => Math.min(least, distanceTo(name, query)), FAR);
}

function distanceToForms({ names, romanised, forms }: Entry, text: string): number {
  if (forms.length === 0) return FAR;
  const everyName = [...names, ...romanised];
  let least = FAR;
  for (const words of forms) {
    for (const rest of remainders(text, words)) {
      const name = everyName.find(({ folded }) => rest.startsWith(folded));
      const after = name && rest.slice(name.folded.length);
      if (after === '') return WHOLE;
      // The form's word is still being typed: "giratina ori".
      if (after && words.some((word) => word.startsWith(after))) least = Math.min(least, BEGINNING);
      // Without the whole name, a letter such as Unown's says nothing. A word alone finds all who have the form.
      if (text.length - rest.length >= SHORTEST_NEAR_ALIAS)
        least = Math.min(least, nearest(everyName, toQuery(rest)));
    }
  }
  return least;
}

function distanceTo(name: Name, { folded: query, letters, allowed }: Query): number {
  // A typo brings in at most one letter that the name lacks, which rules out most names at no cost.
  if (hasMoreBits(letters & ~name.letters, allowed) || query.length > name.folded.length + allowed)
    return FAR;

  if (name.folded === query) return WHOLE;
  if (name.folded.startsWith(query)) return BEGINNING;
  if (name.folded.includes(query)) return query.length >= 3 || isDense(query) ? PART : FAR;
  // Likewise it takes away at most one.
  if (name.folded.length > query.length + allowed || hasMoreBits(name.letters & ~letters, allowed))
    return FAR;
  const typos = countTypos(query, name.folded);
  return typos <= allowed ? PART + typos : FAR;
}

/** In these scripts a character is a syllable, so short text says more. */
function isDense(text: string): boolean {
  return text.charCodeAt(0) >= 0x3000;
}

function typosAllowed(query: string): number {
  if (query.length >= 6) return 2;
  return query.length >= (isDense(query) ? 3 : 4) ? 1 : 0;
}

function hasMoreBits(bits: number, most: number): boolean {
  let left = bits;
  for (let count = 0; count < most; count++) left &= left - 1;
  return left !== 0;
}

function letterBits(text: string): number {
  let bits = 0;
  for (let at = 0; at < text.length; at++) bits |= 1 << (text.charCodeAt(at) % 31);
  return bits;
}

/** Letters added, dropped or changed, and neighbours swapped (optimal string alignment). */
function countTypos(a: string, b: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  const cell = (row: number[], j: number) => row[j] ?? Number.POSITIVE_INFINITY;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = cell(last, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const kept = isSwap ? Math.min(changed, cell(beforeLast, j - 2) + 1) : changed;
      row.push(Math.min(kept, cell(last, j) + 1, cell(row, j - 1) + 1));
    }
    [beforeLast, last] = [last, row];
  }
  return cell(last, b.length);
}
