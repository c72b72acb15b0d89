import type { Builder } from '../../../kit/index.ts';
import { PokemonObject } from '../../pokedex/index.ts';
import { setParty } from '../choosing-party.ts';
import { partyOf } from '../trainer.ts';

export function addParty(builder: Builder): void {
  builder.objectField('Player', 'party', (t) =>
    t.field({
      type: [PokemonObject(builder)],
      description: 'Up to 6 Pokémon that can strike, in order.',
      resolve: partyOf,
    }),
  );

  builder.command('setParty', {
    description: 'Chooses the party from the Pokémon caught. Refusals: IN_BATTLE, NOT_FOUND.',
    args: (t) => ({
      pokemonIds: t.idList({
        required: true,
        description: 'Up to 6, in the order in which they strike.',
      }),
    }),
    resolve: (args, context) => setParty(context, args),
  });
}
