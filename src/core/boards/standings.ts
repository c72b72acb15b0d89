import { engineOf } from '../../engine/engine.ts';
import type { Hook, Task, Transaction, View } from '../../engine/game.ts';
import { defineHook, defineTask, type Handler, on } from '../../engine/handlers.ts';
import {
  defineFamily,
  defineIndex,
  definePart,
  type Family,
  type Index,
  type Part,
} from '../../engine/storage.ts';
import { HOUR } from '../../kernel/clock.ts';
import { type Declaration, declare, GRAPHQL_NAME } from '../../kernel/declaration.ts';
import { isBanned, profileOf } from '../players/profile.ts';
import { expiryOf, SPANS, spanIn, spanOf, standingName } from './periods.ts';

/** A leaderboard of players, highest first, and a value of `Metric`. */
export interface Board extends Declaration<'board'> {
  readonly description: string;
  /** Whether it is also kept by day, week and month: see `addToPeriods`. */
  readonly hasPeriods: boolean;
}

/** The values that the player stands on the boards with, by `standingName`, also on those of features that are switched off. */
export const standingsPart: Part<Partial<Record<string, number>>> = definePart('standings');

/** The live subjects of the groups that the player is in. */
export const groupsPart: Part<string[]> = definePart('tallgrass.groups');

/** Scores are negated, so that the highest comes first. The name of a board's all-time index is the live subject of all. */
export const boardIndex: Family<Index> = defineFamily(defineIndex('board'));

const expire: Task = defineTask('tallgrass.expireStandings');

/** Makes a board, such as `WINS`. List it in the feature's `boards`. */
export function defineBoard(
  name: string,
  description: string,
  { hasPeriods = false }: { hasPeriods?: boolean } = {},
): Board {
  return declare('board', name, { description, hasPeriods }, GRAPHQL_NAME);
}

/** Triggered when the operator clears a standing, for a feature that keeps its own count behind the board. */
export const standingCleared: Hook<Board> = defineHook('standingCleared');

const namesOf = (player: View): string[] =>
  Object.entries(player.part(standingsPart) ?? {}).flatMap(([name, value]) =>
    value === undefined ? [] : name,
  );

/** A sandbox player has standings, for their groups' boards, but is in no index. */
function show(tx: Transaction, name: string, value: number | null): void {
  for (const subject of tx.part(groupsPart) ?? []) tx.touch(subject);
  if (profileOf(tx).sandbox) return;
  tx.index(boardIndex(name), value === null ? null : 0 - value);
  tx.touch(boardIndex(name.split('/', 1)[0] as string).name);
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

/** In a player's transaction, with a whole number. Null takes them off the board, in every period. Sandbox players show only in their groups. */
export function setStanding(tx: Transaction, board: Board, value: number | null): void {
  const name = engineOf(tx.game).registry.nameOf(board, 'board');
  if (profileOf(tx).deleted) return;
  place(tx, name, value);
  if (value !== null) return;
  for (const each of namesOf(tx)) if (each.startsWith(`${name}/`)) place(tx, each, null);
}

/**
 * For a board that `hasPeriods`, beside `setStanding`: adds a whole number, which may be negative, to the player's day,
 * week and month of a `YYYY-MM-DD` day. A period that can no longer be read is passed over.
 */
export function addToPeriods(tx: Transaction, board: Board, day: string, amount: number): void {
  engineOf(tx.game).registry.nameOf(board, 'board');
  if (!board.hasPeriods) throw new TypeError(`The board "${board.name}" was not made with \`hasPeriods\`.`);
  if (profileOf(tx).deleted) return;
  let isNew = false;
  for (const period of SPANS) {
    const span = spanOf(period, day);
    const name = standingName(board.name, span);
    const before = tx.part(standingsPart)?.[name];
    if (before === undefined && (amount <= 0 || expiryOf(span) <= tx.now)) continue;
    isNew ||= before === undefined;
    place(tx, name, Math.max(0, (before ?? 0) + amount) || null);
  }
  if (isNew) freeOldPeriods(tx);
}

/** Frees those that have run out, and comes back for the next. */
function freeOldPeriods(tx: Transaction): void {
  let next = Number.POSITIVE_INFINITY;
  for (const name of namesOf(tx)) {
    const span = spanIn(name);
    const expiry = span ? expiryOf(span) : next;
    if (expiry <= tx.now) place(tx, name, null);
    else next = Math.min(next, expiry);
  }
  // Spread over an hour, since a period ends for everyone at once.
  if (Number.isFinite(next)) tx.schedule(expire, null, next - tx.now + Math.random() * HOUR);
}

export const expireStandings: Handler = on(expire, freeOldPeriods);

export function leaveBoards(tx: Transaction): void {
  for (const name of namesOf(tx)) place(tx, name, null);
}

/** The player's all-time value on a board. Undefined while they have none. */
export function standingOf(player: View, board: Board): number | undefined {
  return player.part(standingsPart)?.[board.name];
}

/** In a player's transaction: while they are a member, a change of their standings touches the `subject` of a `Group`. */
export function setInGroup(tx: Transaction, subject: string, isMember: boolean): void {
  const others = (tx.part(groupsPart) ?? []).filter((each) => each !== subject);
  tx.set(groupsPart, isMember ? [...others, subject] : others);
}
