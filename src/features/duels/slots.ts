import {
  definePart,
  defineTask,
  type Part,
  refuse,
  SECOND,
  type Task,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import type { Challenge } from './challenge.ts';
import { duelAggregate, duelPart, loadDuels, saveStep } from './duel-store.ts';
import { type Duel, openDuel, sideOf } from './rules.ts';
import { timingOf } from './settings.ts';

// A slot is a player's place in an unfinished duel. It is reserved before the duel is committed, so the
// limit holds however many nodes are asked at once, and is confirmed when the player hears from the duel.

export const MAX_UNFINISHED = 10;

export interface Reservation {
  /** The creator's slot holds all that it takes to open the duel, so any node can finish the job. */
  challenge?: Challenge;
  /** The same, where the first release must not see it: it would open a classic duel, and heed no detour. */
  newerChallenge?: Challenge;
  /** Of the mutation that created the duel, for the events that confirm the slot. */
  idempotencyKey?: string;
}

export interface Slot extends Reservation {
  /** The duel's turn count when the player last heard from it. Undefined while the slot is only reserved. */
  heard?: number;
}

/** Looks into a reservation that was neither confirmed nor released. Its payload is the duel's id. */
export const reviewTask: Task<string> = defineTask('reviewSeat');
const REVIEW_AFTER_MS = 3 * SECOND;

export const slotsPart: Part<Record<string, Slot>> = definePart('duelSeats');

/** In the aggregate of a duel that was not opened: the id of the one that `findDuel` chose in its place. */
export const detourPart: Part<string> = definePart('duelDetour');

/** By duel id, oldest first. */
export function slotsOf(player: View): Readonly<Record<string, Slot>> {
  return player.part(slotsPart) ?? {};
}

export function reservationFor(challenge: Challenge): Reservation {
  return challenge.isQuick || challenge.rules ? { newerChallenge: challenge } : { challenge };
}

export function challengeOf(player: View, duelId: string): Challenge | undefined {
  const slot = slotsOf(player)[duelId];
  return slot?.challenge ?? slot?.newerChallenge;
}

/** The id of the slot from which `findDuel` has led the player to this duel, if one is still reserved. */
export async function slotLeadingTo(player: View, duelId: string): Promise<string | undefined> {
  for (const id of Object.keys(slotsOf(player))) {
    if (!challengeOf(player, id)?.isQuick) continue;
    if ((await player.game.aggregates.view(duelAggregate(id))).part(detourPart) === duelId) return id;
  }
  return undefined;
}

export function isReserved(slot: Slot | undefined): slot is Slot & { heard?: undefined } {
  return slot !== undefined && slot.heard === undefined;
}

/** Undefined frees the slot. */
export function setSlot(tx: Transaction, duelId: string, slot: Slot | undefined): void {
  const slots = { ...slotsOf(tx) };
  if (isReserved(slot)) tx.schedule(reviewTask, duelId, REVIEW_AFTER_MS, duelId);
  else if (isReserved(slots[duelId])) tx.cancel(reviewTask, duelId);
  if (slot) slots[duelId] = slot;
  else delete slots[duelId];
  tx.set(slotsPart, Object.keys(slots).length > 0 ? slots : undefined);
}

export function reserveSlot(tx: Transaction, duelId: string, reservation: Reservation): void {
  const slots = slotsOf(tx);
  if (slots[duelId]) return;
  if (Object.keys(slots).length >= MAX_UNFINISHED) {
    throw refuse.limitReached(`You have ${MAX_UNFINISHED} unfinished duels. Finish or forfeit one first.`);
  }
  setSlot(tx, duelId, reservation);
}

/** The duel that a slot is for, opened first if the slot is its creator's and nobody has done that yet. */
export async function duelOfSlot(player: View, duelId: string): Promise<Duel | undefined> {
  const challenge = challengeOf(player, duelId);
  const { view } = await player.game.aggregates.run(duelAggregate(duelId), {
    decide: (tx) => {
      if (challenge && !tx.part(duelPart) && !tx.part(detourPart))
        saveStep(tx, openDuel(duelId, challenge, timingOf(tx)));
    },
  });
  return view.part(duelPart);
}

/** The duels have the last word, so the list is right even while a slot lags behind. */
export async function unfinishedDuels(player: View): Promise<Duel[]> {
  const duels = await loadDuels(player.game, Object.keys(slotsOf(player)));
  return duels.filter((duel) => duel.status !== 'OVER' && sideOf(duel, player.id) !== undefined);
}
