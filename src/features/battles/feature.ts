import type { Feature, Game } from '../../engine/game.ts';
import { builder } from '../../graphql/builder.ts';
import { ApiError } from '../../kernel/errors.ts';
import { findWildBattle } from '../capture/battle-store.ts';
import { findDuel } from '../duels/duel-store.ts';
import type { Battle } from './battle.ts';
import { BattleTurnType, BattleType, checkAfterTurn } from './types.ts';

/** Each kind of battle knows its own ids, and answers undefined for any other without a read. */
async function findBattle(game: Game, id: string): Promise<Battle | undefined> {
  return (await findWildBattle(game, id)) ?? findDuel(game, id);
}

builder.queryField('battle', (t) =>
  t.field({
    type: BattleType,
    nullable: true,
    description: 'Any battle, or null if there is none with that id, or no longer. Public.',
    args: { id: t.arg.id({ required: true, description: "The battle's id." }) },
    resolve: (_, { id }, { game }) => findBattle(game, id),
  }),
);

builder.subscriptionField('battleTurns', (t) =>
  t.field({
    type: BattleTurnType,
    description:
      'Every turn after `afterTurn`, once and in order, stored ones first. Completes with the battle. Public.',
    extensions: { shared: true },
    args: {
      battleId: t.arg.id({ required: true, description: 'The battle to watch or replay.' }),
      afterTurn: t.arg.int({ required: true, defaultValue: 0, description: 'The last turn `number` seen.' }),
    },
    subscribe: async (_, { battleId, afterTurn }, { game }) => {
      checkAfterTurn(afterTurn);
      const battle = await findBattle(game, battleId);
      if (!battle)
        throw new ApiError('NOT_FOUND', 'No battle has that id, or it is too old.', { field: 'battleId' });
      return game.feeds.follow(battle.home.aggregate, battle.turnLog, afterTurn);
    },
    resolve: (turn) => turn,
  }),
);

export const battles: Feature = {};
