import { act, type Context, emit, type Keyed, refuse, type Transaction, type View } from '../../kit/index.ts';
import { refuseInBattle, updatePokemon } from '../capture/index.ts';
import { addCandy, candyOf } from '../check-ins/index.ts';
import {
  addressesOfPokemon,
  type CaughtPokemon,
  findPokemon,
  nameOf,
  registerEvolution,
} from '../pokedex/index.ts';
import { PokemonEvolved, PokemonTrained } from './events.ts';
import { evolve, train } from './rules.ts';
import { growthRules } from './settings.ts';

export interface Grown {
  pokemon: CaughtPokemon;
  player: View;
}

type PokemonArgs = Keyed & { pokemonId: string };

async function ownPokemon(player: View, id: string): Promise<CaughtPokemon> {
  const pokemon = await findPokemon(player, id);
  if (pokemon) return pokemon;
  throw refuse.notFound('None of your Pokémon has that id.', 'pokemonId');
}

async function grow(
  context: Context,
  name: string,
  args: PokemonArgs,
  change: (tx: Transaction, pokemon: CaughtPokemon) => void | Promise<void>,
): Promise<Grown> {
  const { view: player } = await act(context, {
    name,
    args,
    prefetch: addressesOfPokemon(args.pokemonId),
    async decide(tx) {
      refuseInBattle(tx);
      await change(tx, await ownPokemon(tx, args.pokemonId));
    },
  });
  return { player, pokemon: await ownPokemon(player, args.pokemonId) };
}

export function trainPokemon(context: Context, args: PokemonArgs & { levels: number }): Promise<Grown> {
  return grow(context, 'trainPokemon', args, (tx, before) => {
    const pokemon = train(before, args.levels, candyOf(tx));
    const { id: pokemonId, level: pokemonLevel, hp } = pokemon;
    updatePokemon(tx, pokemon);
    const candy = addCandy(tx, -args.levels);
    emit(tx, PokemonTrained, `${nameOf(pokemon)} grows to level ${pokemonLevel}!`, {
      pokemonId,
      pokemonLevel,
      hp,
      candy,
    });
  });
}

export function evolvePokemon(context: Context, args: PokemonArgs & { into: number }): Promise<Grown> {
  return grow(context, 'evolvePokemon', args, async (tx, before) => {
    const pokemon = evolve(before, args.into, tx.game.rules.of(growthRules).evolutionLevel);
    await registerEvolution(tx, before, pokemon.species);
    updatePokemon(tx, pokemon);
    emit(tx, PokemonEvolved, `${nameOf(before)} evolves into ${nameOf(pokemon)}!`, {
      pokemonId: pokemon.id,
      fromSpeciesNumber: before.species,
      speciesNumber: pokemon.species,
      hp: pokemon.hp,
    });
  });
}
