import {
  CreateGuildDocument,
  CreateWallTokenDocument,
  JoinGuildDocument,
  StartRaidDocument,
  unwrap,
} from '../../src/client/index.ts';
import type { Bot } from './bot.ts';

/** The bots tick a day's goals in a minute, so their days hold more check-ins, and their boss lasts about half an hour. */
export const GUILD_RULES: Record<string, object> = {
  checkIns: { perDay: 100 },
  raids: { hpPerMember: 800, everyDays: 0 },
};

/** Puts the bots in one guild, and starts its raid. Gives what follows the server's address in its links. */
export async function formGuild([owner, ...others]: Bot[]): Promise<{ wall: string; invitation: string }> {
  const { client } = owner as Bot;
  const { guild } = unwrap((await client.request(CreateGuildDocument, { name: 'The Hedgerow' })).createGuild);
  const [guildId, code] = [guild.id, guild.joinCode as string];
  for (const bot of others) unwrap((await bot.client.request(JoinGuildDocument, { code })).joinGuild);
  unwrap((await client.request(StartRaidDocument, { guildId })).startRaid);
  const { token } = unwrap((await client.request(CreateWallTokenDocument, { guildId })).createWallToken);
  return { wall: `/dashboard#/guild/${guildId}/${token}`, invitation: `/#/guild/join/${code}` };
}
