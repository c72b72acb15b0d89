import { act, type Context, emit, invalid, type Keyed, refuse, type View } from '../../kit/index.ts';
import { addressesOfPokemon, findPokemon, nameOf } from '../pokedex/index.ts';
import { PartyChanged } from './events.ts';
import { refuseInBattle } from './roaming.ts';
import { PARTY_SIZE } from './rules.ts';
import { partyPart } from './trainer.ts';

export async function setParty(
  context: Context,
  args: Keyed & { pokemonIds: string[] },
): Promise<{ player: View }> {
  const { pokemonIds } = args;
  const { view } = await act(context, {
    name: 'setParty',
    args,
    prefetch: pokemonIds.slice(0, PARTY_SIZE).flatMap(addressesOfPokemon),
    decide: async (tx) => {
      refuseInBattle(tx);
      if (pokemonIds.length > PARTY_SIZE)
        throw invalid('pokemonIds', `may name at most ${PARTY_SIZE} Pokémon.`);
      if (new Set(pokemonIds).size < pokemonIds.length) throw invalid('pokemonIds', 'names a Pokémon twice.');
      const party = (await Promise.all(pokemonIds.map((id) => findPokemon(tx, id)))).map((pokemon, index) => {
        if (pokemon) return pokemon;
        throw refuse.notFound(`Id ${index + 1} of \`pokemonIds\` is not a Pokémon of yours.`, 'pokemonIds');
      });
      tx.set(partyPart, party);
      emit(tx, PartyChanged, `Your party is ${party.map(nameOf).join(', ') || 'empty'}.`, { pokemonIds });
    },
  });
  return { player: view };
}
