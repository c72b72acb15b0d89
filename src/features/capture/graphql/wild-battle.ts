import {
  type Builder,
  defineType,
  type EnumType,
  type ObjectType,
  publicProfile,
  type SharedType,
} from '../../../kit/index.ts';
import { PokemonObject } from '../../pokedex/index.ts';
import { type BallKind, ballKinds, catchChance } from '../balls.ts';
import { asBattle, currentBattle, type WildBattle, type WildTurn } from '../battle-store.ts';
import { flee, type Played, strike, throwBall } from '../battling.ts';
import type { WildAction, WildOutcome } from '../rules.ts';
import { BallKindType } from './balls.ts';

const WildActionType = defineType((builder) =>
  builder.enumOf<WildAction>('WildAction', 'What a turn of a wild battle was.', {
    APPEAR: 'The Pokémon appeared. Always turn 1.',
    THROW: 'The trainer threw a ball.',
    STRIKE: 'A party Pokémon struck, and the wild one hit back if it still stood.',
    FLEE: 'The trainer left.',
  }),
);

export const WildOutcomeType: SharedType<EnumType<WildOutcome>> = defineType((builder) =>
  builder.enumOf('WildOutcome', 'How a wild battle ended.', {
    CAPTURED: 'A ball caught the Pokémon.',
    FLED: 'The trainer left.',
    OUT_OF_BALLS: 'The last ball missed.',
    FAINTED: 'The wild Pokémon was struck down to 0 HP.',
  }),
);

const BallOdds = defineType((builder) =>
  builder.objectRef<{ ball: BallKind; chance: number }>('BallOdds').implement({
    description: 'How likely a ball is to catch right now.',
    fields: (t) => ({
      ball: t.expose('ball', { type: BallKindType(builder), description: 'The kind of ball.' }),
      chance: t.exposeFloat('chance', { description: 'From 0 to 1. It rises as the Pokémon weakens.' }),
    }),
  }),
);

const WildTurnType = defineType((builder) =>
  builder.objectRef<WildTurn>('WildTurn').implement({
    description: 'One turn of a wild battle.',
    interfaces: ['BattleTurn'],
    fields: (t) => ({
      action: t.expose('action', { type: WildActionType(builder), description: 'What was done.' }),
      ball: t.expose('ball', {
        type: BallKindType(builder),
        nullable: true,
        description: 'For a throw, the ball.',
      }),
      chance: t.exposeFloat('chance', {
        nullable: true,
        description: 'For a throw, the chance that it had.',
      }),
      wildHp: t.exposeInt('wildHp', { description: "The wild Pokémon's HP after the turn." }),
      outcome: t.expose('outcome', {
        type: WildOutcomeType(builder),
        nullable: true,
        description: 'Set on the final turn.',
      }),
    }),
  }),
);

export const WildBattleType: SharedType<ObjectType<WildBattle>> = defineType((builder) =>
  builder.objectRef<WildBattle>('WildBattle').implement({
    description: "A trainer's meeting with a wild Pokémon.",
    interfaces: ['Battle'],
    fields: (t) => ({
      trainer: t.field({
        type: 'Profile',
        description: 'Who met it.',
        resolve: (battle, _, context) => publicProfile(context, battle.trainerId),
      }),
      pokemon: t.expose('pokemon', {
        type: PokemonObject(builder),
        description: 'As it is in this battle. Once caught, it lives on under `caughtPokemonId`.',
      }),
      caughtPokemonId: t.exposeID('caughtPokemonId', {
        nullable: true,
        description: 'Its id in the Pokédex.',
      }),
      odds: t.field({
        type: [BallOdds(builder)],
        description: 'For every kind of ball, whether the trainer has it or not.',
        resolve: ({ pokemon }) => ballKinds.map((ball) => ({ ball, chance: catchChance(ball, pokemon) })),
      }),
      outcome: t.expose('outcome', {
        type: WildOutcomeType(builder),
        nullable: true,
        description: 'Null until the end.',
      }),
    }),
  }),
);

const WildTurnResult = defineType((builder) =>
  builder.result<Played>('WildTurn', 'A turn was played.', (t) => ({
    turn: t.expose('turn', { type: WildTurnType(builder), description: 'The new turn.' }),
    battle: t.expose('battle', { type: WildBattleType(builder), description: 'The battle as it is now.' }),
    player: t.expose('player', { type: 'Player', description: 'The caller as they are now.' }),
  })),
);

export function addWildBattles(builder: Builder): void {
  builder.objectField('Player', 'battle', (t) =>
    t.field({
      type: WildBattleType(builder),
      nullable: true,
      description: 'The wild battle that they are in, if any.',
      resolve: (player) => {
        const battle = currentBattle(player);
        return battle && asBattle(player, battle);
      },
    }),
  );

  const turnArgs = builder.args((t) => ({
    battleId: t.id({
      description: 'The battle that the caller sees. With it, a late click cannot reach the next one.',
    }),
    expectedTurn: t.int({
      description:
        'The number that the new turn is to get, `turnCount + 1`. With it, a double click plays once.',
    }),
  }));

  builder.command('throwBall', {
    type: WildTurnResult(builder),
    description:
      'Throws a ball, which is used up, catch or not. Refusals: NOT_IN_BATTLE, STALE_TURN, NO_SUCH_BALL.',
    args: (t) => ({
      ball: t.field({
        type: BallKindType(builder),
        required: true,
        description: 'A kind that is in the bag.',
      }),
      ...turnArgs,
    }),
    resolve: (args, context) => throwBall(context, args),
  });

  builder.command('strike', {
    type: WildTurnResult(builder),
    description:
      'Weakens the wild Pokémon, which makes it easier to catch. Refusals: NOT_IN_BATTLE, STALE_TURN, DEFEATED.',
    args: (t) => ({
      pokemonId: t.id({ description: 'A party Pokémon. Default: the first with HP left.' }),
      ...turnArgs,
    }),
    resolve: (args, context) => strike(context, args),
  });

  builder.command('flee', {
    type: WildTurnResult(builder),
    description: 'Leaves the battle. Refusals: NOT_IN_BATTLE, STALE_TURN.',
    args: () => turnArgs,
    resolve: (args, context) => flee(context, args),
  });
}
