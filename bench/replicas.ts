import { startReplica } from '../test/support/redis-replica.ts';
import { inLab } from './lab.ts';
import { inBatches, playerWith } from './players.ts';
import { during, interleave, median, ratios, repeat, spread, table, target } from './report.ts';
import { workloads } from './requests.ts';

const CLIENTS = 64;
const EACH = 16;
/** Processes of each server: V8 can leave one a fifth slower than its twin, for life. */
const COPIES = 3;

/** Both kinds of server write to the same master, which has its replica all along. */
export const replicas = ({ rounds }) =>
  inLab(async (lab) => {
    const replica = await startReplica(lab.redis);
    try {
      const servers = await inBatches(2 * COPIES, 2, (index) =>
        lab.start('Tallgrass', { REDIS_MIN_REPLICAS: String(index % 2) }),
      );
      const players = await inBatches(CLIENTS, CLIENTS, () => playerWith(lab.game, { goals: 1 }));
      const results = [];
      for (const name of ['move', 'recordEvent']) {
        const all = await interleave(servers, { rounds, slices: 2 }, async (server, warmingUp) => {
          const each = warmingUp ? 4 * EACH : EACH;
          const load = () =>
            Promise.all(players.map((player) => repeat(each, () => workloads[name](server, player))));
          return (1000 * CLIENTS * each) / (await during(() => performance.now(), load));
        });
        const [unset, waiting] = [0, 1].map((kind) => {
          const copies = all.filter((_, index) => index % 2 === kind);
          return copies[0].map((_, round) => median(copies.map((copy) => copy[round])));
        });
        results.push({ name, unset, waiting });
      }
      table(
        `Operations a second, with one replica on loopback (${CLIENTS} clients)`,
        ['', 'not waiting', 'REDIS_MIN_REPLICAS=1'],
        results.map(({ name, unset, waiting }) => [name, spread(unset), spread(waiting)]),
      );
      for (const { name, unset, waiting } of results)
        target(`${name}, throughput when waiting for a replica`, ratios(waiting, unset), '≥', 0.8);
    } finally {
      await replica.stop();
    }
  });
