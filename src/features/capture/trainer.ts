import type { Game } from '../../engine/game.ts';
import type { Transaction } from '../../engine/transaction.ts';
import type { Part, View } from '../../engine/view.ts';
import type { CaughtPokemon } from '../pokedex/pokemon.ts';
import { savePokemon } from '../pokedex/register.ts';
import type { Bag } from './bag.ts';
import { campOf, canStand, type Position } from './map.ts';
import { captureRules } from './settings.ts';

export const positionPart: Part<Position> = { name: 'position' };
export const bagPart: Part<Bag> = { name: 'bag' };
/** Copies of the Pokédex's own, so that a strike needs no second read. */
export const partyPart: Part<CaughtPokemon[]> = { name: 'party' };

export function startTrainer(game: Game, tx: Transaction): void {
  const { map, startingBag } = game.rules.of(captureRules);
  tx.set(positionPart, campOf(map));
  tx.set(bagPart, startingBag);
}

/** A trainer whom a new map leaves inside a wall, or outside, is at the camp. */
export function positionOf(game: Game, player: View): Position {
  const { map } = game.rules.of(captureRules);
  const position = player.part(positionPart);
  return position && canStand(map, position) ? position : campOf(map);
}

export function bagOf(player: View): Bag {
  return player.part(bagPart) ?? {};
}

export function partyOf(player: View): CaughtPokemon[] {
  return player.part(partyPart) ?? [];
}

/** Sets a party Pokémon's HP, in both of its copies. */
export function setHp(tx: Transaction, pokemon: CaughtPokemon, hp: number): void {
  const changed = { ...pokemon, hp };
  tx.set(
    partyPart,
    partyOf(tx).map((member) => (member.id === pokemon.id ? changed : member)),
  );
  savePokemon(tx, changed);
}
