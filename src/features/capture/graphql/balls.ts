import { type Builder, defineType, type EnumType, type SharedType } from '../../../kit/index.ts';
import { PokemonObject } from '../../pokedex/index.ts';
import { type BallKind, ballKinds, balls } from '../balls.ts';
import { captureRules } from '../settings.ts';
import { buyBalls } from '../shopping.ts';
import { bagOf } from '../trainer.ts';

export const BallKindType: SharedType<EnumType<BallKind>> = defineType((builder) =>
  builder.enumOf(
    'BallKind',
    'A kind of ball. At full HP, `chance = base − base × level / 100 + 0.05`.',
    Object.fromEntries(ballKinds.map((ball) => [ball, balls[ball].description])) as Record<BallKind, string>,
  ),
);

const BallCount = defineType((builder) =>
  builder.objectRef<{ ball: BallKind; count: number }>('BallCount').implement({
    description: 'The balls of one kind in a bag.',
    fields: (t) => ({
      ball: t.expose('ball', { type: BallKindType(builder), description: 'The kind.' }),
      count: t.exposeInt('count', { description: 'How many.' }),
    }),
  }),
);

const BallOffer = defineType((builder) =>
  builder.objectRef<BallKind>('BallOffer').implement({
    description: 'A kind of ball on sale.',
    fields: (t) => ({
      ball: t.field({ type: BallKindType(builder), description: 'The kind.', resolve: (ball) => ball }),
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
  }),
);

export function addBallShop(builder: Builder): void {
  builder.objectFields('Player', (t) => ({
    bag: t.field({
      type: [BallCount(builder)],
      description: 'Their balls. A kind that they have none of is left out.',
      resolve: (player) =>
        ballKinds.map((ball) => ({ ball, count: bagOf(player)[ball] ?? 0 })).filter(({ count }) => count > 0),
    }),
    bagSize: t.int({
      description: 'How many balls the bag holds in all.',
      resolve: (_, __, { game }) => game.rules.of(captureRules).bagSize,
    }),
  }));

  builder.objectField(PokemonObject(builder), 'caughtWith', (t) =>
    t.field({
      type: BallKindType(builder),
      nullable: true,
      description: 'Null while it is wild.',
      resolve: (pokemon) => pokemon.caughtWith as BallKind | undefined,
    }),
  );

  builder.queryField('shop', (t) =>
    t.field({
      type: [BallOffer(builder)],
      description: 'Every kind of ball, with its price. Public.',
      resolve: () => ballKinds,
    }),
  );

  builder.command('buyBalls', {
    description: 'Spends coins on balls. Refusals: IN_BATTLE, BAG_FULL, NOT_ENOUGH_COINS.',
    args: (t) => ({
      ball: t.field({ type: BallKindType(builder), required: true, description: 'The kind to buy.' }),
      count: t.int({ required: true, defaultValue: 1, description: 'How many.' }),
    }),
    resolve: (args, context) => buyBalls(context, args),
  });
}
