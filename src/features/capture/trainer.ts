import { definePart, type Part, type Transaction, type View } from '../../kit/index.ts';
import { type CaughtPokemon, savePokemon } from '../pokedex/index.ts';
import type { Bag } from './bag.ts';
import { campOf, canStand, type Position } from './map.ts';
import { homeRegion, type Region, regionNumbered } from './regions.ts';
import { PARTY_SIZE } from './rules.ts';
import { captureRules } from './settings.ts';

export const positionPart: Part<Position> = definePart('position');
/** Its number. A trainer who has never travelled has none. */
export const regionPart: Part<number> = definePart('region');
export const bagPart: Part<Bag> = definePart('bag');
/** Copies of the Pokédex's own, so that a strike needs no second read. */
export const partyPart: Part<CaughtPokemon[]> = definePart('party');

export function startTrainer(tx: Transaction): void {
  const { map, startingBag } = tx.game.rules.of(captureRules);
  tx.set(positionPart, campOf(map));
  tx.set(bagPart, startingBag);
}

/** A trainer whose region has left the rules file is in the first. */
export function regionOf(player: View): Region {
  const rules = player.game.rules.of(captureRules);
  return regionNumbered(rules, player.part(regionPart) ?? 1) ?? homeRegion(rules);
}

/** A trainer whom a new map leaves inside a wall, or outside, is at the camp. */
export function positionOf(player: View): Position {
  const { map } = regionOf(player);
  const position = player.part(positionPart);
  return position && canStand(map, position) ? position : campOf(map);
}

/** A player who was made while this feature was off has yet to open the starting bag. */
export function bagOf(player: View): Bag {
  return player.part(bagPart) ?? player.game.rules.of(captureRules).startingBag;
}

export function partyOf(player: View): CaughtPokemon[] {
  return player.part(partyPart) ?? [];
}

/** False if the party is full. */
export function joinParty(tx: Transaction, pokemon: CaughtPokemon): boolean {
  const hasRoom = partyOf(tx).length < PARTY_SIZE;
  if (hasRoom) tx.set(partyPart, [...partyOf(tx), pokemon]);
  return hasRoom;
}

/** Stores a catch that has changed, in the party too if it is there. */
export function updatePokemon(tx: Transaction, pokemon: CaughtPokemon): void {
  tx.set(
    partyPart,
    partyOf(tx).map((member) => (member.id === pokemon.id ? pokemon : member)),
  );
  savePokemon(tx, pokemon);
}
