import type { Game } from '../../engine/game.ts';
import type { Task, Transaction } from '../../engine/transaction.ts';
import type { Part, View } from '../../engine/view.ts';
import { SECOND } from '../../kernel/clock.ts';
import { Refusal } from '../../kernel/errors.ts';
import { duelAggregate, duelPart, loadDuels, saveStep } from './duel-store.ts';
import { type Challenge, type Duel, openDuel, sideOf } from './rules.ts';
import { timingAt } from './settings.ts';

// A seat is a player's place in an unfinished duel. It is reserved before the duel is committed, so the
// limit holds however many nodes are asked at once, and is confirmed when the player hears from the duel.

export const MAX_UNFINISHED = 10;

export interface Reservation {
  /** The creator's seat holds all that it takes to open the duel, so any node can finish the job. */
  challenge?: Challenge;
  /** Of the mutation that created the duel, for the events that confirm the seat. */
  idempotencyKey?: string;
}

export interface Seat extends Reservation {
  /** The duel's turn count when the player last heard from it. Undefined while the seat is only reserved. */
  heard?: number;
}

/** Looks into a reservation that was neither confirmed nor released. Its payload is the duel's id. */
export const reviewTask: Task<string> = { kind: 'reviewSeat' };
const REVIEW_AFTER_MS = 3 * SECOND;

const seatsPart: Part<Record<string, Seat>> = { name: 'duelSeats' };

/** By duel id, oldest first. */
export function seatsOf(player: View): Readonly<Record<string, Seat>> {
  return player.part(seatsPart) ?? {};
}

export function isReserved(seat: Seat | undefined): seat is Seat & { heard?: undefined } {
  return seat !== undefined && seat.heard === undefined;
}

/** Undefined frees the seat. */
export function setSeat(tx: Transaction, duelId: string, seat: Seat | undefined): void {
  const seats = { ...seatsOf(tx) };
  if (isReserved(seat)) tx.schedule(reviewTask, duelId, REVIEW_AFTER_MS, duelId);
  else if (isReserved(seats[duelId])) tx.cancel(reviewTask, duelId);
  if (seat) seats[duelId] = seat;
  else delete seats[duelId];
  tx.set(seatsPart, Object.keys(seats).length > 0 ? seats : undefined);
}

export function reserveSeat(tx: Transaction, duelId: string, reservation: Reservation): void {
  const seats = seatsOf(tx);
  if (seats[duelId]) return;
  if (Object.keys(seats).length >= MAX_UNFINISHED) {
    throw new Refusal(
      'LIMIT_REACHED',
      `You have ${MAX_UNFINISHED} unfinished duels. Finish or forfeit one first.`,
    );
  }
  setSeat(tx, duelId, reservation);
}

/** The duel that a seat is for, opened first if the seat is its creator's and nobody has done that yet. */
export async function duelOfSeat(game: Game, player: View, duelId: string): Promise<Duel | undefined> {
  const challenge = seatsOf(player)[duelId]?.challenge;
  const { view } = await game.aggregates.run(duelAggregate(duelId), {
    decide: (tx) => {
      if (challenge && !tx.part(duelPart))
        saveStep(game, tx, openDuel(duelId, challenge, timingAt(game, tx.now)));
    },
  });
  return view.part(duelPart);
}

/** The duels have the last word, so the list is right even while a seat lags behind. */
export async function unfinishedDuels(game: Game, player: View): Promise<Duel[]> {
  const duels = await loadDuels(game, Object.keys(seatsOf(player)));
  return duels.filter((duel) => duel.status !== 'OVER' && sideOf(duel, player.id) !== undefined);
}
