import {
  type Context,
  type Game,
  type Group,
  type GroupKind,
  hasFullToken,
  loadPublicProfile,
  NAMES,
  optionalViewer,
  type Pass,
  tokenOf,
  type View,
} from '../../kit/index.ts';
import { wallHashOf } from './codes.ts';
import { guildAggregate, guildPart, loadGuild, revisionPart, subjectOf } from './guild-store.ts';
import type { Guild } from './rules.ts';

/** A guild as one caller may see it. */
export interface ShownGuild {
  guild: Guild;
  /** Without it, the guild is as the caller once saw it, and has no boards and no raid. */
  view?: View;
  /** The code lets its holder in, so a token that only reads does not get it. */
  showsCode: boolean;
}

const holdersOf = (guild: Guild | undefined): string[] =>
  guild ? [...guild.memberIds, guild.wall?.hash ?? []].flat() : [];

type Opened = ShownGuild & { pass: Pass };

/** Undefined unless the caller is a member, or holds the wall token. */
export async function openGuild(context: Context, id: string): Promise<Opened | undefined> {
  const wallHash = wallHashOf(tokenOf(context.caller));
  if (wallHash) return openFor(context, id, wallHash, false);
  const player = await optionalViewer(context);
  return player && openAsMember(context, id, player);
}

/** For a player whom the caller has been given already, such as by signing in. */
export async function openAsMember(context: Context, id: string, player: View): Promise<Opened | undefined> {
  return openFor(context, id, player.id, await hasFullToken(context.caller, player));
}

/** All that a query or a subscription shows of a guild comes through here. */
async function openFor(
  context: Context,
  id: string,
  holder: string,
  showsCode: boolean,
): Promise<Opened | undefined> {
  const { game } = context;
  const view = await context.once(`guild ${id}`, () => game.aggregates.view(guildAggregate(id)));
  const guild = view.part(guildPart);
  if (!guild || !holdersOf(guild).includes(holder)) return undefined;
  const pass = { holder, subject: subjectOf(id), holders: async () => holdersOf(await loadGuild(game, id)) };
  return { guild, view, showsCode, pass };
}

/** For the answer to a member's command. A repeat may come after they have left, and must show nothing newer than `then`. */
export async function shownAfter(
  game: Game,
  playerId: string,
  then: Guild,
  given: View,
): Promise<{ guild: ShownGuild }> {
  const view = given.id === then.id ? given : await game.aggregates.view(guildAggregate(then.id));
  const guild = view.part(guildPart);
  return {
    guild: guild?.memberIds.includes(playerId)
      ? { guild, view, showsCode: true }
      : { guild: then, showsCode: true },
  };
}

/** What a receipt keeps of a guild: little, and nothing that the caller has not seen. */
export function remembered({ lastCode: _, wall: __, ...guild }: Guild): Guild {
  return { ...guild, memberIds: [] };
}

export function groupOf(game: Game, { guild, view }: ShownGuild): Group {
  const { id, timeZone } = guild;
  if (!view) return { subject: 'no guild', timeZone, memberIds: async () => [] };
  return {
    subject: subjectOf(id),
    timeZone,
    memberIds: async () => (await loadGuild(game, id))?.memberIds ?? [],
  };
}

export const guildGroups: GroupKind = {
  argument: 'guildId',
  description:
    "Only a guild's members, for one of them or its wall token. It ends with FORBIDDEN once they no longer are.",
  async open(context, id) {
    const opened = await openGuild(context, id);
    return opened && { group: groupOf(context.game, opened), pass: opened.pass };
  },
};

/** Gives a value at once, and whenever the guild or a member's name has changed. */
export function watchGuild(game: Game, id: string, pass: Pass): AsyncIterable<unknown> {
  async function load(): Promise<unknown[]> {
    const view = await game.aggregates.view(guildAggregate(id), { only: [guildPart, revisionPart] });
    const members = view.part(guildPart)?.memberIds.map((member) => loadPublicProfile(game, member));
    return [[view.part(revisionPart), await Promise.all(members ?? [])]];
  }
  const key = subjectOf(id);
  return game.feeds.guard(game.liveLists.watch({ key, subjects: [key, NAMES], load }, 1), pass);
}
