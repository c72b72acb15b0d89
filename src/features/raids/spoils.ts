import {
  dayOf,
  defineEvent,
  defineMessage,
  definePart,
  type EventKind,
  emit,
  type Handler,
  type Message,
  mondayOf,
  on,
  type Part,
  playerAggregate,
} from '../../kit/index.ts';
import { givePokemon } from '../capture/index.ts';
import { addCandy } from '../check-ins/index.ts';
import { nameOf } from '../pokedex/index.ts';
import { SPOILS_LEVEL } from './rules.ts';
import { raidRules } from './settings.ts';

export interface SpoilsFacts {
  battleId: string;
  speciesNumber: number;
  pokemonId: string;
  pokemonLevel: number;
  /** How much the player has now. */
  candy: number;
}

export const SpoilsWon: EventKind<SpoilsFacts> = defineEvent('SpoilsWon');

/** The Mondays of the last weeks that had spoils. In UTC, so that a change of zone gains nothing. */
export const spoilsWeeksPart: Part<string[]> = definePart('spoilsWeeks');
/** More than one, since the news of two guilds' wins can come out of order. */
const WEEKS_KEPT = 4;

export const raidWon: Message<{ battleId: string; boss: number; at: number }> = defineMessage(
  'raidWon',
  playerAggregate,
);

export const paySpoils: Handler = on(raidWon, (tx, { battleId, boss, at }) => {
  const week = mondayOf(dayOf(at, 'UTC'));
  const paid = tx.part(spoilsWeeksPart) ?? [];
  const weeks = [...paid, week].sort().slice(-WEEKS_KEPT);
  if (paid.includes(week) || !weeks.includes(week)) return;
  tx.set(spoilsWeeksPart, weeks);
  const amount = tx.game.rules.of(raidRules).candy;
  const pokemon = givePokemon(tx, boss, SPOILS_LEVEL);
  emit(tx, SpoilsWon, `Your guild has won its raid! You get ${nameOf(pokemon)} and ${amount} candy.`, {
    battleId,
    speciesNumber: boss,
    pokemonId: pokemon.id,
    pokemonLevel: pokemon.level,
    candy: addCandy(tx, amount),
  });
});
