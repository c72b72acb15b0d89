import {
  announce,
  type Battle,
  type BattleTurn,
  builtIn,
  defineEvent,
  defineFeature,
  defineLog,
  defineWorldEvent,
  emit,
  type Game,
  playerAggregate,
} from '../../src/index.ts';

const laps = defineLog<BattleTurn>('laps');
const lapNews = defineWorldEvent('LAP_RUN', 'A lap was run.');
const LapRun = defineEvent('LapRun');

/** A feature that the app has never heard of. Each player has one race, under their own id. */
export const races = defineFeature({
  name: 'races',
  needs: [builtIn.accounts, builtIn.battles, builtIn.rankings],
  stores: [laps],
  worldEvents: [lapNews],
  battles: [
    {
      type: 'Race',
      find: async (_game, id) => ({ type: 'Race', id, status: 'ACTIVE', turnCount: 0 }),
      turnsOf: (id) => ({ aggregate: playerAggregate(id), log: laps }),
    },
  ],
  schema(builder) {
    builder.event(LapRun, 'A lap was run.', () => ({}));
    builder.objectRef<Battle>('Race').implement({ description: 'A race.', interfaces: ['Battle'] });
    builder.objectRef<BattleTurn>('Lap').implement({ description: 'A lap.', interfaces: ['BattleTurn'] });
  },
});

export function runLap(game: Game, playerId: string, message: string) {
  return game.aggregates.run(playerAggregate(playerId), {
    decide(tx) {
      const lap = { type: 'Lap', battleId: playerId, at: tx.now, log: [message], isFinal: false };
      tx.append(laps, (number) => ({ ...lap, number }));
      emit(tx, LapRun, message, {});
      announce(tx, lapNews, { message, playerId, battleId: playerId });
    },
  });
}
