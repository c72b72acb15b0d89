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
/** The encounters of the species that have never been caught. */
export const uncaught: Collection<number> = defineCollection('uncaught');

/** By species, then by capture. */
export const caught: Collection<CaughtPokemon> = defineCollection('pokemon');

/** One bit for each species caught, in hexadecimal: small enough to come with every load. */
export const caughtSpeciesPart: Part<{ bits: string; count: number }> = definePart('caughtSpecies');

export const speciesCaught: Board = defineBoard(
  'SPECIES_CAUGHT',
  'How many different species they have caught.',
);

// The number in a Pokémon's id ends in its species, so that the id alone gives its key.
const SPECIES_DIGITS = 10_000;

const keyOf = (species: number, serial: number): string => `${numberKey(species)}.${numberKey(serial)}`;

const caughtBits = (player: View): bigint => BigInt(`0x${player.part(caughtSpeciesPart)?.bits ?? 0}`);

const hasCaught = (player: View, species: number): boolean =>
  ((caughtBits(player) >> BigInt(species)) & 1n) === 1n;

/** Where a Pokémon of that id would be. Check the id of what is found: it may be another player's. */
export function addressOfPokemon(id: string): ItemAddress {
  const number = parseOwnedId('pokemon', id)?.number ?? 0;
  return { collection: caught, key: keyOf(number % SPECIES_DIGITS, Math.floor(number / SPECIES_DIGITS)) };
}

export function savePokemon(tx: Transaction, pokemon: CaughtPokemon): void {
  tx.put(caught, keyOf(pokemon.species, pokemon.serial), pokemon);
}

export function registerEncounter(tx: Transaction, species: number): void {
  tx.increment(encounters, numberKey(species), 1);
  if (!hasCaught(tx, species)) tx.increment(uncaught, numberKey(species), 1);
}

export function registerCatch(tx: Transaction, facts: Omit<CaughtPokemon, 'id' | 'serial'>): CaughtPokemon {
  const { species } = facts;
  const serial = nextSerial(tx, 'pokemon');
  const pokemon = { ...facts, serial, id: ownedId('pokemon', tx.id, serial * SPECIES_DIGITS + species) };
  savePokemon(tx, pokemon);
  tx.increment(captures, numberKey(species), 1);
  if (!hasCaught(tx, species)) {
    const count = (tx.part(caughtSpeciesPart)?.count ?? 0) + 1;
    tx.set(caughtSpeciesPart, { bits: (caughtBits(tx) | (1n << BigInt(species))).toString(16), count });
    tx.delete(uncaught, numberKey(species));
    setStanding(tx, speciesCaught, count);
  }
  return pokemon;
}
