import { engineOf } from '../engine/engine.ts';
import type { Game, Hook, Transaction, View } from '../engine/game.ts';
import { defineHook } from '../engine/handlers.ts';
import {
  defineFamily,
  defineIndex,
  definePart,
  type Family,
  type Index,
  type Part,
} from '../engine/storage.ts';
import { type Declaration, declare, GRAPHQL_NAME } from '../kernel/declaration.ts';
import { isBanned, loadPublicProfile, NAMES, type PublicProfile, profileOf } from './players/profile.ts';
import { sharedRead } from './shared-reads.ts';

/** A leaderboard of players, highest first, and a value of `Metric`. */
export interface Board extends Declaration<'board'> {
  readonly description: string;
}

/** One player's place on a board. */
export interface BoardRow {
  /** Equal values share a rank. */
  rank: number;
  player: PublicProfile;
  value: number;
}

/** The values that the player stands on the boards with, also on those of features that are switched off. */
export const standingsPart: Part<Partial<Record<string, number>>> = definePart('standings');

/** Scores are negated, so that the highest comes first. An index's name is also its live subject. */
export const boardIndex: Family<Index> = defineFamily(defineIndex('board'));

/** Makes a board, such as `WINS`. List it in the feature's `boards`. */
export function defineBoard(name: string, description: string): Board {
  return declare('board', name, { description }, GRAPHQL_NAME);
}

/** Triggered when the operator clears a standing, for a feature that keeps its own count behind the board. */
export const standingCleared: Hook<Board> = defineHook('standingCleared');

function show(tx: Transaction, name: string, value: number | null): void {
  const index = boardIndex(name);
  tx.index(index, value === null ? null : 0 - value);
  tx.touch(index.name);
}

function place(tx: Transaction, name: string, value: number | null): void {
  const standings = tx.part(standingsPart);
  if ((standings?.[name] ?? null) === value) return;
  tx.set(standingsPart, { ...standings, [name]: value ?? undefined });
  // A server of format 1 knows no bans, and may have put them back.
  show(tx, name, isBanned(tx) ? null : value);
}

export function showStandings(tx: Transaction, areShown: boolean): void {
  for (const [name, value] of Object.entries(tx.part(standingsPart) ?? {}))
    show(tx, name, areShown ? (value ?? null) : null);
}

/** In a player's transaction, with a whole number. Null takes them off the board. Sandbox players are on none. */
export function setStanding(tx: Transaction, board: Board, value: number | null): void {
  const name = engineOf(tx.game).registry.nameOf(board, 'board');
  const { sandbox, deleted } = profileOf(tx);
  if (!sandbox && !deleted) place(tx, name, value);
}

export function leaveBoards(tx: Transaction): void {
  for (const name of Object.keys(tx.part(standingsPart) ?? {})) place(tx, name, null);
}

/** The player's value on a board. Undefined while they are not on it. */
export function standingOf(player: View, board: Board): number | undefined {
  return player.part(standingsPart)?.[board.name];
}

/** One more than the number of players who are strictly ahead. Null while they are not on the board. */
export async function rankOf(player: View, board: Board): Promise<number | null> {
  const value = standingOf(player, board);
  return value === undefined
    ? null
    : (await player.game.indexes.count(boardIndex(board.name), 0 - value)) + 1;
}

/** Two round trips, however many rows: one for the index, and one that all the names share. */
async function loadTopRows(game: Game, board: Board, size: number): Promise<BoardRow[]> {
  const entries = await game.indexes.read(boardIndex(board.name), { limit: size });
  return Promise.all(
    entries.map(async ({ member, score }) => ({
      rank: entries.findIndex((entry) => entry.score === score) + 1,
      value: 0 - score,
      player: await loadPublicProfile(game, member),
    })),
  );
}

/** The top of a board as it is now. All who ask together share one reading, so treat the rows as frozen. */
export async function topRows(game: Game, board: Board, size: number): Promise<BoardRow[]> {
  const rows = await sharedRead(game, `top ${board.name}`, size, (most) => loadTopRows(game, board, most));
  return rows.slice(0, size);
}

/** For a subscription: the top of a board now, and whenever it differs. */
export function watchTopRows(game: Game, board: Board, size: number): AsyncIterable<BoardRow[]> {
  const key = boardIndex(board.name).name;
  return game.liveLists.watch(
    { key, subjects: [key, NAMES], load: (limit) => topRows(game, board, limit) },
    size,
  );
}
