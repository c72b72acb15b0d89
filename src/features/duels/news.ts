import type { Game } from '../../engine/game.ts';
import type { Transaction } from '../../engine/transaction.ts';
import type { Part, View } from '../../engine/view.ts';
import { type EventKind, emit, playerEvents } from '../players/events.ts';
import { playerAggregate, profilePart } from '../players/profile.ts';
import { setStanding } from '../rankings/tracking.ts';
import { activeFighter, otherSide, type SideIndex } from './combat.ts';
import { loadDuels } from './duel-store.ts';
import { STARTING_RATING } from './elo.ts';
import {
  DuelCreated,
  DuelEnded,
  type DuelFacts,
  DuelOffered,
  DuelStarted,
  DuelTurnStarted,
} from './events.ts';
import { invitations, isNoted, noteInvitation, noteSettled, settledDuels } from './history.ts';
import { type Duel, hasBegun, ratingChangeOf, sideOf } from './rules.ts';
import { isReserved, MAX_UNFINISHED, seatsOf, setSeat } from './seats.ts';

// Brings players up to date with a duel. Any state of the duel may be passed, in any order and any number
// of times: what a player has heard already changes nothing.

const ratingPart: Part<number> = { name: 'duelRating' };

export function ratingOf(player: View): number {
  return player.part(ratingPart) ?? STARTING_RATING;
}

export function isGone(player: View): boolean {
  const profile = player.part(profilePart);
  return !profile || profile.deleted === true;
}

/** Informs both duelists, or the creator and the invitee. Returns those of them who have been deleted. */
export async function informPlayers(game: Game, duel: Duel, except?: string): Promise<string[]> {
  const invitee = duel.status === 'WAITING' ? duel.inviteeId : null;
  const playerIds = [...duel.sides.map((side) => side.playerId), invitee].filter((id) => id !== null);
  const gone = await Promise.all(
    playerIds.map(async (id) => {
      if (id === except) return [];
      const { view } = await game.aggregates.run(playerAggregate(id), {
        decide: (tx) => inform(game, tx, duel),
      });
      return isGone(view) ? [id] : [];
    }),
  );
  return gone.flat();
}

/** In a player's transaction. At the end, the rating moves and the seat is freed in this one commit. */
export async function inform(game: Game, tx: Transaction, duel: Duel): Promise<void> {
  if (isGone(tx)) return;
  const side = sideOf(duel, tx.id);
  if (side === undefined) return invite(tx, duel);

  // A slow join can land after its reservation has lapsed, so a missing seat does not prove that it is settled.
  const { heard, idempotencyKey = tx.idempotencyKey } = seatsOf(tx)[duel.id] ?? {};
  if (heard === undefined && (await isNoted(tx, settledDuels, duel))) return;
  // An end always counts: after a failover, it can have a lower number than a turn that was heard and lost.
  if (heard !== undefined && heard >= duel.turnCount && duel.status !== 'OVER') return;

  const opponentId = hasBegun(duel) ? (duel.sides[otherSide(side)]?.playerId ?? null) : duel.inviteeId;
  const tell = <Facts extends object>(
    kind: EventKind<DuelFacts & Facts>,
    message: string,
    facts: Facts,
  ): void => {
    const event = {
      ...facts,
      duelId: duel.id,
      opponentId,
      type: kind.name,
      at: tx.now,
      message,
      idempotencyKey,
    };
    tx.append(playerEvents, (sequence) => ({ ...event, sequence }));
  };

  if (heard === undefined && side === 0) tell(DuelCreated, 'You created a duel.', {});
  if (!heard && hasBegun(duel)) tell(DuelStarted, 'Your duel begins!', { side });
  const { endReason, winningSide, deadline } = duel;
  if (endReason !== null) {
    const ratingChange = await settle(game, tx, duel, side);
    const facts = { side, winningSide, endReason, ratingChange, duelRating: ratingOf(tx) };
    return tell(DuelEnded, endMessage(duel, side), facts);
  }
  setSeat(tx, duel.id, { heard: duel.turnCount });
  if (hasBegun(duel) && duel.field.toAct === side && deadline !== null) {
    const { id: fighterId, name } = activeFighter(duel.field);
    tell(DuelTurnStarted, `Your turn: ${name} is up.`, {
      turnNumber: duel.turnCount + 1,
      fighterId,
      deadline,
    });
  }
}

/** Before a player is told that they have no seat left, frees any whose duel has ended or was lost in a failover. */
export async function makeRoom(game: Game, tx: Transaction): Promise<void> {
  const seats = Object.entries(seatsOf(tx));
  if (seats.length < MAX_UNFINISHED) return;
  const confirmed = seats.filter(([, seat]) => !isReserved(seat)).map(([duelId]) => duelId);
  const duels = await loadDuels(game, confirmed);
  for (const duelId of confirmed) {
    const duel = duels.find(({ id }) => id === duelId);
    if (duel && sideOf(duel, tx.id) !== undefined) await inform(game, tx, duel);
    else setSeat(tx, duelId, undefined);
  }
}

async function settle(game: Game, tx: Transaction, duel: Duel, side: SideIndex): Promise<number | null> {
  await noteSettled(game, tx, duel);
  setSeat(tx, duel.id, undefined);
  const change = ratingChangeOf(duel, side);
  if (change !== null) {
    tx.set(ratingPart, ratingOf(tx) + change);
    setStanding(tx, 'DUEL_RATING', ratingOf(tx));
  }
  return change;
}

async function invite(tx: Transaction, duel: Duel): Promise<void> {
  const { id: duelId, status, inviteeId, deadline, sides } = duel;
  if (status !== 'WAITING' || inviteeId !== tx.id || deadline === null) return;
  if (await isNoted(tx, invitations, duel)) return;
  await noteInvitation(tx, duel, deadline);
  emit(tx, DuelOffered, 'You are challenged to a duel!', {
    duelId,
    opponentId: sides[0]?.playerId ?? null,
    deadline,
  });
}

function endMessage(duel: Duel, side: SideIndex): string {
  if (duel.endReason === 'LAPSED') return 'Nobody joined your duel in time.';
  if (duel.endReason === 'WITHDRAWN') return 'You withdrew your duel.';
  if (duel.winningSide === null) return 'Your duel is a draw.';
  return duel.winningSide === side ? 'You won your duel!' : 'You lost your duel.';
}
