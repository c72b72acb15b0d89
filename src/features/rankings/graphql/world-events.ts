import {
  type Builder,
  badInput,
  defineType,
  type EnumType,
  type FieldExtensions,
  pageSize,
  publicProfile,
  readWorldEvents,
  type SharedType,
  type WorldFilter,
  watchLatestWorldEvents,
  watchWorldEvents,
} from '../../../kit/index.ts';

/** A program that names no kinds was perhaps written when there were only these. */
const DEFAULT_KINDS = ['ENCOUNTER', 'CAPTURE', 'DUEL_STARTED', 'DUEL_ENDED', 'GOAL_COMPLETED'];

/** Only on a server that has a kind of news. */
export const WorldEventKindType: SharedType<EnumType<string>> = defineType((builder) =>
  builder.enumOf(
    'WorldEventKind',
    'What a world event tells of.',
    Object.fromEntries(builder.declared.worldEvents.map(({ name, description }) => [name, description])),
  ),
);

function addWorldEventType(builder: Builder): void {
  builder.objectType('WorldEvent', {
    description: 'Something that has happened, as anyone may hear of it.',
    fields(t) {
      const profile = (key: 'playerId' | 'opponentId' | 'winnerId', description: string) =>
        t.field({
          type: 'Profile',
          nullable: true,
          description,
          resolve: ({ [key]: id }, _, context) => (id ? publicProfile(context, id) : null),
        });
      return {
        id: t.exposeID('id', { description: 'Unique, and the same for every listener.' }),
        cursor: t.exposeString('cursor', { description: 'Pass it to `worldEvents` to go on from here.' }),
        kind: t.expose('kind', { type: WorldEventKindType(builder), description: 'What happened.' }),
        at: t.expose('at', { type: 'DateTime', description: 'When it happened.' }),
        message: t.exposeString('message', { description: 'A sentence, with no text that a player wrote.' }),
        player: profile('playerId', 'Whom it is about. For a duel: the player who won, or else its creator.'),
        opponent: profile('opponentId', 'For a duel: whom `player` fights. Null for the bot.'),
        winner: profile('winnerId', 'For a duel that has ended. Null for a draw, and if the bot won.'),
        battleId: t.exposeID('battleId', {
          nullable: true,
          description: 'The battle to watch, if there is one.',
        }),
      };
    },
  });
}

export function addWorldEvents(builder: Builder): void {
  addWorldEventType(builder);
  const allKinds = builder.declared.worldEvents.map(({ name }) => name);
  const filterArgs = builder.args((t) => ({
    cursor: t.string({
      description:
        'The last `cursor` seen. It is EXPIRED only if a later event of the kinds asked for is gone.',
    }),
    kinds: t.field({
      type: [WorldEventKindType(builder)],
      description: `Default: ${DEFAULT_KINDS.join(', ')}.`,
    }),
  }));
  function filterOf({ cursor, kinds }: { cursor?: string | null; kinds?: string[] | null }): WorldFilter {
    if (kinds?.length === 0) throw badInput('kinds', 'must name at least one kind, or be left out.');
    return { cursor, kinds: allKinds.filter((kind) => (kinds ?? DEFAULT_KINDS).includes(kind)) };
  }

  builder.queryField('worldEvents', (t) =>
    t.field({
      type: ['WorldEvent'],
      description: 'The events just after `cursor`, or else the latest. Oldest first. Public.',
      // Each event costs a read, whichever of its fields are selected.
      extensions: { cost: 500 },
      args: { ...filterArgs, ...builder.firstArg() },
      resolve: async (_, args, { game }) =>
        (await readWorldEvents(game, filterOf(args), pageSize(args.first))).events,
    }),
  );

  builder.subscriptionField('worldEvents', (t) =>
    t.field({
      type: 'WorldEvent',
      description:
        'Encounters, catches, duels and completed goals, each once: after `cursor`, or else from now. Public.',
      extensions: {
        shared: true,
        resumes: { argument: 'cursor', field: 'cursor', newest: '{ worldFeed { cursor } }' },
      } satisfies FieldExtensions,
      args: filterArgs,
      subscribe: (_, args, { game }) => watchWorldEvents(game, filterOf(args)),
      resolve: (event) => event,
    }),
  );

  builder.subscriptionField('latestWorldEvents', (t) =>
    t.field({
      type: ['WorldEvent'],
      description:
        'For a screen: the latest events of every kind, newest first. At once, then whenever they differ, also by a rename, a ban or a deletion. Public.',
      extensions: { shared: true },
      args: builder.firstArg(),
      subscribe: (_, { first }, { game }) => watchLatestWorldEvents(game, pageSize(first)),
      resolve: (events) => events,
    }),
  );

  const WorldFeedType = builder.objectRef<object>('WorldFeed').implement({
    description: 'What `worldEvents` can be asked.',
    fields: (t) => ({
      cursor: t.string({
        description: 'Stands for now: pass it to `worldEvents` to miss nothing from here on.',
        extensions: { cost: 100 },
        resolve: async (_, __, { game }) => (await readWorldEvents(game, { kinds: [] }, 0)).cursor,
      }),
      kinds: t.field({
        type: [WorldEventKindType(builder)],
        description: 'All that it has.',
        resolve: () => allKinds,
      }),
    }),
  });
  builder.queryField('worldFeed', (t) =>
    t.field({
      type: WorldFeedType,
      description: 'Where the feed is now, and its kinds. Public.',
      resolve: () => ({}),
    }),
  );
}
