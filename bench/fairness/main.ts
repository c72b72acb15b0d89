import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../lab.ts';
import { table, target } from '../report.ts';
import { growth } from './growth.ts';
import { ordinaryPlayers, playDuring } from './ordinary.ts';
import { withStore } from './place.ts';
import { rows } from './rows.ts';

export const rowNames = [...Object.keys(rows), 'growth'];

const MB = 2 ** 20;
const NODE_MB = 512;
/** No more than Node gives itself in a container of that size. Resident memory is judged, since nothing caps it here. */
const HEAP_CAP = `--max-old-space-size=${NODE_MB / 2}`;
const WARM_UP_MS = 1500;
const QUIET_MS = 3000;

function startAbuser() {
  const child = fork(new URL('abuser.ts', import.meta.url), { serialization: 'advanced' });
  const exited = once(child, 'exit');
  return {
    /** Resolves to its answer, or to undefined if it has failed. */
    async tell(message) {
      if (child.connected) child.send(message);
      return Promise.race([once(child, 'message').then(([answer]) => answer), exited.then(() => undefined)]);
    },
    stop: () => Promise.all([exited, child.kill('SIGKILL')]),
  };
}

const measure = (store, name, ms) =>
  withStore(store, async ({ redis, env, folder }) => {
    const node = await startServer('Tallgrass', env, [HEAP_CAP]);
    const abuser = startAbuser();
    try {
      const players = await ordinaryPlayers(node.port);
      await playDuring(players, sleep(WARM_UP_MS));
      const quiet = await playDuring(players, sleep(QUIET_MS));
      await abuser.tell({ name, place: { port: node.port, env, folder } });
      await redis?.command('SLOWLOG', 'RESET');
      const {
        result = { outcomes: { failed: 1 } },
        p99,
        errors,
      } = await playDuring(players, abuser.tell(ms));
      const slow = await redis?.command('SLOWLOG', 'GET', -1);
      const slowestMs = slow && Math.max(0, ...slow.map(([, , microseconds]) => microseconds / 1000));
      return { name, ...result, quiet: quiet.p99, p99, errors, slowestMs, peakMb: (await node.peak()) / MB };
    } finally {
      await Promise.all([abuser.stop(), node.stop()]);
    }
  });

function judge(store, { name, outcomes, load, quiet, p99, errors, slowestMs, peakMb }) {
  const judged = (what, value, comparison, bound) =>
    target(`${name} (${store}), ${what}`, [value], comparison, bound);
  judged('errors of ordinary players and health checks', errors.length, '≤', 0);
  if (errors.length > 0) console.log(`       the first: ${errors[0]}`);
  judged('their p99, ms', p99, '≤', Math.max(100, Math.round(5 * quiet)));
  judged('peak resident memory, MB', peakMb, '≤', NODE_MB);
  if (slowestMs !== undefined) judged('slowest Redis command, ms', slowestMs, '≤', 50);
  const { failed = 0, 'no answer': lost = 0, INTERNAL_SERVER_ERROR = 0, UNAVAILABLE = 0 } = outcomes;
  judged("the client's requests that broke", failed + lost + INTERNAL_SERVER_ERROR + UNAVAILABLE, '≤', 0);
  if (rows[name].serves) judged("the client's requests that were served", outcomes.ok ?? 0, '≥', 1);
  if (rows[name].isLimited)
    judged("the client's requests that were limited", outcomes.RATE_LIMITED ?? 0, '≥', 1);
  if (!load) return;
  judged(
    `load offered against a peak of ${Math.round(load.peak)} a second`,
    load.offered / load.peak,
    '≥',
    1.95,
  );
  judged('share of the peak served', load.served / load.peak, '≥', 0.8);
  judged('p99 of a refusal, ms', load.refusalMs, '≤', 250);
}

export async function fairness({ rows: chosen = rowNames, stores = ['redis', 'embedded'], rowSeconds }) {
  for (const store of stores) {
    const results = [];
    for (const name of chosen.filter((each) => each in rows))
      results.push(await measure(store, name, rowSeconds * 1000));
    table(
      `Beside 50 ordinary players (${store})`,
      [
        'one client',
        'gets',
        'quiet p99, ms',
        'p99, ms',
        'errors',
        'peak memory, MB',
        'slowest Redis command over 5 ms',
      ],
      results.map(({ name, outcomes, quiet, p99, errors, peakMb, slowestMs }) => [
        name,
        Object.entries(outcomes)
          .map(([outcome, count]) => `${count} ${outcome}`)
          .join(', '),
        ...[quiet, p99, errors.length, peakMb].map(Math.round),
        slowestMs ? Math.round(slowestMs) : '',
      ]),
    );
    for (const result of results) judge(store, result);
    if (!chosen.includes('growth')) continue;
    for (const [loop, bytes] of Object.entries(await growth(store))) {
      target(`a loop of ${loop} (${store}), MB stored in an hour`, [bytes / MB], '≤', 100);
    }
  }
}
