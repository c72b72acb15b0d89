// A guild's list of members is the truth, and a player's list of guilds follows it by messages. So a kill at any step leaves
// nothing half done for long. Before a join, the player reserves a place in their list, so that joins made together cannot pass
// its limit. If a reservation runs out under a slow join and the list fills, the player leaves that guild again.
import {
  defineEvent,
  defineMessage,
  definePart,
  type EventKind,
  emit,
  type Handler,
  type Message,
  MINUTE,
  on,
  type Part,
  playerDeleted,
  setInGroup,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import {
  guildAggregate,
  guildPart,
  loadGuild,
  membershipChanged,
  saveGuild,
  subjectOf,
} from './guild-store.ts';
import { type Guild, leave, MAX_GUILDS } from './rules.ts';

const RESERVED_MS = MINUTE;

export const guildIdsPart: Part<string[]> = definePart('guildIds');
/** Until when, by the guild's id. */
export const reservationsPart: Part<Record<string, number>> = definePart('guildReservations');

export const GuildJoined: EventKind<{ guildId: string }> = defineEvent('GuildJoined');
export const GuildLeft: EventKind<{ guildId: string }> = defineEvent('GuildLeft');

const founded: Message<Guild> = defineMessage('guildFounded', guildAggregate);
const memberGone: Message<string> = defineMessage('guildMemberGone', guildAggregate);

const listedIds = (player: View): string[] => player.part(guildIdsPart) ?? [];

/** Every guild that the player may be in, in the order of joining: also one whose news has yet to reach them. Only the guild knows. */
export function guildIdsOf(player: View): string[] {
  return [...new Set([...listedIds(player), ...Object.keys(player.part(reservationsPart) ?? {})])];
}

function reservationsBeside(tx: Transaction, guildId: string): Record<string, number> {
  return Object.fromEntries(
    Object.entries(tx.part(reservationsPart) ?? {}).filter(([id, until]) => id !== guildId && until > tx.now),
  );
}

export function hasRoomFor(tx: Transaction, guildId: string): boolean {
  const taken = new Set([...listedIds(tx), ...Object.keys(reservationsBeside(tx, guildId))]);
  return taken.has(guildId) || taken.size < MAX_GUILDS;
}

export function reserve(tx: Transaction, guildId: string): void {
  if (listedIds(tx).includes(guildId)) return;
  tx.set(reservationsPart, { ...reservationsBeside(tx, guildId), [guildId]: tx.now + RESERVED_MS });
}

export function release(tx: Transaction, guildId: string): void {
  if (!tx.part(reservationsPart)) return;
  const others = reservationsBeside(tx, guildId);
  tx.set(reservationsPart, Object.keys(others).length > 0 ? others : undefined);
}

function setListed(tx: Transaction, guildId: string, name: string, isMember: boolean): void {
  const others = listedIds(tx).filter((id) => id !== guildId);
  tx.set(guildIdsPart, isMember ? [...others, guildId] : others);
  setInGroup(tx, subjectOf(guildId), isMember);
  if (isMember) emit(tx, GuildJoined, `You are in ${name}.`, { guildId });
  else emit(tx, GuildLeft, `You are no longer in ${name}.`, { guildId });
}

/** In the founder's transaction. */
export function foundGuild(tx: Transaction, guild: Guild): void {
  setListed(tx, guild.id, guild.name, true);
  tx.send(founded, guild.id, guild);
}

async function dropMember(tx: Transaction, playerId: string): Promise<void> {
  const guild = tx.part(guildPart);
  if (guild?.memberIds.includes(playerId)) await saveGuild(tx, leave(guild, playerId));
}

export const membershipHandlers: Handler[] = [
  on(founded, (tx, guild) => tx.part(guildPart) ?? saveGuild(tx, guild)),
  on(memberGone, dropMember),
  on(
    membershipChanged,
    async (tx, { guildId, guildName }) => {
      const isMember = (await loadGuild(tx.game, guildId))?.memberIds.includes(tx.id) ?? false;
      if (isMember) release(tx, guildId);
      if (isMember === listedIds(tx).includes(guildId)) return;
      if (isMember && listedIds(tx).length >= MAX_GUILDS) tx.send(memberGone, guildId, tx.id);
      else setListed(tx, guildId, guildName, isMember);
    },
    { undelivered: (tx, _, playerId) => dropMember(tx, playerId) },
  ),
  on(playerDeleted, (tx) => {
    for (const guildId of listedIds(tx)) tx.send(memberGone, guildId, tx.id);
  }),
];
