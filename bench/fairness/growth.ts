import assert from 'node:assert/strict';
import { open } from 'lmdb';
import { HOUR } from '../../src/kernel/clock.ts';
import { startServer } from '../../src/server/server.ts';
import { readSettings } from '../../src/server/settings.ts';
import { addressAt, newPlayer, send } from './callers.ts';
import { withStore } from './place.ts';
import { botDuel, importOf, largestExport, outcomeOf } from './play.ts';

const MOST_IMPORTS = 16;
const SUSTAINED_IMPORTS = 2;
const DUEL_WAITS = 100;
/** Time enough for a slow machine to spend the tenth of the budget that imports leave. */
const LONGEST_DUELS_MS = 240_000;
/** So that only the budget for storage refuses. The limits on requests could only lower the figures. */
const OUT_OF_REACH = { LIMIT_REQUESTS_PER_PLAYER: '1000000000', LIMIT_REQUESTS_PER_ADDRESS: '1000000000' };

/** Redis times a budget by its key's life, which no setting moves. */
const AGE_BUDGETS = `for _, key in ipairs(redis.call('KEYS', '*stored*')) do
  local left = redis.call('PTTL', key)
  if left > 0 then redis.call('PEXPIRE', key, left - ARGV[1]) end
end`;

async function storedBytes({ redis, env }) {
  if (redis) return Number(/^used_memory:(\d+)/m.exec(String(await redis.command('INFO', 'memory')))[1]);
  // Not the size of the file, which hides growth while it has free pages.
  const lmdb = open({ path: env.DATA_DIR, noSubdir: false, overlappingSync: false });
  const { pageSize, treeBranchPageCount, treeLeafPageCount, overflowPages } = lmdb.getStats();
  await lmdb.close();
  return pageSize * (treeBranchPageCount + treeLeafPageCount + overflowPages);
}

/**
 * What the loops of one address add to the store in an hour, in bytes, once the burst is spent. At each refusal the
 * clocks skip the wait that it names. The rate runs from the end of the first wait to the end of the last, when the
 * budget is equally empty. A loop that is never made to wait twice is measured from its start, in real time.
 */
export const growth = (store) =>
  withStore(store, async (place) => {
    let aheadMs = 0;
    // A node and the embedded store time budgets by the process's own clocks.
    const realNow = Date.now;
    Date.now = () => realNow() + aheadMs;
    const sinceStart = performance.now.bind(performance);
    performance.now = () => sinceStart() + aheadMs;
    const settings = readSettings({ ...place.env, ...OUT_OF_REACH, PORT: '0' });
    if (place.redis) settings.store.aheadMs = () => aheadMs;
    const node = await startServer(settings);
    const newcomer = () => newPlayer(Number(new URL(node.url).port), addressAt(999));
    const mark = async () => ({ at: Date.now(), bytes: await storedBytes(place) });

    async function sustained(attempt, goesOn) {
      const start = await mark();
      const waits = [];
      for (let served = 0, wasServed = true; goesOn(served, waits.length); ) {
        const { outcome, retryAfter } = await attempt();
        assert.ok(outcome === 'ok' || retryAfter > 0, `The loop met ${outcome}.`);
        aheadMs += retryAfter * 1000;
        if (retryAfter > 0) await place.redis?.command('EVAL', AGE_BUDGETS, 0, retryAfter * 1000);
        if (outcome === 'ok') served++;
        else waits[wasServed ? waits.length : waits.length - 1] = await mark();
        wasServed = outcome === 'ok';
      }
      const [first, last] = waits.length > 1 ? [waits[0], waits.at(-1)] : [start, await mark()];
      return ((last.bytes - first.bytes) / (last.at - first.at)) * HOUR;
    }

    try {
      const body = importOf(largestExport());
      // A new player each time, so that it is the address's budget that runs out.
      const imports = await sustained(
        async () => send(await newcomer(), body),
        (served, waits) => waits <= SUSTAINED_IMPORTS && served < MOST_IMPORTS,
      );
      // It takes what the last wait has refilled.
      await send(await newcomer(), body);
      const players = await Promise.all(Array.from({ length: 10 }, newcomer));
      const endsAt = realNow() + LONGEST_DUELS_MS;
      let count = 0;
      const duels = await sustained(
        () => outcomeOf(botDuel(players[count++ % players.length])),
        (_, waits) => waits <= DUEL_WAITS && realNow() < endsAt,
      );
      return { imports, 'bot duels': duels };
    } finally {
      await node.close();
      performance.now = sinceStart;
      Date.now = realNow;
    }
  });
