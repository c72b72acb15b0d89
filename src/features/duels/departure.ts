import type { Game } from '../../engine/game.ts';
import type { Transaction } from '../../engine/transaction.ts';
import type { Collection } from '../../engine/view.ts';
import { decodeEntry, encodeEntry } from '../../realtime/log.ts';
import { classes } from '../characters/classes.ts';
import { playerAggregate } from '../players/profile.ts';
import { duelAggregate, duelPart, type StoredTurn, saveStep, turnLog, updateLobby } from './duel-store.ts';
import { settledDuels } from './history.ts';
import { informPlayers } from './news.ts';
import { type Duel, forfeit, LAST_TURN, sideOf } from './rules.ts';
import { duelOfSeat, seatsOf } from './seats.ts';
import { timingAt } from './settings.ts';

const BATCH = 20;

/**
 * For a deleted player who has not been erased yet: forfeits or withdraws their unfinished duels, and takes
 * their characters' names out of every duel that is still kept. It is safe to repeat.
 */
export async function leaveDuels(game: Game, playerId: string): Promise<void> {
  const player = await game.aggregates.view(playerAggregate(playerId));
  const leaveSeat = async (duelId: string): Promise<void> => {
    // Opening a duel that was only reserved keeps a slow request from opening it afterwards.
    await duelOfSeat(game, player, duelId);
    const duel = await leaveDuel(game, duelId, playerId);
    if (duel) await informPlayers(game, duel, playerId);
  };
  await Promise.all(Object.keys(seatsOf(player)).map(leaveSeat));

  let after: string | undefined;
  do {
    const notes = await player.range(settledDuels, { after, limit: BATCH });
    await Promise.all(notes.map(([, { duelId }]) => leaveDuel(game, duelId, playerId)));
    after = notes.at(-1)?.[0];
  } while (after);
}

export async function leaveDuel(game: Game, duelId: string, playerId: string): Promise<Duel | undefined> {
  const { view } = await game.aggregates.run(duelAggregate(duelId), {
    decide: async (tx) => {
      const named = tx.part(duelPart);
      const side = named && sideOf(named, playerId);
      if (!named || side === undefined) return;
      const duel = await removeNames(tx, named, side);
      if (duel.status !== 'OVER') saveStep(game, tx, forfeit(duel, playerId, timingAt(game, tx.now)));
    },
  });
  return view.part(duelPart);
}

/** People name characters after themselves, so those names would give a deleted player away. */
async function removeNames(tx: Transaction, before: Duel, side: number): Promise<Duel> {
  const old = before.field.fighters;
  const fighters = old.map((fighter) =>
    fighter.side === side ? { ...fighter, name: `Nameless ${classes[fighter.class].title}` } : fighter,
  );
  if (fighters.every(({ name }, index) => name === old[index]?.name)) return before;

  const rename = (line: string, subject = -1): string =>
    (fighters[subject]?.name ?? '') + line.slice(old[subject]?.name.length ?? 0);
  // Each entry keeps its stamps, so feeds that are under way go on.
  const entries: Collection<unknown> = { name: turnLog.name };
  for (const [key, stored] of await tx.range(entries, { limit: LAST_TURN })) {
    const entry = decodeEntry<StoredTurn>([key, JSON.stringify(stored)]);
    const log = entry.value.log.map((line, index) => rename(line, entry.value.subjects[index]));
    tx.put(entries, key, JSON.parse(encodeEntry({ ...entry, value: { ...entry.value, log } }).value));
  }
  const duel = { ...before, field: { ...before.field, fighters } };
  tx.set(duelPart, duel);
  updateLobby(tx, before, duel);
  return duel;
}
