import { countInWorld, type Transaction } from '../../kit/index.ts';
import { type CaughtPokemon, maxHp, registerCatch, registerEncounter } from '../pokedex/index.ts';
import { joinParty } from './trainer.ts';
import { captureCount, encounterCount } from './world.ts';

/** Counts as one encounter and one catch with a free ball. It raises no event and no news: that is for the giver. */
export function givePokemon(tx: Transaction, species: number, level: number): CaughtPokemon {
  registerEncounter(tx, species);
  const hp = maxHp({ species, level });
  const pokemon = registerCatch(tx, { species, level, hp, caughtWith: 'POKE', caughtAt: tx.now });
  joinParty(tx, pokemon);
  countInWorld(tx, encounterCount);
  countInWorld(tx, captureCount);
  return pokemon;
}
