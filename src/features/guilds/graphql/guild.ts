import {
  ApiError,
  type Builder,
  type Context,
  defineType,
  type ObjectType,
  publicProfile,
  readBoard,
  type SharedType,
} from '../../../kit/index.ts';
import { boardArgs, boardNamed, LeaderboardType } from '../../rankings/index.ts';
import { groupOf, openAsMember, openGuild, type ShownGuild, watchGuild } from '../access.ts';
import { ownerIdOf } from '../guild-store.ts';
import { GuildJoined, GuildLeft, guildIdsOf } from '../membership.ts';
import { MAX_GUILDS } from '../rules.ts';
import { guildRules, MOST_MEMBERS } from '../settings.ts';

export const GuildType: SharedType<ObjectType<ShownGuild>> = defineType((builder) =>
  builder.objectRef<ShownGuild>('Guild').implement({
    description:
      'Players who share boards and raids. It is private to them and to its wall token, and shows no goals.',
    fields: (t) => ({
      id: t.id({ description: 'Pass it to `guild`.', resolve: ({ guild }) => guild.id }),
      name: t.string({ description: 'Not unique.', resolve: ({ guild }) => guild.name }),
      timeZone: t.string({
        description: 'The IANA zone that says which day, week and month are under way on its boards.',
        resolve: ({ guild }) => guild.timeZone,
      }),
      owner: t.field({
        type: 'Profile',
        description: 'While its owner is banned, the longest-standing member who is not.',
        extensions: { cost: 20 },
        resolve: async ({ guild }, _, context) =>
          publicProfile(context, await ownerIdOf(context.game, guild)),
      }),
      members: t.field({
        type: ['Profile'],
        description: 'The longest-standing first.',
        extensions: { cost: 500, listSize: 50 },
        resolve: ({ guild }, _, context) =>
          Promise.all(guild.memberIds.map((id) => publicProfile(context, id))),
      }),
      maxMembers: t.int({
        description: 'How many it has room for.',
        resolve: (_, __, { game }) => game.rules.of(guildRules).maxMembers,
      }),
      joinCode: t.string({
        nullable: true,
        description:
          "For `joinGuild`. It needs a member's full token. One with scopes gets it only from a guild's mutations.",
        resolve: ({ guild, showsCode }) => (showsCode ? guild.code : null),
      }),
      leaderboard: t.field({
        type: LeaderboardType(builder),
        description: 'All its members who have a value, with all that they have done in the period.',
        extensions: { cost: 1000 },
        args: boardArgs(builder),
        resolve: (shown, { metric, period, previous }, { game }) =>
          readBoard(game, {
            board: boardNamed(builder, metric),
            period,
            previous,
            size: MOST_MEMBERS,
            group: groupOf(game, shown),
          }),
      }),
    }),
  }),
);

async function requireGuild(
  context: Context,
  id: string,
): Promise<NonNullable<Awaited<ReturnType<typeof openGuild>>>> {
  const opened = await openGuild(context, id);
  if (opened) return opened;
  throw new ApiError('NOT_FOUND', 'You are in no guild with this id, and hold no wall token for one.', {
    field: 'id',
  });
}

export function addGuild(builder: Builder): void {
  const idArg = builder.args((t) => ({ id: t.id({ required: true, description: "The guild's id." }) }));

  builder.queryField('guild', (t) =>
    t.field({
      type: GuildType(builder),
      nullable: true,
      description: 'Null unless the caller is a member or holds its wall token.',
      extensions: { cost: 100 },
      args: idArg,
      resolve: (_, { id }, context) => openGuild(context, id),
    }),
  );

  builder.subscriptionField('guild', (t) =>
    t.field({
      type: GuildType(builder),
      description:
        'The guild at once, and when its members, owner or code change or a raid begins or ends. It ends with FORBIDDEN once the caller may no longer see it. Boards and blows have subscriptions of their own.',
      args: idArg,
      subscribe: async (_, { id }, context) =>
        watchGuild(context.game, id, (await requireGuild(context, id)).pass),
      resolve: (_, { id }, context) => requireGuild(context, id),
    }),
  );

  builder.objectField('Player', 'guilds', (t) =>
    t.field({
      type: [GuildType(builder)],
      description: `Up to ${MAX_GUILDS}, in the order in which they joined.`,
      extensions: { cost: 100, listSize: MAX_GUILDS },
      resolve: async (player, _, context) =>
        (await Promise.all(guildIdsOf(player).map((id) => openAsMember(context, id, player)))).filter(
          (shown) => shown !== undefined,
        ),
    }),
  );

  builder.event(GuildJoined, 'The player made or joined a guild.', (t) => ({
    guildId: t.exposeID('guildId', { description: 'The guild.' }),
  }));
  builder.event(GuildLeft, 'The player left a guild, or was removed.', (t) => ({
    guildId: t.exposeID('guildId', { description: 'The guild.' }),
  }));
}
