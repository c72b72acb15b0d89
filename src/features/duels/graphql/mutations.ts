import { type Builder, defineType } from '../../../kit/index.ts';
import {
  createDuel,
  type Dueled,
  declineDuel,
  findDuel,
  forfeitDuel,
  joinDuel,
  playDuelTurn,
  withdrawDuel,
} from '../service.ts';
import { DuelType } from './duel.ts';
import { DuelRulesType } from './rule-sets.ts';
import { DuelActionType } from './turn.ts';

const DuelResult = defineType((builder) =>
  builder.result<Dueled>('Duel', 'A duel has moved on.', (t) => ({
    duel: t.expose('duel', {
      type: DuelType(builder),
      description: 'The duel as it is now, after any answer by the bot.',
    }),
  })),
);

export function addMutations(builder: Builder): void {
  builder.command('createDuel', {
    type: DuelResult(builder),
    description:
      'Opens a duel that waits for a second player, or starts one against the bot. Refusal: LIMIT_REACHED.',
    args: (t) => ({
      characterIds: t.idList({
        required: true,
        description: "1 to 3 of the caller's characters, in the order in which they are to act.",
      }),
      opponentId: t.id({ description: 'The only player who may join. Default: anyone.' }),
      againstBot: t.boolean({
        required: true,
        defaultValue: false,
        description: 'Starts at once, unrated, against a team of the same classes.',
      }),
      rules: t.field({
        type: DuelRulesType(builder),
        required: true,
        defaultValue: 'CLASSIC',
        description: 'What to play by.',
      }),
    }),
    resolve: (args, context) => createDuel(context, args),
  });

  builder.command('findDuel', {
    type: DuelResult(builder),
    description:
      'Joins the open duel of these rules and this team size whose host is nearest in rating, or else opens one. Refusal: LIMIT_REACHED.',
    args: (t) => ({
      characterIds: t.idList({
        required: true,
        description: "1 to 3 of the caller's characters, in the order in which they are to act.",
      }),
      rules: t.field({
        type: DuelRulesType(builder),
        required: true,
        defaultValue: 'TACTICAL',
        description: 'What to play by.',
      }),
    }),
    resolve: (args, context) => findDuel(context, args),
  });

  builder.command('joinDuel', {
    type: DuelResult(builder),
    description: 'Takes the free seat, which starts the duel. Refusals: DUEL_NOT_OPEN, LIMIT_REACHED.',
    args: (t) => ({
      duelId: t.id({ required: true, description: 'A duel that is WAITING.' }),
      characterIds: t.idList({
        required: true,
        description: "As many of the caller's characters as the other team has, in order.",
      }),
      rules: t.field({
        type: DuelRulesType(builder),
        required: true,
        defaultValue: 'CLASSIC',
        description: 'It is DUEL_NOT_OPEN if the duel has other rules.',
      }),
    }),
    resolve: (args, context) => joinDuel(context, args),
  });

  builder.command('playDuelTurn', {
    type: DuelResult(builder),
    description:
      'Plays the active fighter. Refusals: DUEL_NOT_OPEN, STALE_TURN, NOT_YOUR_TURN, MISSING_ABILITY, NOT_ENOUGH_MANA.',
    args: (t) => ({
      duelId: t.id({ required: true, description: "One of the caller's duels." }),
      action: t.field({
        type: DuelActionType(builder),
        required: true,
        description: 'What the fighter does.',
      }),
      targetId: t.id({ required: true, description: 'The id of a `Fighter` in this duel.' }),
      expectedTurn: t.int({
        description:
          'The number that the new turn is to get, `turnCount + 1`. With it, a double click plays once.',
      }),
    }),
    resolve: (args, context) => playDuelTurn(context, args),
  });

  builder.command('forfeitDuel', {
    type: DuelResult(builder),
    description:
      'Gives a duel up, or withdraws it if nobody has joined. Refusal: DUEL_NOT_OPEN, if it is over.',
    args: (t) => ({
      duelId: t.id({ required: true, description: "One of the caller's duels." }),
    }),
    resolve: (args, context) => forfeitDuel(context, args),
  });

  builder.command('withdrawDuel', {
    type: DuelResult(builder),
    description: 'Takes back a duel that still waits. Refusal: DUEL_NOT_OPEN, once someone has joined.',
    args: (t) => ({ duelId: t.id({ required: true, description: 'A duel that the caller created.' }) }),
    resolve: (args, context) => withdrawDuel(context, args),
  });

  builder.command('declineDuel', {
    type: DuelResult(builder),
    description:
      'Turns an invitation down, which ends the duel as WITHDRAWN. Refusals: NOT_FOUND, DUEL_NOT_OPEN.',
    args: (t) => ({ duelId: t.id({ required: true, description: 'A duel that the caller is invited to.' }) }),
    resolve: (args, context) => declineDuel(context, args),
  });
}
