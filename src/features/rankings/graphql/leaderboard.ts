import { builder, enumType } from '../../../graphql/builder.ts';
import { firstArg, pageSize } from '../../../graphql/paging.ts';
import { Player, Profile } from '../../players/graphql/player.ts';
import { type Leaderboard, type Row, rankOf, topRows, watchBoard } from '../service.ts';
import type { Metric } from '../tracking.ts';

const MetricType = enumType<Metric>('Metric', 'What a leaderboard ranks players by.', {
  POINTS_EARNED: 'Points from goal records, which players report themselves. Imported points do not count.',
  SPECIES_CAUGHT: 'How many different species they have caught.',
  DUEL_RATING: 'Their Elo rating, once they have finished a rated duel.',
});

const RowType = builder.objectRef<Row>('LeaderboardRow').implement({
  description: "One player's place on a leaderboard.",
  fields: (t) => ({
    rank: t.exposeInt('rank', { description: 'From 1. Equal values share a rank: 1, 2, 2, 4.' }),
    player: t.expose('player', { type: Profile, description: 'Who holds the place.' }),
    value: t.expose('value', { type: 'SafeInt', description: 'Their points, species or rating.' }),
  }),
});

const LeaderboardType = builder.objectRef<Leaderboard>('Leaderboard').implement({
  description: 'The best players by one metric. Sandbox players are on none.',
  fields: (t) => ({
    metric: t.expose('metric', { type: MetricType, description: 'What they are ranked by.' }),
    rows: t.expose('rows', { type: [RowType], description: 'Highest first; ties in order of player id.' }),
  }),
});

const metricArg = builder.args((t) => ({
  metric: t.field({ type: MetricType, required: true, description: 'Which board.' }),
}));

builder.queryField('leaderboard', (t) =>
  t.field({
    type: LeaderboardType,
    description: 'The top of a board. Public.',
    // Each row costs a read, whichever of its fields are selected.
    extensions: { cost: 500 },
    args: { ...metricArg, ...firstArg() },
    resolve: async (_, { metric, first }, { game }) => ({
      metric,
      rows: await topRows(game, metric, pageSize(first)),
    }),
  }),
);

builder.subscriptionField('leaderboard', (t) =>
  t.field({
    type: LeaderboardType,
    description:
      'The top of a board at once, then whenever it differs, at most a few times a second. Public.',
    extensions: { shared: true },
    args: { ...metricArg, ...firstArg() },
    subscribe: (_, { metric, first }, { game }) => watchBoard(game, metric, pageSize(first)),
    resolve: (board) => board,
  }),
);

builder.objectField(Player, 'rank', (t) =>
  t.int({
    nullable: true,
    description: 'Their rank on a board, however far down. Null while they are not on it.',
    extensions: { cost: 100 },
    args: metricArg,
    resolve: (player, { metric }, { game }) => rankOf(game, player, metric),
  }),
);
