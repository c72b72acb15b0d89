import { defineEvent, type EventKind } from '../../kit/index.ts';
import type { BallKind } from './balls.ts';
import type { Position } from './map.ts';
import type { WildOutcome } from './rules.ts';

export interface SpeciesFacts {
  battleId: string;
  speciesNumber: number;
  pokemonLevel: number;
}

export interface TurnFacts {
  battleId: string;
  turnNumber: number;
  outcome?: WildOutcome;
}

export const TrainerMoved: EventKind<{ position: Position }> = defineEvent('TrainerMoved');
export const TrainerTravelled: EventKind<{ regionNumber: number; position: Position }> =
  defineEvent('TrainerTravelled');
export const PartyHealed: EventKind<{ pokemonIds: string[] }> = defineEvent('PartyHealed');
export const PartyChanged: EventKind<{ pokemonIds: string[] }> = defineEvent('PartyChanged');
export const BallsBought: EventKind<{ ball: BallKind; count: number; ballsLeft: number; coins: number }> =
  defineEvent('BallsBought');
export const PokemonEncountered: EventKind<SpeciesFacts & { wildHp: number }> =
  defineEvent('PokemonEncountered');
export const BallThrown: EventKind<TurnFacts & { ball: BallKind; ballsLeft: number }> =
  defineEvent('BallThrown');
export const PokemonCaught: EventKind<
  SpeciesFacts & { pokemonId: string; hp: number; ball: BallKind; joinedParty: boolean }
> = defineEvent('PokemonCaught');
export const PokemonStruck: EventKind<TurnFacts & { pokemonId: string; hp: number; wildHp: number }> =
  defineEvent('PokemonStruck');
export const TrainerFled: EventKind<TurnFacts> = defineEvent('TrainerFled');
