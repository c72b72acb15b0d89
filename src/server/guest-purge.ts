// The rule `accounts.purgeGuests`. It is here because a feature cannot list the players, and nothing but a list
// finds those who never come back.
import { playerAggregate } from '../core/players/profile.ts';
import { sessionRules } from '../core/players/sessions.ts';
import { defineAggregate } from '../engine/aggregate-kinds.ts';
import { type Engine, engineOf } from '../engine/engine.ts';
import { evenIfFull } from '../engine/full-store.ts';
import type { AggregateKind, Task } from '../engine/game.ts';
import { defineTask, type Handler, outside } from '../engine/handlers.ts';
import { accountRules, deleteIfLockedOut } from '../features/accounts/index.ts';
import { DAY, SECOND } from '../kernel/clock.ts';
import { isUnavailable } from '../kernel/errors.ts';

/** Owns the tasks that are no player's. */
export const upkeepAggregate: AggregateKind = defineAggregate('tallgrass.upkeep');

const purge: Task<null> = defineTask('tallgrass.purgeGuests');

/** Few enough that players' commands get their turn in between. */
const AT_ONCE = 8;

function isOn({ registry, rules }: Engine): boolean {
  return registry.has(accountRules.kind, accountRules.name) && rules.of(accountRules).purgeGuests;
}

async function purgeIn(game: Engine, afterMs: number): Promise<void> {
  await evenIfFull(game).aggregates.run(upkeepAggregate('guests'), {
    decide: (tx) => tx.schedule(purge, null, afterMs),
  });
}

async function purgeNow({ store, aggregates, log }: Engine): Promise<void> {
  let guests = 0;
  const look = async (player: string): Promise<void> => {
    try {
      if ((await aggregates.run(player, { decide: deleteIfLockedOut })).outcome) guests++;
    } catch (err) {
      if (isUnavailable(err)) throw err;
      // One player on whom a feature fails must not shield all those after them.
      log.error({ err, aggregate: player }, 'Could not purge a guest');
    }
  };
  for await (const players of store.listAggregates(playerAggregate.name)) {
    while (players.length > 0) await Promise.all(players.splice(0, AT_ONCE).map(look));
  }
  if (guests > 0) log.info({ guests }, 'Purged guests who had no token left');
}

/** With the rule off it only comes round again, since other nodes may have it on. */
export const purgeGuests: Handler = outside(purge, async (game) => {
  const engine = engineOf(game);
  if (isOn(engine)) await purgeNow(engine);
  await purgeIn(engine, Math.max(SECOND, Math.min(1, game.rules.of(sessionRules).days) * DAY));
});

/** For a node that starts. */
export async function startGuestPurge(game: Engine): Promise<void> {
  if (!isOn(game)) return;
  await purgeIn(game, 0).catch((err: unknown) =>
    game.log.warn({ err }, 'Could not start purging guests. Restart this server once the store takes writes'),
  );
}
