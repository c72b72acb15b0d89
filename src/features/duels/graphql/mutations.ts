import { builder } from '../../../graphql/builder.ts';
import { idempotencyKeyArg, orRefusal, resultType } from '../../../graphql/results.ts';
import { createDuel, type Dueled, forfeitDuel, joinDuel, playDuelTurn } from '../service.ts';
import { DuelType } from './duel.ts';
import { DuelActionType } from './turn.ts';

const DuelResult = resultType<Dueled>('Duel', 'A duel has moved on.', (t) => ({
  duel: t.expose('duel', {
    type: DuelType,
    description: 'The duel as it is now, after any answer by the bot.',
  }),
}));

builder.mutationFields((t) => ({
  createDuel: t.field({
    type: DuelResult,
    description:
      'Opens a duel that waits for a second player, or starts one against the bot. Refusal: LIMIT_REACHED.',
    args: {
      characterIds: t.arg.idList({
        required: true,
        description: "1 to 3 of the caller's characters, in the order in which they are to act.",
      }),
      opponentId: t.arg.id({ description: 'The only player who may join. Default: anyone.' }),
      againstBot: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: 'Starts at once, unrated, against a team of the same classes.',
      }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(createDuel(context, args)),
  }),
  joinDuel: t.field({
    type: DuelResult,
    description: 'Takes the free seat, which starts the duel. Refusals: DUEL_NOT_OPEN, LIMIT_REACHED.',
    args: {
      duelId: t.arg.id({ required: true, description: 'A duel that is WAITING.' }),
      characterIds: t.arg.idList({
        required: true,
        description: "As many of the caller's characters as the other team has, in order.",
      }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(joinDuel(context, args)),
  }),
  playDuelTurn: t.field({
    type: DuelResult,
    description:
      'Plays the active fighter. Refusals: DUEL_NOT_OPEN, STALE_TURN, NOT_YOUR_TURN, MISSING_ABILITY, NOT_ENOUGH_MANA.',
    args: {
      duelId: t.arg.id({ required: true, description: "One of the caller's duels." }),
      action: t.arg({ type: DuelActionType, required: true, description: 'What the fighter does.' }),
      targetId: t.arg.id({ required: true, description: 'The id of a `Fighter` in this duel.' }),
      expectedTurn: t.arg.int({
        description:
          'The number that the new turn is to get, `turnCount + 1`. With it, a double click plays once.',
      }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(playDuelTurn(context, args)),
  }),
  forfeitDuel: t.field({
    type: DuelResult,
    description:
      'Gives a duel up, or withdraws it if nobody has joined. Refusal: DUEL_NOT_OPEN, if it is over.',
    args: {
      duelId: t.arg.id({ required: true, description: "One of the caller's duels." }),
      ...idempotencyKeyArg(),
    },
    resolve: (_, args, context) => orRefusal(forfeitDuel(context, args)),
  }),
}));
