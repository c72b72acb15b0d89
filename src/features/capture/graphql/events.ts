import type { FieldMap } from '@pothos/core';
import type { Builder, FieldBuilder } from '../../../kit/index.ts';
import {
  BallsBought,
  BallThrown,
  PartyChanged,
  PartyHealed,
  PokemonCaught,
  PokemonEncountered,
  PokemonStruck,
  type SpeciesFacts,
  TrainerFled,
  TrainerMoved,
  TrainerTravelled,
  type TurnFacts,
} from '../events.ts';
import { BallKindType } from './balls.ts';
import { PositionType } from './map.ts';
import { WildOutcomeType } from './wild-battle.ts';

function speciesFields<Facts extends SpeciesFacts>(t: FieldBuilder<Facts>): FieldMap {
  return {
    battleId: t.id({ description: 'The battle.', resolve: (facts) => facts.battleId }),
    speciesNumber: t.int({
      description: 'Look it up with `species`.',
      resolve: (facts) => facts.speciesNumber,
    }),
    pokemonLevel: t.int({ description: "The Pokémon's level.", resolve: (facts) => facts.pokemonLevel }),
  };
}

export function addEvents(builder: Builder): void {
  function turnFields<Facts extends TurnFacts>(t: FieldBuilder<Facts>): FieldMap {
    return {
      battleId: t.id({ description: 'The battle.', resolve: (facts) => facts.battleId }),
      turnNumber: t.int({ description: 'The number of the turn.', resolve: (facts) => facts.turnNumber }),
      outcome: t.field({
        type: WildOutcomeType(builder),
        nullable: true,
        description: 'Set if the turn ended the battle.',
        resolve: (facts) => facts.outcome,
      }),
    };
  }

  builder.event(TrainerMoved, 'The trainer took a step.', (t) => ({
    position: t.expose('position', { type: PositionType(builder), description: 'Where it ended.' }),
  }));

  builder.event(TrainerTravelled, "The trainer went to a region's camp.", (t) => ({
    regionNumber: t.exposeInt('regionNumber', { description: 'The region.' }),
    position: t.expose('position', { type: PositionType(builder), description: 'Of its camp.' }),
  }));

  builder.event(PartyHealed, 'The camp restored party Pokémon to full HP.', (t) => ({
    pokemonIds: t.exposeIDList('pokemonIds', { description: 'Those that were hurt.' }),
  }));

  builder.event(PartyChanged, 'The trainer chose a party.', (t) => ({
    pokemonIds: t.exposeIDList('pokemonIds', { description: 'The new party, in order.' }),
  }));

  builder.event(BallsBought, 'The trainer bought balls.', (t) => ({
    ball: t.expose('ball', { type: BallKindType(builder), description: 'The kind.' }),
    count: t.exposeInt('count', { description: 'How many were bought.' }),
    ballsLeft: t.exposeInt('ballsLeft', { description: 'How many of that kind the bag then held.' }),
    coins: t.expose('coins', { type: 'SafeInt', description: 'The balance afterwards.' }),
  }));

  builder.event(PokemonEncountered, 'A wild battle began.', (t) => ({
    ...speciesFields(t),
    wildHp: t.exposeInt('wildHp', { description: 'Its HP, which is full.' }),
  }));

  builder.event(BallThrown, 'The trainer threw a ball. After a catch, `PokemonCaught` follows.', (t) => ({
    ...turnFields(t),
    ball: t.expose('ball', { type: BallKindType(builder), description: 'The kind.' }),
    ballsLeft: t.exposeInt('ballsLeft', { description: 'How many of that kind the bag then held.' }),
  }));

  builder.event(PokemonCaught, 'A Pokémon entered the Pokédex.', (t) => ({
    ...speciesFields(t),
    pokemonId: t.exposeID('pokemonId', { description: 'Its id from now on.' }),
    hp: t.exposeInt('hp', { description: 'Its HP once caught.' }),
    ball: t.expose('ball', { type: BallKindType(builder), description: 'What caught it.' }),
    joinedParty: t.exposeBoolean('joinedParty', { description: 'Whether the party had room for it.' }),
  }));

  builder.event(PokemonStruck, 'A party Pokémon struck the wild one.', (t) => ({
    ...turnFields(t),
    pokemonId: t.exposeID('pokemonId', { description: 'The party Pokémon.' }),
    hp: t.exposeInt('hp', { description: 'Its HP afterwards.' }),
    wildHp: t.exposeInt('wildHp', { description: "The wild Pokémon's HP afterwards." }),
  }));

  builder.event(TrainerFled, 'The trainer left a wild battle.', turnFields);
}
