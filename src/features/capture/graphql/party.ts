import { builder } from '../../../graphql/builder.ts';
import { idempotencyKeyArg, orRefusal } from '../../../graphql/results.ts';
import { Player, PlayerResult } from '../../players/graphql/player.ts';
import { PokemonObject } from '../../pokedex/graphql/pokedex.ts';
import { setParty } from '../roaming.ts';
import { partyOf } from '../trainer.ts';

builder.objectField(Player, 'party', (t) =>
  t.field({
    type: [PokemonObject],
    description: 'Up to 6 Pokémon that can strike, in order.',
    resolve: partyOf,
  }),
);

builder.mutationField('setParty', (t) =>
  t.field({
    type: PlayerResult,
    description: 'Chooses the party from the Pokémon caught. Refusals: IN_BATTLE, NOT_FOUND.',
    args: {
      pokemonIds: t.arg.idList({
        required: true,
        description: 'Up to 6, in the order in which they strike.',
      }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(setParty(context, args)),
  }),
);
