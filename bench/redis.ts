import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { inLab } from './lab.ts';
import { inBatches, playerWith } from './players.ts';
import { post } from './post.ts';
import { during, interleave, median, repeat, spread, table, target } from './report.ts';
import { workloads } from './requests.ts';

const LATENCY_MS = 10;

/** Holds each request to Redis back, and counts the times that a client speaks again after it was answered. */
async function countingProxy(port) {
  const proxy = { trips: 0 };
  const server = createServer({ noDelay: true }, (client) => {
    const redis = connect({ port, host: '127.0.0.1', noDelay: true });
    let answered = true;
    client.on('data', (chunk) => {
      if (answered) proxy.trips++;
      answered = false;
      setTimeout(() => redis.write(chunk), LATENCY_MS);
    });
    redis.on('data', (chunk) => {
      answered = true;
      client.write(chunk);
    });
    for (const [one, other] of [
      [client, redis],
      [redis, client],
    ])
      one.on('error', () => {}).on('close', () => other.destroy());
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, { url: `redis://127.0.0.1:${server.address().port}` });
}

const query = (text) => (server, player) => post(server, player.token, { query: text });
const lists = {
  '50 goals, each with a page of records': query(
    '{ goals { nodes { streak { current } records(first: 5) { nodes { id } } } } }',
  ),
  '50 catches': query('{ pokedex { captured { nodes { id species { name } } } } }'),
  'a board of 50 with names': query('{ leaderboard(metric: SPECIES_CAUGHT) { rows { player { name } } } }'),
};

export const roundTrips = () =>
  inLab(async (lab) => {
    const proxy = await countingProxy(lab.redis.port);
    const server = await lab.start('Tallgrass', { REDIS_URL: proxy.url });
    await inBatches(50, 50, () => playerWith(lab.game, { catches: 1 }));
    const player = await playerWith(lab.game, { catches: 50, goals: 50, records: 5 });
    const trips = {};
    for (const [name, send] of Object.entries({ ...workloads, ...lists })) {
      // The median leaves out the node's own polls and heartbeats.
      const counts = [];
      await repeat(21, async () =>
        counts.push(
          await during(
            () => proxy.trips,
            () => send(server, player),
          ),
        ),
      );
      trips[name] = median(counts);
    }
    table('Redis round trips, with auth and the rate limit', ['', 'trips'], Object.entries(trips));
    for (const name of ['move', 'recordEvent']) target(`round trips for ${name}`, [trips[name]], '≤', 1);
    for (const name of Object.keys(lists)) target(`round trips for ${name}`, [trips[name]], '≤', 3);
  });

export const redisCpu = ({ rounds }) =>
  inLab(async (lab) => {
    const server = await lab.start('Tallgrass');
    const players = await inBatches(64, 64, () => playerWith(lab.game, { catches: 40, goals: 1 }));
    const costs = await interleave(Object.values(workloads), { rounds, slices: 1 }, async (send) => {
      const load = () => Promise.all(players.map((player) => repeat(32, () => send(server, player))));
      return (await during(lab.redisCpu, load)) / (64 * 32);
    });
    table(
      'Redis CPU per operation, 64 clients',
      ['', 'µs'],
      Object.keys(workloads).map((name, index) => [name, spread(costs[index])]),
    );
  });
