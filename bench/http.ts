import { inLab } from './lab.ts';
import { inBatches, playerWith } from './players.ts';
import { during, interleave, ratios, repeat, spread, table, target } from './report.ts';
import { workloads } from './requests.ts';

const CLIENTS = 64;
const EACH = 8;
const SLICES = 8;

export const http = ({ rounds }) =>
  inLab(async (lab) => {
    const names = ['Tallgrass', 'Mercurius with jit', 'stock Yoga', 'Apollo Server', 'floor'];
    const servers = await Promise.all(names.map((name) => lab.start(name)));
    const players = await inBatches(CLIENTS, CLIENTS, () => playerWith(lab.game, { catches: 40, goals: 1 }));
    const costs = {};
    for (const [name, send] of Object.entries(workloads)) {
      costs[name] = await interleave(servers, { rounds, slices: SLICES }, async (server, warmingUp) => {
        const each = warmingUp ? 4 * EACH : EACH;
        const load = () => Promise.all(players.map((player) => repeat(each, () => send(server, player))));
        return (await during(server.cpu, load)) / (CLIENTS * each);
      });
    }
    table(
      `Server CPU per operation over HTTP, µs (${CLIENTS} clients, ${CLIENTS * EACH * SLICES} operations a round)`,
      ['', ...Object.keys(costs)],
      names.map((name, index) => [name, ...Object.values(costs).map((cost) => spread(cost[index]))]),
    );
    for (const [name, [ours, mercurius, yoga]] of Object.entries(costs)) {
      target(`${name}, CPU against Mercurius with jit`, ratios(ours, mercurius), '≤', 1);
      target(`${name}, operations per CPU-second against stock Yoga`, ratios(yoga, ours), '≥', 3);
    }
  });
