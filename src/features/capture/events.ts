import type { EventKind } from '../players/events.ts';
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

export const TrainerMoved: EventKind<{ position: Position }> = { name: 'TrainerMoved' };
export const PartyHealed: EventKind<{ pokemonIds: string[] }> = { name: 'PartyHealed' };
export const PartyChanged: EventKind<{ pokemonIds: string[] }> = { name: 'PartyChanged' };
export const BallsBought: EventKind<{ ball: BallKind; count: number; ballsLeft: number; coins: number }> = {
  name: 'BallsBought',
};
export const PokemonEncountered: EventKind<SpeciesFacts & { wildHp: number }> = {
  name: 'PokemonEncountered',
};
export const BallThrown: EventKind<TurnFacts & { ball: BallKind; ballsLeft: number }> = {
  name: 'BallThrown',
};
export const PokemonCaught: EventKind<
  SpeciesFacts & { pokemonId: string; hp: number; ball: BallKind; joinedParty: boolean }
> = { name: 'PokemonCaught' };
export const PokemonStruck: EventKind<TurnFacts & { pokemonId: string; hp: number; wildHp: number }> = {
  name: 'PokemonStruck',
};
export const TrainerFled: EventKind<TurnFacts> = { name: 'TrainerFled' };
