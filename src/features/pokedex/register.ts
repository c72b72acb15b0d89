import type { Transaction } from '../../engine/transaction.ts';
import type { Collection, ItemAddress, Part, View } from '../../engine/view.ts';
import { numberKey, ownedId, parseOwnedId } from '../../kernel/ids.ts';
import { nextSerial } from '../players/serials.ts';
import { setStanding } from '../rankings/tracking.ts';
import type { CaughtPokemon } from './pokemon.ts';

// Counts by species number. They are incremented, so registering reads nothing.
export const encounters: Collection<number> = { name: 'encounters' };
export const captures: Collection<number> = { name: 'captures' };
/** The encounters of the species that have never been caught. */
export const uncaught: Collection<number> = { name: 'uncaught' };

/** By species, then by capture. */
export const caught: Collection<CaughtPokemon> = { name: 'pokemon' };

/** One bit for each species caught, in hexadecimal: small enough to come with every load. */
const caughtSpeciesPart: Part<{ bits: string; count: number }> = { name: 'caughtSpecies' };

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
    setStanding(tx, 'SPECIES_CAUGHT', count);
  }
  return pokemon;
}
