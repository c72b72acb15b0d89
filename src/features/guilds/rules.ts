import { refuse } from '../../kit/index.ts';

export const MAX_GUILDS = 5;

export interface Guild {
  id: string;
  name: string;
  timeZone: string;
  isSandbox: boolean;
  ownerId: string;
  /** The longest-standing first. */
  memberIds: string[];
  code: string;
  /** It lets nobody in, but still finds the guild, where a repeat of an earlier join has its receipt. */
  lastCode?: string;
  /** The wall token. It goes with its maker, who would otherwise still see the guild. */
  wall?: { hash: string; makerId: string };
}

export const noSuchGuild = (): Error => refuse.notFound('You are in no guild with this id.', 'guildId');

export const noSuchCode = (): Error =>
  refuse.notFound('No guild has this code. Check it, or ask a member for the newest.', 'code');

export const tooManyGuilds = (): Error =>
  refuse.limitReached(`You are in ${MAX_GUILDS} guilds. Leave one first.`);

export function join(guild: Guild, player: { id: string; isSandbox: boolean }, maxMembers: number): Guild {
  if (guild.memberIds.includes(player.id)) return guild;
  if (guild.isSandbox !== player.isSandbox)
    throw refuse.invalidInput('Sandbox players form guilds only with each other.', 'code');
  if (guild.memberIds.length >= maxMembers)
    throw refuse.limitReached(`This guild is full: it has ${guild.memberIds.length} members.`, 'code');
  return { ...guild, memberIds: [...guild.memberIds, player.id] };
}

/** Undefined if they were the last. */
export function leave(guild: Guild, playerId: string): Guild | undefined {
  const memberIds = guild.memberIds.filter((id) => id !== playerId);
  const [heir] = memberIds;
  if (heir === undefined) return undefined;
  const wall = guild.wall?.makerId === playerId ? undefined : guild.wall;
  return { ...guild, memberIds, wall, ownerId: guild.ownerId === playerId ? heir : guild.ownerId };
}

export function checkMember(guild: Guild, playerId: string): string {
  if (guild.memberIds.includes(playerId)) return playerId;
  throw refuse.notFound('No member of the guild has this id.', 'playerId');
}
