import { defineFeature, defineScope, type Feature, type Scope } from '../../kit/index.ts';
import { checkIns } from '../check-ins/index.ts';
import { rankings } from '../rankings/index.ts';
import { guildGroups } from './access.ts';
import { addGuild } from './graphql/guild.ts';
import { addMutations } from './graphql/mutations.ts';
import { guildAggregate, guildByCode, guildPart, revisionPart } from './guild-store.ts';
import { GuildJoined, GuildLeft, guildIdsPart, membershipHandlers, reservationsPart } from './membership.ts';
import { notOwner } from './refusals.ts';
import { guildRules } from './settings.ts';

export { openGuild } from './access.ts';
export { actOnGuild } from './commands.ts';
export { GuildType } from './graphql/guild.ts';
export { GuildResult } from './graphql/mutations.ts';
export { guildAggregate, guildEnded, memberIdsOf, showChange } from './guild-store.ts';
export { guildIdsOf } from './membership.ts';

export const readGuilds: Scope = defineScope(
  'guilds:read',
  "Reads the player's guilds and their boards, without the codes.",
  {
    fields: ['Player.guilds', 'Query.guild', 'Subscription.guild', 'Subscription.leaderboard'],
    events: [GuildJoined, GuildLeft],
  },
);

export const writeGuilds: Scope = defineScope(
  'guilds:write',
  'Reads, makes, joins, leaves and runs guilds.',
  {
    includes: [readGuilds],
    fields: [
      'createGuild',
      'joinGuild',
      'leaveGuild',
      'removeGuildMember',
      'handOverGuild',
      'resetJoinCode',
      'createWallToken',
    ].map((name) => `Mutation.${name}`),
  },
);

export const guilds: Feature = defineFeature({
  name: 'guilds',
  needs: [checkIns, rankings],
  stores: [guildAggregate, guildPart, revisionPart, guildByCode, guildIdsPart, reservationsPart],
  refusals: [notOwner],
  rules: guildRules,
  handlers: membershipHandlers,
  groups: [guildGroups],
  scopes: [readGuilds, writeGuilds],
  schema(builder) {
    addGuild(builder);
    addMutations(builder);
  },
});
