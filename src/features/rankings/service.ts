import type { Game } from '../../engine/game.ts';
import type { View } from '../../engine/view.ts';
import { type Pull, pull } from '../../realtime/pull.ts';
import { loadPublicProfile, NAMES, type PublicProfile } from '../players/profile.ts';
import { boardOf, type Metric, STATS, standingsPart, type WorldStat } from './tracking.ts';

export interface Row {
  rank: number;
  player: PublicProfile;
  value: number;
}

export interface Leaderboard {
  metric: Metric;
  rows: Row[];
}

export type WorldStats = Record<WorldStat, number>;

/** Two round trips, however many rows: one for the index, and one that all the names share. */
export async function topRows(game: Game, metric: Metric, size: number): Promise<Row[]> {
  const entries = await game.store.readIndex(boardOf(metric), { limit: size });
  return Promise.all(
    entries.map(async ({ member, score }) => ({
      rank: entries.findIndex((entry) => entry.score === score) + 1,
      value: 0 - score,
      player: await loadPublicProfile(game, member),
    })),
  );
}

/** One more than the number of players who are strictly ahead. */
export async function rankOf(game: Game, player: View, metric: Metric): Promise<number | null> {
  const value = player.part(standingsPart)?.[metric];
  return value === undefined ? null : (await game.store.countIndex(boardOf(metric), 0 - value)) + 1;
}

export async function worldStats(game: Game): Promise<WorldStats> {
  const counters = await game.store.readCounters();
  const { players = 0, encounters = 0, captures = 0, duels = 0, goalRecords = 0 } = counters;
  return { players, encounters, captures, duels, goalRecords };
}

/** Watchers share an event's result only if they get the very same object. */
const boards = new WeakMap<Row[], Leaderboard>();

export function watchBoard(game: Game, metric: Metric, size: number): Pull<Leaderboard> {
  const key = boardOf(metric);
  const load = (limit: number): Promise<Row[]> => topRows(game, metric, limit);
  const tops = game.liveLists.watch({ key, subjects: [key, NAMES], load }, size);
  return pull((wake) => {
    const { poll, stop } = tops.start(wake);
    return {
      poll: () => {
        const rows = poll();
        if (!Array.isArray(rows)) return rows;
        const board = boards.get(rows) ?? { metric, rows };
        boards.set(rows, board);
        return board;
      },
      stop,
    };
  });
}

/** Each value is a list of one. */
export function watchWorldStats(game: Game): Pull<WorldStats[]> {
  return game.liveLists.watch(
    { key: STATS, subjects: [STATS], load: async () => [await worldStats(game)] },
    1,
  );
}
