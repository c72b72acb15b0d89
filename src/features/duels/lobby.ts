import {
  type BattleStatus,
  type Game,
  keyAfter,
  loadPublicProfile,
  NAMES,
  type Page,
  type PageArgs,
  type PublicProfile,
  pageSize,
  toPage,
} from '../../kit/index.ts';
import { asBattle, type DuelBattle, loadDuel, loadDuels, lobbyOf } from './duel-store.ts';
import type { Duel } from './rules.ts';

/** The names are part of the value, so that a rename counts as a change. */
export interface Listing {
  duel: Duel;
  profiles: PublicProfile[];
}

export async function lobbyPage(game: Game, status: BattleStatus, args: PageArgs): Promise<Page<DuelBattle>> {
  const [score, member] = keyAfter(args, /^-\d{1,15}:duel_\w{16}$/)?.split(':') ?? [];
  const after = member === undefined ? undefined : { score: Number(score), member };
  const size = pageSize(args.first);
  const [entries, totalCount] = await Promise.all([
    game.indexes.read(lobbyOf(status), { after, limit: size + 1 }),
    game.indexes.count(lobbyOf(status)),
  ]);
  const edges = await Promise.all(
    entries.slice(0, size).map(async (entry) => {
      const duel = await loadDuel(game, entry.member);
      // It may have moved on since the index was read.
      return duel?.status === status ? [[`${entry.score}:${entry.member}`, asBattle(duel)] as const] : [];
    }),
  );
  return { ...toPage(edges.flat(), args, totalCount), hasNextPage: entries.length > size };
}

export function watchLobby(game: Game, status: BattleStatus, size: number): AsyncIterable<Listing[]> {
  const key = lobbyOf(status).name;
  const withProfiles = async (duel: Duel): Promise<Listing> => {
    const playerIds = duel.sides.map((side) => side.playerId).filter((id) => id !== null);
    return { duel, profiles: await Promise.all(playerIds.map((id) => loadPublicProfile(game, id))) };
  };
  const load = async (limit: number): Promise<Listing[]> => {
    const entries = await game.indexes.read(lobbyOf(status), { limit });
    const duels = await loadDuels(
      game,
      entries.map(({ member }) => member),
    );
    return Promise.all(duels.filter((duel) => duel.status === status).map(withProfiles));
  };
  return game.liveLists.watch({ key, subjects: [key, NAMES], load }, size);
}
