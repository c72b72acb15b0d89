import { defineAggregate } from '../engine/aggregate-kinds.ts';
import type { Engine } from '../engine/engine.ts';
import type { AggregateKind, Transaction } from '../engine/game.ts';
import { isUnavailable } from '../kernel/errors.ts';
import { playerAggregate } from './players/profile.ts';

/** Owns the tasks that are no player's. */
export const upkeepAggregate: AggregateKind = defineAggregate('tallgrass.upkeep');

/** Few enough that players' commands get their turn in between. */
const AT_ONCE = 8;

/** Runs a command on every player, and counts those for whom it gives true. `what` ends "Could not". */
export async function forEveryPlayer(
  { store, aggregates, log }: Engine,
  what: string,
  decide: (tx: Transaction) => Promise<unknown>,
): Promise<number> {
  let count = 0;
  const visit = async (player: string): Promise<void> => {
    try {
      if ((await aggregates.run(player, { decide })).outcome === true) count++;
    } catch (err) {
      if (isUnavailable(err)) throw err;
      // One player on whom a feature fails must not shield all those after them.
      log.error({ err, aggregate: player }, `Could not ${what}`);
    }
  };
  for await (const players of store.listAggregates(playerAggregate.name)) {
    while (players.length > 0) await Promise.all(players.splice(0, AT_ONCE).map(visit));
  }
  return count;
}
