import { inLab } from './lab.ts';
import { inBatches, playerWith } from './players.ts';
import { during, interleave, median, progress, ratios, repeat, spread, table, target } from './report.ts';
import { workloads } from './requests.ts';

const CLIENTS = 64;
const EACH = 16;
const SLICES = 2;
/** Processes of each server: V8 can leave one a fifth slower than its twin, for life. */
const COPIES = 3;

/** For each workload, each server's CPU round by round. */
const measure = (names, rounds) =>
  inLab(async (lab) => {
    const servers = await inBatches(names.length * COPIES, 2, (index) =>
      lab.start(names[index % names.length]),
    );
    const players = await inBatches(CLIENTS, CLIENTS, () => playerWith(lab.game, { catches: 40, goals: 1 }));
    const costs = {};
    for (const [name, send] of Object.entries(workloads)) {
      progress(name);
      const all = await interleave(servers, { rounds, slices: SLICES }, async (server, warmingUp) => {
        const each = warmingUp ? 6 * EACH : EACH;
        const load = () => Promise.all(players.map((player) => repeat(each, () => send(server, player))));
        return (await during(server.cpu, load)) / (CLIENTS * each);
      });
      costs[name] = names.map((_, kind) => {
        const copies = all.filter((_, index) => index % names.length === kind);
        return copies[0].map((_, round) => median(copies.map((copy) => copy[round])));
      });
    }
    table(
      `Server CPU per operation over HTTP, µs (${CLIENTS} clients, ${CLIENTS * EACH * SLICES * COPIES} operations a round)`,
      ['', ...Object.keys(costs)],
      names.map((name, index) => [name, ...Object.values(costs).map((cost) => spread(cost[index]))]),
    );
    return Object.entries(costs);
  });

export async function http({ rounds }) {
  for (const [name, [ours, mercurius, floor]] of await measure(
    ['Tallgrass', 'Mercurius with jit', 'floor'],
    rounds,
  )) {
    console.log(`${name}, the floor against Mercurius with jit: ${spread(ratios(floor, mercurius))}`);
    target(`${name}, CPU against Mercurius with jit`, ratios(ours, mercurius), '≤', 0.9);
  }
}

export async function yoga({ rounds }) {
  const names = [
    'Tallgrass',
    'stock Yoga',
    'Tallgrass with an empty plugin',
    'stock Yoga with jit',
    'Apollo Server',
  ];
  for (const [name, [ours, stock, plugged, withJit]] of await measure(names, rounds)) {
    target(`${name}, operations per CPU-second against stock Yoga`, ratios(stock, ours), '≥', 3);
    target(`${name}, CPU with a plugin against stock Yoga with jit`, ratios(plugged, withJit), '≤', 1);
  }
}
