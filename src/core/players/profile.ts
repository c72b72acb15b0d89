import { defineAggregate } from '../../engine/aggregate-kinds.ts';
import type { AggregateKind, Game, View } from '../../engine/game.ts';
import { definePart, type Part } from '../../engine/storage.ts';
import { dayOf } from '../../kernel/days.ts';
import { ApiError } from '../../kernel/errors.ts';
import { checkName, invalid } from '../../kernel/input.ts';
import { looksOf } from '../../kernel/looks.ts';
import type { Context } from '../context.ts';

/** Who a player is. */
export interface PlayerProfile {
  name: string;
  /** An IANA zone. */
  timeZone: string;
  /** The hour of the local clock at which their day begins, up to 12. Default: 0. */
  dayStartHour?: number;
  /** Made with a seed: reproducible, and out of everything that compares players. */
  sandbox: boolean;
  /** A tombstone: no session opens it, and its name shows nowhere. */
  deleted?: true;
  /** By the operator: their tokens do nothing, and they are on no board and in no news. */
  banned?: true;
}

/** What anyone may know of a player: the shape of the GraphQL type `Profile`. */
export interface PublicProfile {
  id: string;
  name: string;
}

/** The subject that live lists with players' names in them depend on. */
export const NAMES = 'names';

const DELETED = 'Deleted player';
const BANNED = 'Hidden player';
const lettersOf = (name: string): string => looksOf(name).replace(/[^\p{L}\p{N}]/gu, '');

/** A name to show to others, which must not pass for that of a player who has gone. Refuses any other. */
export function checkPlayerName(text: string): string {
  const name = checkName('name', text);
  if (lettersOf(name) === lettersOf(DELETED))
    throw invalid('name', `must not read as "${DELETED}". Choose another.`);
  return name;
}

export const profilePart: Part<PlayerProfile> = definePart('profile');

/** Whether the player has been deleted, or never was. */
export function isGone(player: View): boolean {
  const profile = player.part(profilePart);
  return !profile || profile.deleted === true;
}

/** Whether the operator has banned the player. */
export function isBanned(player: View): boolean {
  return player.part(profilePart)?.banned === true;
}

export async function isBannedNow(game: Game, playerId: string): Promise<boolean> {
  return isBanned(await game.aggregates.view(playerAggregate(playerId), { only: [profilePart] }));
}

export function checkNotBanned(player: View): void {
  if (!isBanned(player)) return;
  throw new ApiError('FORBIDDEN', "This player is banned. Ask the world's operator.", { reason: 'BANNED' });
}

/** The aggregate kind of players, whose ids are public. */
export const playerAggregate: AggregateKind = defineAggregate('player', { isGone });

/** For a player known to exist. */
export function profileOf(player: View): PlayerProfile {
  const profile = player.part(profilePart);
  if (!profile)
    throw new Error(
      `${player.aggregate} is not a player. To change a player from its transaction, send them a message.`,
    );
  return profile;
}

/** The day that a player is in, as `YYYY-MM-DD`: by their time zone and the hour at which their day begins. */
export function todayOf(player: View, now: number = player.game.clock()): string {
  const { timeZone, dayStartHour } = profileOf(player);
  return dayOf(now, timeZone, dayStartHour);
}

/** False for an aggregate that is no player. */
export function isSandboxOrDeleted(view: View): boolean {
  const profile = view.part(profilePart);
  return profile?.sandbox === true || profile?.deleted === true;
}

/** Any player who is not banned, by an id that needs no check. It looks at no token, so show nothing of it that is private. */
export async function findPlayer(game: Game, id: string): Promise<View | undefined> {
  const player = await game.aggregates.view(playerAggregate(id));
  return isGone(player) || isBanned(player) ? undefined : player;
}

/** A player's name now, "Deleted player" or, while they are banned, "Hidden player". In a resolver, use `publicProfile`. */
export async function loadPublicProfile(game: Game, id: string): Promise<PublicProfile> {
  const player = await game.aggregates.view(playerAggregate(id), { only: [profilePart] });
  return { id, name: isGone(player) ? DELETED : isBanned(player) ? BANNED : profileOf(player).name };
}

/** For a field of type `Profile`. Loaded once for an operation, and loads begun together share a round trip. */
export function publicProfile(context: Context, id: string): Promise<PublicProfile> {
  return context.once(`profile ${id}`, () => loadPublicProfile(context.game, id));
}
