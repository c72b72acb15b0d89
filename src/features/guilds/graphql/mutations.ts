import { type Builder, defineType, type ResultType, type SharedType } from '../../../kit/index.ts';
import type { ShownGuild } from '../access.ts';
import {
  createGuild,
  createWallToken,
  handOver,
  joinGuild,
  leaveGuild,
  removeMember,
  resetCode,
} from '../commands.ts';
import { MAX_GUILDS } from '../rules.ts';
import { GuildType } from './guild.ts';

export const GuildResult: SharedType<ResultType<{ guild: ShownGuild }>> = defineType((builder) =>
  builder.result<{ guild: ShownGuild }>('Guild', 'The guild has changed.', (t) => ({
    guild: t.expose('guild', {
      type: GuildType(builder),
      description: 'As it is now. A repeat by someone who has left since shows nothing that came after.',
    }),
  })),
);

export function addMutations(builder: Builder): void {
  const type = GuildResult(builder);
  const { guildId, playerId } = builder.args((t) => ({
    guildId: t.id({ required: true, description: "The guild's id." }),
    playerId: t.id({ required: true, description: "Another member's id." }),
  }));
  const ownersOnly = 'For its owner. Refusals: NOT_FOUND, NOT_OWNER.';

  builder.command('createGuild', {
    type,
    description: `Makes a guild, with the caller as its owner. Refusals: LIMIT_REACHED, in ${MAX_GUILDS} guilds.`,
    args: (t) => ({
      name: t.string({ required: true, description: 'One line of up to 64 characters.' }),
      timeZone: t.string({ description: "The IANA zone of its boards. Default: the caller's." }),
    }),
    resolve: (args, context) => createGuild(context, args),
  });

  builder.command('joinGuild', {
    type,
    description: `Joins a guild. For a member it changes nothing. Refusals: NOT_FOUND; LIMIT_REACHED, for a full guild or a player in ${MAX_GUILDS}; INVALID_INPUT, between sandbox players and others.`,
    args: (t) => ({
      code: t.string({
        required: true,
        description: 'Its `joinCode`, in any case and with any spaces or dashes.',
      }),
    }),
    resolve: (args, context) => joinGuild(context, args),
  });

  builder.command('leaveGuild', {
    type: builder.DoneResult,
    description:
      'Leaves a guild. Its longest-standing member inherits it from an owner, and the last to leave ends it. Refusals: NOT_FOUND.',
    args: () => ({ guildId }),
    resolve: (args, context) => leaveGuild(context, args),
  });

  builder.command('removeGuildMember', {
    type,
    description: `Removes a member, who can come back with the code until that is reset. ${ownersOnly}`,
    args: () => ({ guildId, playerId }),
    resolve: (args, context) => removeMember(context, args),
  });

  builder.command('handOverGuild', {
    type,
    description: `Makes another member the owner. ${ownersOnly}`,
    args: () => ({ guildId, playerId }),
    resolve: (args, context) => handOver(context, args),
  });

  builder.command('resetJoinCode', {
    type,
    description: `Gives the guild a new code, and ends the old one. ${ownersOnly}`,
    args: () => ({ guildId }),
    resolve: (args, context) => resetCode(context, args),
  });

  builder.command('createWallToken', {
    type: builder.result<{ token: string }>('WallToken', 'A way to show one guild on a screen.', (t) => ({
      token: t.exposeString('token', {
        description:
          'Shown only now. Send it as "Authorization: Bearer TOKEN". It reads this guild, its boards and its raids.',
      }),
    })),
    description: `Makes the guild's wall token, and ends the one before it. ${ownersOnly}`,
    key: 'none',
    args: () => ({ guildId }),
    resolve: (args, context) => createWallToken(context, args),
  });
}
