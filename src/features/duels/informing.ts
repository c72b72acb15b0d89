import { emit, setStanding, type Transaction } from '../../kit/index.ts';
import { loadDuels } from './duel-store.ts';
import {
  DuelCreated,
  DuelEnded,
  DuelOffered,
  DuelStarted,
  DuelTurnStarted,
  TacticalDuelOffered,
} from './events.ts';
import { activeFighter, otherSide, type SideIndex } from './field.ts';
import { invitations, isNoted, isSettled, noteInvitation, noteSettled } from './history.ts';
import { ratingOf, ratingPart } from './rating.ts';
import { rulesOf } from './rule-sets.ts';
import { type Duel, hasBegun, ratingChangeOf, sideOf } from './rules.ts';
import { isReserved, MAX_UNFINISHED, setSlot, slotLeadingTo, slotsOf } from './slots.ts';
import { duelRating } from './world.ts';

// Brings a player up to date with a duel. Any state of the duel may be passed, in any order and any number
// of times: what they have heard already changes nothing.

/** In a player's transaction. At the end, the rating moves and the slot is freed in this one commit. */
export async function inform(tx: Transaction, duel: Duel): Promise<void> {
  const side = sideOf(duel, tx.id);
  if (side === undefined) return invite(tx, duel);

  // A slow join can land after its reservation has lapsed, so a missing slot does not prove that it is settled.
  const searchId = slotsOf(tx)[duel.id] ? undefined : await slotLeadingTo(tx, duel.id);
  const slot = slotsOf(tx)[searchId ?? duel.id];
  if (searchId) setSlot(tx, searchId, undefined);
  const { heard, idempotencyKey: key } = slot ?? {};
  if (heard === undefined && (await isSettled(tx, duel, slot !== undefined))) return;
  // An end always counts: after a failover, it can have a lower number than a turn that was heard and lost.
  if (heard !== undefined && heard >= duel.turnCount && duel.status !== 'OVER') return;

  const opponentId = hasBegun(duel) ? (duel.sides[otherSide(side)]?.playerId ?? null) : duel.inviteeId;
  const facts = { duelId: duel.id, opponentId };

  if (heard === undefined && side === 0) emit(tx, DuelCreated, 'You created a duel.', facts, key);
  if (!heard && hasBegun(duel)) emit(tx, DuelStarted, 'Your duel begins!', { ...facts, side }, key);
  const { endReason, winningSide, deadline } = duel;
  if (endReason !== null) {
    const ratingChange = await settle(tx, duel, side);
    const ending = { ...facts, side, winningSide, endReason, ratingChange, duelRating: ratingOf(tx) };
    return emit(tx, DuelEnded, endMessage(duel, side), ending, key);
  }
  setSlot(tx, duel.id, { heard: duel.turnCount });
  if (hasBegun(duel) && duel.field.toAct === side && deadline !== null) {
    const { id: fighterId, name } = activeFighter(duel.field);
    const turn = { ...facts, turnNumber: duel.turnCount + 1, fighterId, deadline };
    emit(tx, DuelTurnStarted, `Your turn: ${name} is up.`, turn, key);
  }
}

/** Before a player is told that they have no slot left, frees any whose duel has ended or was lost in a failover. */
export async function makeRoom(tx: Transaction): Promise<void> {
  const slots = Object.entries(slotsOf(tx));
  if (slots.length < MAX_UNFINISHED) return;
  const confirmed = slots.filter(([, slot]) => !isReserved(slot)).map(([duelId]) => duelId);
  const duels = await loadDuels(tx.game, confirmed);
  for (const duelId of confirmed) {
    const duel = duels.find(({ id }) => id === duelId);
    if (duel && sideOf(duel, tx.id) !== undefined) await inform(tx, duel);
    else setSlot(tx, duelId, undefined);
  }
}

async function settle(tx: Transaction, duel: Duel, side: SideIndex): Promise<number | null> {
  await noteSettled(tx, duel);
  setSlot(tx, duel.id, undefined);
  const change = ratingChangeOf(duel, side);
  if (change !== null) {
    tx.set(ratingPart, ratingOf(tx) + change);
    setStanding(tx, duelRating, ratingOf(tx));
  }
  return change;
}

async function invite(tx: Transaction, duel: Duel): Promise<void> {
  const { id: duelId, status, inviteeId, deadline, sides } = duel;
  if (status !== 'WAITING' || inviteeId !== tx.id || deadline === null) return;
  if (await isNoted(tx, invitations[rulesOf(duel)], duel)) return;
  await noteInvitation(tx, duel, deadline);
  emit(tx, rulesOf(duel) === 'CLASSIC' ? DuelOffered : TacticalDuelOffered, 'You are challenged to a duel!', {
    duelId,
    opponentId: sides[0]?.playerId ?? null,
    deadline,
  });
}

function endMessage(duel: Duel, side: SideIndex): string {
  if (duel.endReason === 'LAPSED') return 'Nobody joined your duel in time.';
  if (duel.isDeclined) return 'Your invitation was declined.';
  if (duel.endReason === 'WITHDRAWN') return 'You withdrew your duel.';
  if (duel.winningSide === null) return 'Your duel is a draw.';
  return duel.winningSide === side ? 'You won your duel!' : 'You lost your duel.';
}
