import type { Game } from '../../engine/game.ts';
import type { Part, View } from '../../engine/view.ts';
import type { Context } from '../../graphql/context.ts';

export interface PlayerProfile {
  name: string;
  timeZone: string;
  /** Made with a seed: reproducible, and out of everything that compares players. */
  sandbox: boolean;
  /** A tombstone: no session opens it, and its name shows nowhere. */
  deleted?: true;
}

export interface PublicProfile {
  id: string;
  name: string;
}

/** The subject that live lists with names in them depend on. */
export const NAMES = 'names';

export const profilePart: Part<PlayerProfile> = { name: 'profile' };

export function playerAggregate(playerId: string): string {
  return `player:${playerId}`;
}

/** For a player known to exist. */
export function profileOf(player: View): PlayerProfile {
  const profile = player.part(profilePart);
  if (!profile) throw new Error(`${player.aggregate} has no profile.`);
  return profile;
}

export async function loadPublicProfile(game: Game, id: string): Promise<PublicProfile> {
  const profile = (await game.aggregates.view(playerAggregate(id), { only: [profilePart] })).part(
    profilePart,
  );
  return { id, name: profile && !profile.deleted ? profile.name : 'Deleted player' };
}

/** Loaded once for an operation. Loads begun together share a round trip. */
export function publicProfile(context: Context, id: string): Promise<PublicProfile> {
  return context.once(`profile ${id}`, () => loadPublicProfile(context.game, id));
}
