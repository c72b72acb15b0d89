import {
  CheckInsDocument,
  CreateGuildDocument,
  CreateWallTokenDocument,
  GuildBoardDocument,
  GuildDocument,
  JoinGuildDocument,
  LatestRaidDocument,
  MyGuildsDocument,
  StartRaidDocument,
} from '../../../src/client/generated.ts';
import { Api, ok } from '../../support/api.ts';
import { goalsOf } from '../goals/goals-api.ts';

export const create = async (player: Api, variables = {}) =>
  ok(await player.get(CreateGuildDocument, { name: 'Larks', ...variables })).guild;

export const join = (player: Api, { joinCode }, idempotencyKey?) =>
  player.get(JoinGuildDocument, { code: joinCode, idempotencyKey });

export const read = (reader: Api, { id }) => reader.get(GuildDocument, { id });

export const memberIds = async (reader: Api, guild) =>
  (await read(reader, guild))?.members.map(({ id }) => id);

export const guildIds = async (player: Api) =>
  (await player.get(MyGuildsDocument)).guilds.map(({ id }) => id);

export const wallOf = async (owner: Api, { id }) =>
  new Api(owner.url, ok(await owner.get(CreateWallTokenDocument, { guildId: id })).token);

export const startRaid = async (player: Api, { id }) =>
  ok(await player.get(StartRaidDocument, { guildId: id })).guild.raid;

export const raidOf = async (reader: Api, { id }) =>
  (await reader.get(LatestRaidDocument, { guildId: id })).raid;

export const candyOf = async (player: Api) => (await player.get(CheckInsDocument)).candy;

export const lines = ({ rows }) => rows.map(({ rank, player, value }) => `${rank} ${player.name} ${value}`);

export const THIS_WEEK = { metric: 'CHECK_INS', period: 'WEEK' } as const;

export const boardOf = async (reader: Api, { id }, variables = {}) =>
  (await reader.get(GuildBoardDocument, { id, ...THIS_WEEK, ...variables })).leaderboard;

/** Ticks so many new goals. */
export async function checkIn(player: Api, times = 1, args = {}) {
  const goals = goalsOf(player);
  const records = [];
  for (let count = 0; count < times; count++)
    records.push((await goals.record(await goals.create('ETERNAL'), args)).record);
  return records;
}

/** The first is its owner. */
export async function guildOf(world, names: string[], variables = {}) {
  const members: Api[] = [];
  for (const name of names) members.push(await world.newPlayer({ name }));
  const guild = await create(members[0], variables);
  for (const member of members.slice(1)) ok(await join(member, guild));
  return { guild, members };
}
