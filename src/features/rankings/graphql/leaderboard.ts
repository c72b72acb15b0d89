import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type Board,
  type BoardRow,
  type Builder,
  defineType,
  type EnumType,
  pageSize,
  rankOf,
  type SharedType,
  topRows,
  watchTopRows,
} from '../../../kit/index.ts';

/** Only on a server that has a board. */
export const MetricType: SharedType<EnumType<string>> = defineType((builder) =>
  builder.enumOf(
    'Metric',
    'What a leaderboard ranks players by.',
    Object.fromEntries(builder.declared.boards.map(({ name, description }) => [name, description])),
  ),
);

export function boardNamed(builder: Builder, metric: string): Board {
  return builder.declared.boards.find(({ name }) => name === metric) as Board;
}

export function addLeaderboards(builder: Builder): void {
  const boardOf = (metric: string): Board => boardNamed(builder, metric);

  const RowType = builder.objectRef<BoardRow>('LeaderboardRow').implement({
    description: "One player's place on a leaderboard.",
    fields: (t) => ({
      rank: t.exposeInt('rank', { description: 'From 1. Equal values share a rank: 1, 2, 2, 4.' }),
      player: t.expose('player', { type: 'Profile', description: 'Who holds the place.' }),
      value: t.expose('value', { type: 'SafeInt', description: 'Their points, species or rating.' }),
    }),
  });

  const LeaderboardType = builder.objectRef<{ metric: string; rows: BoardRow[] }>('Leaderboard').implement({
    description: 'The best players by one metric. Sandbox and banned players are on none.',
    fields: (t) => ({
      metric: t.expose('metric', { type: MetricType(builder), description: 'What they are ranked by.' }),
      rows: t.expose('rows', { type: [RowType], description: 'Highest first; ties in order of player id.' }),
    }),
  });

  const metricArg = builder.args((t) => ({
    metric: t.field({ type: MetricType(builder), required: true, description: 'Which board.' }),
  }));

  builder.queryField('leaderboard', (t) =>
    t.field({
      type: LeaderboardType,
      description: 'The top of a board. Public.',
      // Each row costs a read, whichever of its fields are selected.
      extensions: { cost: 500 },
      args: { ...metricArg, ...builder.firstArg() },
      async resolve(_, { metric, first }, context) {
        const rows = await topRows(context.game, boardOf(metric), pageSize(first));
        // Aliases share a reading, and would otherwise all be shown in one long turn of the event loop.
        const boards = context.once('boards shown', () => ({ count: 0 }));
        for (let ahead = boards.count++; ahead > 0; ahead--) await nextTurn();
        return { metric, rows };
      },
    }),
  );

  builder.subscriptionField('leaderboard', (t) =>
    t.field({
      type: LeaderboardType,
      description:
        'The top of a board at once, then whenever it differs, at most a few times a second. Public.',
      extensions: { shared: true },
      args: { ...metricArg, ...builder.firstArg() },
      subscribe: (_, { metric, first }, { game }) => watchTopRows(game, boardOf(metric), pageSize(first)),
      resolve: (rows, { metric }) => ({ metric, rows }),
    }),
  );

  builder.objectField('Player', 'rank', (t) =>
    t.int({
      nullable: true,
      description: 'Their rank on a board, however far down. Null while they are not on it.',
      extensions: { cost: 100 },
      args: metricArg,
      resolve: (player, { metric }) => rankOf(player, boardOf(metric)),
    }),
  );
}
