import { type Game, playerAggregate, type Transaction } from '../../kit/index.ts';
import { classes } from '../characters/index.ts';
import { duelAggregate, duelPart, saveStep, turnLog, updateLobby } from './duel-store.ts';
import { settledDuels } from './history.ts';
import { type Duel, forfeit, sideOf } from './rules.ts';
import { timingOf } from './settings.ts';
import { duelOfSlot, slotsOf } from './slots.ts';

const BATCH = 20;

/**
 * For a deleted player who has not been erased yet: forfeits or withdraws their unfinished duels, and takes
 * their characters' names out of every duel that is still kept. It is safe to repeat.
 */
export async function leaveDuels(game: Game, playerId: string): Promise<void> {
  const player = await game.aggregates.view(playerAggregate(playerId));
  const leave = (duelId: string): Promise<unknown> =>
    game.aggregates.run(duelAggregate(duelId), { decide: (tx) => leaveDuel(tx, playerId) });
  const leaveSlot = async (duelId: string): Promise<void> => {
    // Opening a duel that was only reserved keeps a slow request from opening it afterwards.
    await duelOfSlot(player, duelId);
    await leave(duelId);
  };
  await Promise.all(Object.keys(slotsOf(player)).map(leaveSlot));

  let after: string | undefined;
  do {
    const notes = await player.range(settledDuels, { after, limit: BATCH });
    await Promise.all(notes.map(([, { duelId }]) => leave(duelId)));
    after = notes.at(-1)?.[0];
  } while (after);
}

/** In a duel's transaction. */
export async function leaveDuel(tx: Transaction, playerId: string): Promise<void> {
  const named = tx.part(duelPart);
  const side = named && sideOf(named, playerId);
  if (!named || side === undefined) return;
  const duel = await removeNames(tx, named, side);
  if (duel.status !== 'OVER') saveStep(tx, forfeit(duel, playerId, timingOf(tx)));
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
  await tx.amend(turnLog, (turn) => ({
    ...turn,
    log: turn.log.map((line, index) => rename(line, turn.subjects[index])),
  }));
  const duel = { ...before, field: { ...before.field, fighters } };
  tx.set(duelPart, duel);
  updateLobby(tx, before, duel);
  return duel;
}
