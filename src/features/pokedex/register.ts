import {
  type Board,
  type Collection,
  defineBoard,
  defineCollection,
  definePart,
  type ItemAddress,
  nextSerial,
  numberKey,
  ownedId,
  type Part,
  parseOwnedId,
  setStanding,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import type { CaughtPokemon } from './pokemon.ts';

// Counts by species number. They are incremented, so registering reads nothing.
export const encounters: Collection<number> = defineCollection('encounters');
export const captures: Collection<number> = defineCollection('captures');
/** The encounters of the species that have never been owned. */
export const uncaught: Collection<number> = defineCollection('uncaught');

/** By species, then by capture. */
export const caught: Collection<CaughtPokemon> = defineCollection('pokemon');

/** By serial: the species of each Pokémon that has evolved, which its id no longer tells. */
export const evolved: Collection<number> = defineCollection('evolvedPokemon');

/** One bit for each species caught or evolved into, in hexadecimal: small enough to come with every load. */
export const caughtSpeciesPart: Part<{ bits: string; count: number }> = definePart('caughtSpecies');

export const speciesCaught: Board = defineBoard(
  'SPECIES_CAUGHT',
  'How many different species they have caught, or evolved into.',
);

// The number in a Pokémon's id ends in the species that it was caught as, so until it evolves the id alone gives its key.
const SPECIES_DIGITS = 10_000;

const keyOf = (species: number, serial: number): string => `${numberKey(species)}.${numberKey(serial)}`;

const caughtBits = (player: View): bigint => BigInt(`0x${player.part(caughtSpeciesPart)?.bits ?? 0}`);

export function isOwned(player: View, species: number): boolean {
  return ((caughtBits(player) >> BigInt(species)) & 1n) === 1n;
}

export function speciesOwned(player: View): number {
  return player.part(caughtSpeciesPart)?.count ?? 0;
}

function asCaught(id: string): { species: number; serial: number } {
  const number = parseOwnedId('pokemon', id)?.number ?? 0;
  return { species: number % SPECIES_DIGITS, serial: Math.floor(number / SPECIES_DIGITS) };
}

/** What `findPokemon` reads first, for a `prefetch`. */
export function addressesOfPokemon(id: string): ItemAddress[] {
  const { species, serial } = asCaught(id);
  return [
    { collection: caught, key: keyOf(species, serial) },
    { collection: evolved, key: numberKey(serial) },
  ];
}

export async function findPokemon(player: View, id: string): Promise<CaughtPokemon | undefined> {
  const { species, serial } = asCaught(id);
  const speciesNow = (await player.get(evolved, numberKey(serial))) ?? species;
  const pokemon = await player.get(caught, keyOf(speciesNow, serial));
  // The same number can end another player's id.
  return pokemon?.id === id ? pokemon : undefined;
}

export function savePokemon(tx: Transaction, pokemon: CaughtPokemon): void {
  tx.put(caught, keyOf(pokemon.species, pokemon.serial), pokemon);
}

export function registerEncounter(tx: Transaction, species: number): void {
  tx.increment(encounters, numberKey(species), 1);
  if (!isOwned(tx, species)) tx.increment(uncaught, numberKey(species), 1);
}

export function registerCatch(tx: Transaction, facts: Omit<CaughtPokemon, 'id' | 'serial'>): CaughtPokemon {
  const { species } = facts;
  const serial = nextSerial(tx, 'pokemon');
  const pokemon = { ...facts, serial, id: ownedId('pokemon', tx.id, serial * SPECIES_DIGITS + species) };
  savePokemon(tx, pokemon);
  tx.increment(captures, numberKey(species), 1);
  own(tx, species);
  return pokemon;
}

/** Makes way for the Pokémon under its new species, which is then seen and owned. `savePokemon` puts it there. */
export async function registerEvolution(tx: Transaction, before: CaughtPokemon, into: number): Promise<void> {
  tx.delete(caught, keyOf(before.species, before.serial));
  tx.put(evolved, numberKey(before.serial), into);
  if ((await tx.get(encounters, numberKey(into))) === undefined) tx.put(encounters, numberKey(into), 0);
  own(tx, into);
}

function own(tx: Transaction, species: number): void {
  if (isOwned(tx, species)) return;
  const count = speciesOwned(tx) + 1;
  tx.set(caughtSpeciesPart, { bits: (caughtBits(tx) | (1n << BigInt(species))).toString(16), count });
  tx.delete(uncaught, numberKey(species));
  setStanding(tx, speciesCaught, count);
}
