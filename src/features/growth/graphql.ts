import type { Builder } from '../../kit/index.ts';
import { ancestorOf, PokemonObject, SpeciesType, speciesOf } from '../pokedex/index.ts';
import { PokemonEvolved, PokemonTrained } from './events.ts';
import { type Evolution, evolutionsAt } from './rules.ts';
import { evolvePokemon, type Grown, trainPokemon } from './service.ts';
import { growthRules } from './settings.ts';

/** Eevee's. */
const MOST_EVOLUTIONS = 8;

export function addGrowth(builder: Builder): void {
  const EvolutionType = builder.objectRef<Evolution>('Evolution').implement({
    description: 'One way in which a species can evolve.',
    fields: (t) => ({
      into: t.field({
        type: SpeciesType(builder),
        description: 'What it becomes.',
        resolve: ({ into }) => speciesOf(into),
      }),
      level: t.exposeInt('level', { description: 'From which it can.' }),
    }),
  });

  builder.objectFields(SpeciesType(builder), (t) => ({
    evolutions: t.field({
      type: [EvolutionType],
      description: 'Empty at the end of a line.',
      extensions: { listSize: MOST_EVOLUTIONS },
      resolve: ({ number }, _, { game }) => evolutionsAt(number, game.rules.of(growthRules).evolutionLevel),
    }),
    evolvesFrom: t.field({
      type: SpeciesType(builder),
      nullable: true,
      description: 'Null at the start of a line.',
      resolve: ({ number }) => ancestorOf(number),
    }),
  }));

  const PokemonResult = builder.result<Grown>('Pokemon', 'A Pokémon has grown.', (t) => ({
    pokemon: t.expose('pokemon', { type: PokemonObject(builder), description: 'As it is now.' }),
    player: t.expose('player', { type: 'Player', description: 'The caller as they are now.' }),
  }));
  const pokemonArg = builder.args((t) => ({
    pokemonId: t.id({ required: true, description: "One of the caller's Pokémon, in the party or not." }),
  }));

  builder.command('trainPokemon', {
    type: PokemonResult,
    description:
      'Raises a level for each candy. Refusals: NOT_FOUND, IN_BATTLE, NOT_ENOUGH_CANDY; LIMIT_REACHED, past level 100.',
    args: (t) => ({
      ...pokemonArg,
      levels: t.int({ required: true, defaultValue: 1, description: 'How many.' }),
    }),
    resolve: (args, context) => trainPokemon(context, args),
  });

  builder.command('evolvePokemon', {
    type: PokemonResult,
    description:
      'Changes its species, which is then owned. Its id stays, and it costs nothing. Refusals: NOT_FOUND, IN_BATTLE; LOCKED, below the level.',
    args: (t) => ({
      ...pokemonArg,
      into: t.int({ required: true, description: "The number of one of its species' `evolutions`." }),
    }),
    resolve: (args, context) => evolvePokemon(context, args),
  });

  builder.event(PokemonTrained, 'A Pokémon was given candy.', (t) => ({
    pokemonId: t.exposeID('pokemonId', { description: 'The Pokémon.' }),
    pokemonLevel: t.exposeInt('pokemonLevel', { description: 'Its new level.' }),
    hp: t.exposeInt('hp', { description: 'Its HP afterwards.' }),
    candy: t.exposeInt('candy', { description: 'What the player has left.' }),
  }));

  builder.event(PokemonEvolved, 'A Pokémon evolved.', (t) => ({
    pokemonId: t.exposeID('pokemonId', { description: 'The Pokémon.' }),
    fromSpeciesNumber: t.exposeInt('fromSpeciesNumber', { description: 'What it was.' }),
    speciesNumber: t.exposeInt('speciesNumber', { description: 'What it is now.' }),
    hp: t.exposeInt('hp', { description: 'Its HP afterwards.' }),
  }));
}
