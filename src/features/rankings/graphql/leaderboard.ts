import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  ApiError,
  type Board,
  type BoardPage,
  type BoardRow,
  type Builder,
  badInput,
  boardPageOf,
  defineType,
  type EnumType,
  type ObjectType,
  type Period,
  pageSize,
  type RequiredArg,
  rankOf,
  readBoard,
  type SharedType,
  watchBoard,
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

const PeriodType: SharedType<EnumType<Period>> = defineType((builder) =>
  builder.enumOf('Period', 'What a leaderboard counts over. A record counts in the period of its own day.', {
    DAY: 'One day.',
    WEEK: 'From Monday to Sunday.',
    MONTH: 'A calendar month.',
    ALL_TIME: 'Since the world began. Every board has this one.',
  }),
);

export const LeaderboardType: SharedType<ObjectType<BoardPage>> = defineType((builder) => {
  const RowType = builder.objectRef<BoardRow>('LeaderboardRow').implement({
    description: "One player's place on a leaderboard.",
    fields: (t) => ({
      rank: t.exposeInt('rank', { description: 'From 1. Equal values share a rank: 1, 2, 2, 4.' }),
      player: t.expose('player', { type: 'Profile', description: 'Who holds the place.' }),
      value: t.expose('value', {
        type: 'SafeInt',
        description: 'Their points, check-ins, species or rating.',
      }),
    }),
  });
  return builder.objectRef<BoardPage>('Leaderboard').implement({
    description:
      "The best players by one metric. Banned players are on none, and sandbox players only on their guilds'.",
    fields: (t) => ({
      metric: t.expose('metric', { type: MetricType(builder), description: 'What they are ranked by.' }),
      from: t.expose('from', {
        type: 'Date',
        nullable: true,
        description: "The period's first day. Null for all time.",
      }),
      to: t.expose('to', {
        type: 'Date',
        nullable: true,
        description: "The period's last day. Null for all time.",
      }),
      rows: t.expose('rows', { type: [RowType], description: 'Highest first; ties in order of player id.' }),
    }),
  });
});

/** The arguments that choose a board. */
export function boardArgs(builder: Builder): {
  metric: RequiredArg<string>;
  period: RequiredArg<Period>;
  previous: RequiredArg<boolean>;
} {
  const kept = builder.declared.boards.filter(({ hasPeriods }) => hasPeriods).map(({ name }) => name);
  return builder.args((t) => ({
    metric: t.field({ type: MetricType(builder), required: true, description: 'Which board.' }),
    period: t.field({
      type: PeriodType(builder),
      required: true,
      defaultValue: 'ALL_TIME',
      description: `The one under way: by a guild's time zone, or in UTC. These boards have more than ALL_TIME: ${kept.join(', ') || 'none'}.`,
    }),
    previous: t.boolean({ required: true, defaultValue: false, description: 'The period before that one.' }),
  }));
}

export function addLeaderboards(builder: Builder): void {
  const boardOf = (metric: string): Board => boardNamed(builder, metric);
  const { groups } = builder.declared;
  const { metric, period, previous } = boardArgs(builder);
  const around = builder.args((t) => ({
    around: t.id({
      description:
        'A player to have in the middle of the page. For one who is not on the board, it is the top.',
    }),
  }));
  const groupArgs = builder.args((t) =>
    Object.fromEntries(groups.map(({ argument, description }) => [argument, t.id({ description })])),
  );

  builder.queryField('leaderboard', (t) =>
    t.field({
      type: LeaderboardType(builder),
      description: "The top of one of the world's boards, or the rows around a player. Public.",
      // Each row costs a read, whichever of its fields are selected.
      extensions: { cost: 500 },
      args: { metric, period, previous, ...around, ...builder.firstArg() },
      async resolve(_, args, context) {
        const query = { ...args, board: boardOf(args.metric), size: pageSize(args.first) };
        const page = await readBoard(context.game, { ...query, around: args.around ?? undefined });
        // Aliases share a reading, and would otherwise all be shown in one long turn of the event loop.
        const boards = context.once('boards shown', () => ({ count: 0 }));
        for (let ahead = boards.count++; ahead > 0; ahead--) await nextTurn();
        return page;
      },
    }),
  );

  builder.subscriptionField('leaderboard', (t) =>
    t.field({
      type: LeaderboardType(builder),
      description:
        "The top of a board at once, then whenever it differs, at most a few times a second. The world's are public.",
      extensions: { shared: true },
      args: { ...(groupArgs as object), metric, period, ...builder.firstArg() },
      async subscribe(_, args, context) {
        const { game } = context;
        const query = { board: boardOf(args.metric), period: args.period, size: pageSize(args.first) };
        const ids = args as Partial<Record<string, string | null>>;
        const [kind, other] = groups.filter(({ argument }) => ids[argument] != null);
        if (!kind) return watchBoard(game, query);
        if (other) throw badInput(other.argument, `cannot be given beside \`${kind.argument}\`.`);
        const { group, pass } = (await kind.open(context, ids[kind.argument] as string)) ?? {};
        if (!pass)
          throw new ApiError('NOT_FOUND', 'Nothing that you may see has that id.', { field: kind.argument });
        return game.feeds.guard(watchBoard(game, { ...query, group }), pass);
      },
      resolve: (items) => boardPageOf(items),
    }),
  );

  builder.objectField('Player', 'rank', (t) =>
    t.int({
      nullable: true,
      description: 'Their rank on a board, however far down. Null while they are not on it.',
      extensions: { cost: 100 },
      args: { metric },
      resolve: (player, args) => rankOf(player, boardOf(args.metric)),
    }),
  );
}
