import { allSpecies, type Species } from './catalogue.ts';

/** Far more than any name needs, however it is spaced. Longer text is not even folded. */
const longestText = 100;

const spelledOut: Record<string, string> = { '♀': 'f', '♂': 'm', ß: 'ss', œ: 'oe', æ: 'ae' };
const hiraganaToKatakana = 0x60;

/**
 * What is left of a name without case, accents, spaces and punctuation. Only the accents of Latin and
 * Cyrillic go: in Japanese and Thai a mark makes another letter (カラカラ and ガラガラ are two species).
 */
function fold(text: string): string {
  if (text.length > longestText) return '';
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[♀♂ßœæ]/g, (sign) => spelledOut[sign] ?? sign)
    .replace(/[\u0300-\u036f]|\p{Variation_Selector}|[^\p{L}\p{M}\p{N}]/gu, '')
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + hiraganaToKatakana))
    .normalize('NFC');
}

interface Name {
  readonly folded: string;
  readonly letters: number;
  readonly species: Species;
  readonly isEnglish: boolean;
}

let cachedIndex: { names: Name[]; owners: Map<string, Species[]> } | undefined;

/** Built on first use, so that starting the server does not wait for it. */
function index(): NonNullable<typeof cachedIndex> {
  if (cachedIndex) return cachedIndex;
  const names: Name[] = [];
  const owners = new Map<string, Species[]>();
  for (const species of allSpecies) {
    const english = fold(species.name);
    for (const folded of new Set(species.names.map(fold))) {
      names.push({ folded, letters: letterBits(folded), species, isEnglish: folded === english });
      owners.set(folded, [...(owners.get(folded) ?? []), species]);
    }
  }
  cachedIndex = { names, owners };
  return cachedIndex;
}

/** The one species with this name in any language. A name that two species share finds neither. */
export function findSpecies(name: string): Species | undefined {
  const owners = index().owners.get(fold(name));
  return owners?.length === 1 ? owners[0] : undefined;
}

/**
 * Whole names first, then beginnings, then parts, then names with a typo or two. Among equals English names
 * come first, then lower numbers. Blank text matches every species.
 */
export function searchSpecies(text: string): Species[] {
  if (text.trim() === '') return [...allSpecies];
  const query = fold(text);
  if (query === '') return [];
  const letters = letterBits(query);
  const best = new Map<Species, number>();
  for (const name of index().names) {
    const distance = distanceTo(name, query, letters);
    if (distance === undefined) continue;
    const rank = distance * 2 + (name.isEnglish ? 0 : 1);
    best.set(name.species, Math.min(rank, best.get(name.species) ?? rank));
  }
  return [...best]
    .sort(([a, rankA], [b, rankB]) => rankA - rankB || a.number - b.number)
    .map(([species]) => species);
}

function distanceTo(name: Name, query: string, letters: number): number | undefined {
  const allowed = typosAllowed(query);
  // A typo brings in at most one letter that the name lacks, which rules out most names at no cost.
  let strangers = letters & ~name.letters;
  for (let typo = 0; typo < allowed; typo++) strangers &= strangers - 1;
  if (strangers !== 0 || query.length > name.folded.length + allowed) return undefined;

  if (name.folded === query) return 0;
  if (name.folded.startsWith(query)) return 1;
  if (name.folded.includes(query)) return query.length >= 3 || isDense(query) ? 2 : undefined;
  if (name.folded.length > query.length + allowed) return undefined;
  const typos = countTypos(query, name.folded);
  return typos <= allowed ? 2 + typos : undefined;
}

/** In these scripts a character is a syllable, so short text says more. */
function isDense(text: string): boolean {
  return text.charCodeAt(0) >= 0x3000;
}

function typosAllowed(query: string): number {
  if (query.length >= 6) return 2;
  return query.length >= (isDense(query) ? 3 : 4) ? 1 : 0;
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
