import { setTimeout as sleep } from 'node:timers/promises';
import { DAY } from '../src/kernel/clock.ts';
import { inLab } from './lab.ts';
import { inBatches, playerWith } from './players.ts';
import { table, target } from './report.ts';

/** A node packs a player within this time of their last move. */
const REST_MS = 22_000;

const KINDS = {
  new: [2000, {}],
  'light: 20 catches, 5 goals, 50 records': [200, { catches: 20, goals: 5, records: 50 }],
  'heavy: 300 catches, 20 goals, 1,000 records': [20, { catches: 300, goals: 20, records: 1000 }],
};

/** In kB each. All play at once, so that none has rested when the first figure is taken. */
const measure = ([count, history]) =>
  inLab(async (lab) => {
    // What any world has, such as scripts and clients, is not the players'.
    await playerWith(lab.game, { catches: 20, goals: 1, records: 50 });
    const logBytes = async () => {
      const keys = await lab.redis.command('KEYS', '*:tallgrass.world:events');
      const sizes = await Promise.all(
        keys.map((key) => lab.redis.command('MEMORY', 'USAGE', key, 'SAMPLES', 0)),
      );
      return sizes.reduce((sum, size) => sum + size, 0);
    };
    const [before, logBefore] = [await lab.redisBytes(), await logBytes()];
    const each = async () => ((await lab.redisBytes()) - before) / count / 1000;
    const rested = () => sleep(REST_MS).then(each);
    await inBatches(count, 200, () => playerWith(lab.game, history));
    const [playing, played] = [await each(), await rested()];
    // These keys expire by Redis's own clock.
    await lab.redis.command('DEL', ...(await lab.redis.command('KEYS', '*}r:*')));
    const [nextDay, inLog] = [await each(), ((await logBytes()) - logBefore) / count / 1000];
    await lab.advance(8 * DAY);
    const last = await rested();
    return [playing, played, nextDay, inLog, last];
  });

export async function memory() {
  const sizes = await Promise.all(Object.values(KINDS).map(measure));
  table(
    'Redis memory per player, kB',
    ['', 'at the last move', '20 s later', 'receipts expired', "of it, the world's log", 'battles too'],
    Object.keys(KINDS).map((name, index) => [name, ...sizes[index].map((size) => size.toFixed(1))]),
  );
  const [, light, heavy] = sizes;
  target('kB for a light player who has just played', [light[1]], '≤', 100);
  target('kB for a light player, once receipts and battles have expired', [light[4]], '≤', 45);
  target('kB for a heavy player, once receipts have expired', [heavy[2]], '≤', 350);
}
