// The rule `accounts.purgeGuests`. It is here because a feature cannot list the players, and nothing but a list
// finds those who never come back.
import { sessionRules } from '../core/players/sessions.ts';
import { forEveryPlayer, upkeepAggregate } from '../core/upkeep.ts';
import { type Engine, engineOf } from '../engine/engine.ts';
import { evenIfFull } from '../engine/full-store.ts';
import type { Task } from '../engine/game.ts';
import { defineTask, type Handler, outside } from '../engine/handlers.ts';
import { accountRules, deleteIfLockedOut } from '../features/accounts/index.ts';
import { DAY, SECOND } from '../kernel/clock.ts';

const purge: Task<null> = defineTask('tallgrass.purgeGuests');

function isOn({ registry, rules }: Engine): boolean {
  return registry.has(accountRules.kind, accountRules.name) && rules.of(accountRules).purgeGuests;
}

async function purgeIn(game: Engine, afterMs: number): Promise<void> {
  await evenIfFull(game).aggregates.run(upkeepAggregate('guests'), {
    decide: (tx) => tx.schedule(purge, null, afterMs),
  });
}

async function purgeNow(game: Engine): Promise<void> {
  const guests = await forEveryPlayer(game, 'purge a guest', deleteIfLockedOut);
  if (guests > 0) game.log.info({ guests }, 'Purged guests who had no token left');
}

/** With the rule off it only comes round again, since other nodes may have it on. */
export const purgeGuests: Handler = outside(purge, async (game) => {
  const engine = engineOf(game);
  if (isOn(engine)) await purgeNow(engine);
  await purgeIn(engine, Math.max(SECOND, Math.min(1, game.rules.of(sessionRules).days) * DAY));
});

/** For a node that starts. */
export async function startGuestPurge(game: Engine): Promise<void> {
  if (isOn(game)) await purgeIn(game, 0);
}
