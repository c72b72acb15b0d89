import assert from 'node:assert/strict';
import { inLab } from './lab.ts';
import { inBatches, playerWith } from './players.ts';
import { post } from './post.ts';
import { during, interleave, median, progress, ratios, repeat, spread, table, target } from './report.ts';
import { boardgameWalker, colyseusWalker, tallgrassWalker } from './walkers.ts';

/** How many clients, and how many moves each makes in a slice: an even number, so as to end where it began. */
const CROWDS = [
  [1, 400],
  [64, 40],
  [1000, 10],
];
/** Processes of each server: V8 can leave one a fifth slower than its twin, for life. */
const COPIES = 3;

const WALKERS = { Tallgrass: tallgrassWalker, 'boardgame.io': boardgameWalker, Colyseus: colyseusWalker };
const FIGURES = {
  cpu: 'CPU, µs',
  redis: 'of it Redis',
  rate: 'moves a second',
  p50: 'p50, ms',
  p99: 'p99, ms',
};

const clock = () => performance.now();

/** Each client makes its next move as soon as the last is acknowledged. */
async function walk(lab, { servers, walkers }, each) {
  await Promise.all(walkers.map((walker) => walker.rest?.()));
  const latencies: number[] = [];
  const move = async (walker, count) => {
    const [x, sentAt] = [(count + 1) % 2, clock()];
    assert.equal((await walker.step(x ? 'RIGHT' : 'LEFT', count)).x, x);
    latencies.push(clock() - sentAt);
  };
  const meter = async () => {
    const redis = !['boardgame.io', 'Colyseus'].includes(servers[0].name) ? await lab.redisCpu() : 0;
    const cpus = await Promise.all(servers.map((server) => server.cpu()));
    return { redis, cpu: cpus.reduce((sum, cpu) => sum + cpu, redis) };
  };
  const before = await meter();
  const ms = await during(clock, () => Promise.all(walkers.map((one) => repeat(each, (n) => move(one, n)))));
  const after = await meter();
  const { length } = latencies.sort((a, b) => a - b);
  return {
    cpu: (after.cpu - before.cpu) / length,
    redis: (after.redis - before.redis) / length,
    rate: (1000 * length) / ms,
    p50: latencies[length >> 1],
    p99: latencies[Math.floor(0.99 * length)],
  };
}

/** For each name, each figure round by round: the median of that name's stages. */
async function compare(lab, stages, rounds, each) {
  const all = await interleave(stages, { rounds, slices: 1 }, (stage, warmingUp) =>
    walk(lab, stage, warmingUp ? Math.max(each, 2 * Math.ceil(5000 / stage.walkers.length)) : each),
  );
  for (const walker of stages.flatMap(({ walkers }) => walkers)) walker.close();
  const figuresOf = (name) => {
    const copies = all.filter((_, index) => stages[index].name === name);
    const series = (figure) => copies[0].map((_, round) => median(copies.map((copy) => copy[round][figure])));
    return Object.fromEntries(Object.keys(FIGURES).map((figure) => [figure, series(figure)]));
  };
  return Object.fromEntries(stages.map(({ name }) => [name, figuresOf(name)]));
}

function report(title, results) {
  const rows = Object.entries(results).map(([name, figures]) => [
    name,
    ...Object.values(figures).map(spread),
  ]);
  table(title, ['', ...Object.values(FIGURES)], rows);
}

export async function moves({ rounds, headline }) {
  for (const [clients, each] of headline ? [CROWDS[1]] : CROWDS) {
    progress(`${clients} at a time`);
    const results = await inLab(async (lab) => {
      const names = Object.keys(WALKERS);
      const stages = await inBatches(names.length * COPIES, 2, async (index) => {
        const name = names[index % names.length];
        const server = await lab.start(name);
        const connect = async () =>
          WALKERS[name](server, name === 'Tallgrass' && (await playerWith(lab.game)));
        return { name, servers: [server], walkers: await inBatches(clients, 50, connect) };
      });
      return compare(lab, stages, rounds, each);
    });
    report(`An acknowledged move over WebSocket, ${clients} at a time`, results);
    if (clients !== 64) continue;
    const ratio = ratios(results.Tallgrass.cpu, results['boardgame.io'].cpu);
    target('CPU for a keyed move, with Redis, against boardgame.io in memory', ratio, '≤', 0.9);
  }
}

async function toAndFro(servers, player, index) {
  const all = await Promise.all(servers.map((server) => tallgrassWalker(server, player)));
  return {
    step: (direction, count) => all[(index + count) % all.length].step(direction),
    close: () => all.map(({ close }) => close()),
  };
}

const CREATE = 'mutation { createPlayer(name: "Bench player") { ... on SessionSuccess { token } } }';

/** Each build has a world of its own on one Redis. It needs the git history. */
export const release = ({ rounds }) =>
  inLab(async (lab) => {
    const [clients, each] = CROWDS[1];
    const stages = [];
    for (const [index, build] of [
      'Tallgrass',
      'the first release',
      'Tallgrass',
      'the first release',
    ].entries()) {
      const env = { REDIS_PREFIX: `build${index}:` };
      const pair = [await lab.start(build, env), await lab.start(build, env)];
      for (const [way, servers] of Object.entries({ 'one node': [pair[0]], 'to and fro': pair })) {
        const walkers = await inBatches(clients, 50, async (n) =>
          toAndFro(servers, (await post(pair[0], undefined, { query: CREATE })).createPlayer, n),
        );
        stages.push({ name: `${build}, ${way}`, servers: pair, walkers });
      }
    }
    const results = await compare(lab, stages, rounds, each);
    report(`Moves over WebSocket, ${clients} at a time`, results);
    for (const way of ['one node', 'to and fro']) {
      const ratio = ratios(results[`Tallgrass, ${way}`].cpu, results[`the first release, ${way}`].cpu);
      target(`CPU against the first release, ${way}`, ratio, '≤', 1);
    }
  });

export const nodes = ({ rounds }) =>
  inLab(async (lab) => {
    const [clients, each] = CROWDS[1];
    const [one, other] = [await lab.start('Tallgrass'), await lab.start('Tallgrass')];
    const ways = {
      'one node': (player) => tallgrassWalker(one, player),
      'two nodes, half the players on each': (player, index) =>
        tallgrassWalker(index % 2 ? one : other, player),
      'two nodes, each player going to and fro': (player, index) => toAndFro([one, other], player, index),
    };
    const stages = await inBatches(Object.keys(ways).length, 1, async (index) => {
      const [name, connect] = Object.entries(ways)[index];
      const walkers = await inBatches(clients, 50, async (n) => connect(await playerWith(lab.game), n));
      return { name, servers: [one, other], walkers };
    });
    const results = await compare(lab, stages, rounds, 2 * each);
    report(`Moves over WebSocket on one Redis, ${clients} at a time`, results);
    const [single, double] = Object.values(results);
    console.log(`Throughput of two nodes against one: ${spread(ratios(double.rate, single.rate))}`);
  });
