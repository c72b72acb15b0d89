import type { Transaction } from '../../engine/transaction.ts';
import type { Part } from '../../engine/view.ts';
import { profilePart } from '../players/profile.ts';

// How other features report to the public boards, in the commit that makes the change. Each function does
// nothing in a sandbox or deleted player's transaction; for any other aggregate, the caller decides.

export type Metric = 'POINTS_EARNED' | 'SPECIES_CAUGHT' | 'DUEL_RATING';
export type WorldStat = 'players' | 'encounters' | 'captures' | 'duels' | 'goalRecords';
export type WorldEventKind = 'ENCOUNTER' | 'CAPTURE' | 'DUEL_STARTED' | 'DUEL_ENDED' | 'GOAL_COMPLETED';

export interface WorldEvent {
  id: string;
  at: number;
  kind: WorldEventKind;
  /** Holds no text that a player wrote. */
  message: string;
  playerId?: string;
  battleId?: string;
}

export const STATS = 'stats';
export const WORLD = 'world';

/** The values that the player stands on the boards with. */
export const standingsPart: Part<Partial<Record<Metric, number>>> = { name: 'standings' };

/** Both the board's index, whose scores are negated so that the highest comes first, and its live subject. */
export function boardOf(metric: Metric): string {
  return `board/${metric}`;
}

function isHidden(tx: Transaction): boolean {
  const profile = tx.part(profilePart);
  return profile?.sandbox === true || profile?.deleted === true;
}

/** In a player's transaction. Null takes them off the board: there is nothing to count. */
export function setStanding(tx: Transaction, metric: Metric, value: number | null): void {
  const standings = tx.part(standingsPart);
  if (isHidden(tx) || (standings?.[metric] ?? null) === value) return;
  tx.set(standingsPart, { ...standings, [metric]: value ?? undefined });
  tx.index(boardOf(metric), tx.id, value === null ? null : 0 - value);
  tx.touch(boardOf(metric));
}

/** Call it before the tombstone is set. */
export function leaveBoards(tx: Transaction): void {
  for (const metric of Object.keys(tx.part(standingsPart) ?? {})) setStanding(tx, metric as Metric, null);
}

export function countInWorld(tx: Transaction, stat: WorldStat, by: number = 1): void {
  if (isHidden(tx)) return;
  tx.addToCounter(stat, by);
  tx.touch(STATS);
}

/** At most one of a kind for each commit. */
export function announce(tx: Transaction, event: Omit<WorldEvent, 'id' | 'at'>): void {
  if (isHidden(tx)) return;
  tx.broadcast(WORLD, { ...event, id: `event_${tx.version}_${event.kind.toLowerCase()}`, at: tx.now });
}
