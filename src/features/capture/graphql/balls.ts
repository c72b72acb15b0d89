import { builder, type EnumType, enumType } from '../../../graphql/builder.ts';
import { idempotencyKeyArg, orRefusal } from '../../../graphql/results.ts';
import { Player, PlayerResult } from '../../players/graphql/player.ts';
import { PokemonObject } from '../../pokedex/graphql/pokedex.ts';
import { type BallKind, ballKinds, balls } from '../balls.ts';
import { buyBalls } from '../roaming.ts';
import { captureRules } from '../settings.ts';
import { bagOf } from '../trainer.ts';

export const BallKindType: EnumType<BallKind> = enumType(
  'BallKind',
  'A kind of ball. At full HP, `chance = base − base × level / 100 + 0.05`.',
  Object.fromEntries(ballKinds.map((ball) => [ball, balls[ball].description])) as Record<BallKind, string>,
);

const BallCount = builder.objectRef<{ ball: BallKind; count: number }>('BallCount').implement({
  description: 'The balls of one kind in a bag.',
  fields: (t) => ({
    ball: t.expose('ball', { type: BallKindType, description: 'The kind.' }),
    count: t.exposeInt('count', { description: 'How many.' }),
  }),
});

const BallOffer = builder.objectRef<BallKind>('BallOffer').implement({
  description: 'A kind of ball on sale.',
  fields: (t) => ({
    ball: t.field({ type: BallKindType, description: 'The kind.', resolve: (ball) => ball }),
    name: t.string({ description: 'Its name, to show.', resolve: (ball) => balls[ball].name }),
    description: t.string({
      description: 'What it is good for.',
      resolve: (ball) => balls[ball].description,
    }),
    price: t.int({
      description: 'In coins, for one.',
      resolve: (ball, _, { game }) => game.rules.of(captureRules).prices[ball],
    }),
  }),
});

builder.objectFields(Player, (t) => ({
  bag: t.field({
    type: [BallCount],
    description: 'Their balls. A kind that they have none of is left out.',
    resolve: (player) =>
      ballKinds.map((ball) => ({ ball, count: bagOf(player)[ball] ?? 0 })).filter(({ count }) => count > 0),
  }),
  bagSize: t.int({
    description: 'How many balls the bag holds in all.',
    resolve: (_, __, { game }) => game.rules.of(captureRules).bagSize,
  }),
}));

builder.objectField(PokemonObject, 'caughtWith', (t) =>
  t.field({
    type: BallKindType,
    nullable: true,
    description: 'Null while it is wild.',
    resolve: (pokemon) => pokemon.caughtWith as BallKind | undefined,
  }),
);

builder.queryField('shop', (t) =>
  t.field({
    type: [BallOffer],
    description: 'Every kind of ball, with its price. Public.',
    resolve: () => ballKinds,
  }),
);

builder.mutationField('buyBalls', (t) =>
  t.field({
    type: PlayerResult,
    description: 'Spends coins on balls. Refusals: IN_BATTLE, BAG_FULL, NOT_ENOUGH_COINS.',
    args: {
      ball: t.arg({ type: BallKindType, required: true, description: 'The kind to buy.' }),
      count: t.arg.int({ required: true, defaultValue: 1, description: 'How many.' }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(buyBalls(context, args)),
  }),
);
