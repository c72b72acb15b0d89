import type { FieldMap } from '@pothos/core';
import type { Builder, FieldBuilder } from '../../../kit/index.ts';
import {
  DuelCreated,
  DuelEnded,
  type DuelFacts,
  DuelOffered,
  DuelStarted,
  DuelTurnStarted,
  TacticalDuelOffered,
} from '../events.ts';
import { DuelEndType } from './turn.ts';

function duelFields<Facts extends DuelFacts>(t: FieldBuilder<Facts>): FieldMap {
  return {
    duelId: t.id({ description: 'The duel.', resolve: (facts) => facts.duelId }),
    opponentId: t.id({
      nullable: true,
      description: 'The other player. Null for the bot, and for a seat that is open to anyone.',
      resolve: (facts) => facts.opponentId,
    }),
  };
}

export function addEvents(builder: Builder): void {
  builder.event(DuelCreated, 'The player created a duel.', duelFields);

  for (const [offer, rules] of [
    [DuelOffered, 'classic'],
    [TacticalDuelOffered, 'tactical'],
  ] as const) {
    builder.event(offer, `Another player created a ${rules} duel that only this one may join.`, (t) => ({
      ...duelFields(t),
      deadline: t.expose('deadline', { type: 'DateTime', description: 'When the offer lapses.' }),
    }));
  }

  builder.event(DuelStarted, "One of the player's duels began.", (t) => ({
    ...duelFields(t),
    side: t.exposeInt('side', { description: "The player's index in the duel's `sides`." }),
  }));

  builder.event(DuelTurnStarted, "It became the player's turn in a duel.", (t) => ({
    ...duelFields(t),
    turnNumber: t.exposeInt('turnNumber', { description: 'Pass it as `expectedTurn`.' }),
    fighterId: t.exposeID('fighterId', { description: 'The fighter that is to act.' }),
    deadline: t.expose('deadline', { type: 'DateTime', description: 'When the turn is passed.' }),
  }));

  builder.event(DuelEnded, "One of the player's duels ended, lapsed or was withdrawn.", (t) => ({
    ...duelFields(t),
    side: t.exposeInt('side', { description: "The player's index in the duel's `sides`." }),
    winningSide: t.exposeInt('winningSide', { nullable: true, description: 'Null if nobody won.' }),
    endReason: t.expose('endReason', { type: DuelEndType(builder), description: 'How it ended.' }),
    ratingChange: t.exposeInt('ratingChange', { nullable: true, description: 'Null for an unrated duel.' }),
    duelRating: t.exposeInt('duelRating', { description: "The player's rating afterwards." }),
  }));
}
