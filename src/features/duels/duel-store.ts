import type { Game } from '../../engine/game.ts';
import type { Task, Transaction } from '../../engine/transaction.ts';
import { type Part, View } from '../../engine/view.ts';
import { SECOND } from '../../kernel/clock.ts';
import { isRandomId, randomId } from '../../kernel/ids.ts';
import type { Log } from '../../realtime/log.ts';
import type { Battle, BattleStatus, BattleTurn } from '../battles/battle.ts';
import type { PublicProfile } from '../players/profile.ts';
import { announce, countInWorld } from '../rankings/tracking.ts';
import { type Duel, type DuelTurn, hasBegun, hasSandboxPlayer, type Step } from './rules.ts';
import { keptMs } from './settings.ts';

// A duel is an aggregate of its own, and the truth about itself. Its players follow it: see seats.ts.

export type StoredTurn = BattleTurn & DuelTurn;

export interface DuelBattle extends Battle {
  duel: Duel;
  /** Its players, if they were loaded with it. */
  profiles: readonly PublicProfile[];
}

export const duelPart: Part<Duel> = { name: 'duel' };
export const turnLog: Log<StoredTurn> = { name: 'turns' };

/** Its payload is the turn count that it was set at, which tells a late run from a due one. */
export const deadlineTask: Task<number> = { kind: 'duelDeadline' };
export const informTask: Task<null> = { kind: 'informDuelists' };
export const expiryTask: Task<null> = { kind: 'expireDuel' };

/** Whoever changes a duel informs its players at once. The task steps in if that node dies first. */
const INFORM_AFTER_MS = SECOND;
const PREFIX = 'duel_';

export function newDuelId(): string {
  return PREFIX + randomId();
}

export function isDuelId(id: string): boolean {
  return id.startsWith(PREFIX) && isRandomId(id.slice(PREFIX.length));
}

export function duelAggregate(duelId: string): string {
  return `duel:${duelId}`;
}

/** Both the index of the lobby's duels of one status, newest first, and its live subject. */
export function lobbyOf(status: BattleStatus): string {
  return `duels/${status}`;
}

export async function loadDuel(game: Game, id: string): Promise<Duel | undefined> {
  if (!isDuelId(id)) return undefined;
  return (await game.aggregates.view(duelAggregate(id), { only: [duelPart] })).part(duelPart);
}

/** Those that still exist. The loads share a round trip. */
export async function loadDuels(game: Game, ids: readonly string[]): Promise<Duel[]> {
  return (await Promise.all(ids.map((id) => loadDuel(game, id)))).filter((duel) => duel !== undefined);
}

export function asBattle(game: Game, duel: Duel, profiles: readonly PublicProfile[] = []): DuelBattle {
  const { id, status, turnCount } = duel;
  // Only turns are read through it, and those on demand.
  const home = new View(game.store, duelAggregate(id), {
    version: null,
    parts: new Map(),
    selected: [],
    receipt: null,
  });
  return { type: 'Duel', id, status, turnCount, home, turnLog, duel, profiles };
}

export async function findDuel(game: Game, id: string): Promise<DuelBattle | undefined> {
  const duel = await loadDuel(game, id);
  return duel && asBattle(game, duel);
}

/** Saves a step with all that follows from it: its turns, its next deadline, the lobby and the world's news. */
export function saveStep(game: Game, tx: Transaction, { duel, turns }: Step): void {
  const before = tx.part(duelPart);
  tx.set(duelPart, duel);
  for (const turn of turns) {
    const isFinal = turn.endReason !== null;
    tx.append(turnLog, () => ({ ...turn, type: 'DuelTurn', isFinal }), isFinal);
  }
  tx.schedule(informTask, null, INFORM_AFTER_MS);
  if (duel.deadline === null) {
    tx.cancel(deadlineTask);
    tx.schedule(expiryTask, null, keptMs(game));
  } else tx.schedule(deadlineTask, duel.turnCount, duel.deadline - tx.now);
  updateLobby(tx, before, duel);
  if (duel.status !== before?.status) tellWorld(tx, duel);
}

/** An invitation is not open to all, so it shows only once it has been taken up. */
function placeInLobby(duel: Duel | undefined): string | undefined {
  const isListed = duel && !hasSandboxPlayer(duel) && (hasBegun(duel) || duel.inviteeId === null);
  return isListed ? lobbyOf(duel.status) : undefined;
}

export function updateLobby(tx: Transaction, before: Duel | undefined, after: Duel | undefined): void {
  const [from, to] = [placeInLobby(before), placeInLobby(after)];
  if (from) tx.touch(from);
  if (to) tx.touch(to);
  if (from === to) return;
  if (from) tx.index(from, tx.id, null);
  if (to) tx.index(to, tx.id, 0 - tx.now);
}

function tellWorld(tx: Transaction, duel: Duel): void {
  if (!hasBegun(duel) || hasSandboxPlayer(duel)) return;
  const playerOn = (side: number | null) =>
    side === null ? undefined : (duel.sides[side]?.playerId ?? undefined);
  if (duel.status === 'ACTIVE') {
    const message = playerOn(1) ? 'A duel begins!' : 'A duel against the bot begins!';
    countInWorld(tx, 'duels');
    announce(tx, { kind: 'DUEL_STARTED', message, playerId: playerOn(0), battleId: duel.id });
    return;
  }
  const winner = playerOn(duel.winningSide);
  const result = duel.winningSide === null ? 'drawn' : winner ? 'won' : 'lost to the bot';
  const message = `A duel is ${result} on turn ${duel.turnCount}.`;
  announce(tx, { kind: 'DUEL_ENDED', message, playerId: winner ?? playerOn(0), battleId: duel.id });
}
