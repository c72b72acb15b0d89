import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { addToPeriods, setStanding } from '../src/core/boards/standings.ts';
import { playerAggregate, profilePart } from '../src/core/players/profile.ts';
import { pointsEarned } from '../src/features/goals/world.ts';
import { randomId } from '../src/kernel/ids.ts';
import { inLab } from './lab.ts';
import { inBatches, playerWith } from './players.ts';
import { post } from './post.ts';
import { during, interleave, ratios, repeat, spread, table, target } from './report.ts';
import { step, workloads } from './requests.ts';

const THROW =
  'mutation($key: String) { throwBall(ball: MASTER, idempotencyKey: $key) { ... on WildTurnSuccess { turn { outcome } } } }';
const STREAK = `mutation($goalId: ID!, $key: String) {
  recordEvent(goalId: $goalId, idempotencyKey: $key) { ... on RecordSuccess { goal { streak { current longest } } } } }`;

const page = (query, nodesOf) => async (server, player) =>
  assert.equal(nodesOf(await post(server, player.token, { query })).nodes.length, 50);

const commands = {
  move: workloads.move,
  async 'recordEvent with its streak'(server, { token, goalId }) {
    const { recordEvent } = await post(server, token, {
      query: STREAK,
      variables: { goalId, key: randomUUID() },
    });
    assert.ok(recordEvent.goal.streak.current >= 1);
  },
  async 'throwBall, with the steps into the grass and back'(server, player) {
    await step(server, player, 'DOWN');
    const { throwBall } = await post(server, player.token, {
      query: THROW,
      variables: { key: randomUUID() },
    });
    assert.equal(throwBall.turn.outcome, 'CAPTURED');
    await step(server, player, 'UP');
  },
};

const pages = {
  'first page of catches': page(
    '{ pokedex { captured { totalCount nodes { id level species { name } } } } }',
    (data) => data.pokedex.captured,
  ),
  'first page of goals': page(
    '{ goals { totalCount nodes { id details streak { current } } } }',
    (data) => data.goals,
  ),
  'first page of records': page(
    '{ goals(first: 1) { nodes { records { totalCount nodes { id day points } } } } }',
    (data) => data.goals.nodes[0].records,
  ),
};

/** CPU of the server and of Redis together, in µs an operation, with one client. */
async function costOf(lab, server, count, work) {
  const both = async () => (await server.cpu()) + (await lab.redisCpu());
  return (await during(both, () => repeat(count, work))) / count;
}

function compare(title, head, costs, bound) {
  table(
    title,
    ['', ...head],
    Object.entries(costs).map(([name, pair]) => [name, ...pair.map(spread)]),
  );
  for (const [name, [small, large]] of Object.entries(costs)) target(name, ratios(large, small), '≤', bound);
}

export const history = ({ rounds }) =>
  inLab(async (lab) => {
    const server = await lab.start('Tallgrass');
    const veteran = await playerWith(lab.game, { catches: 10_000, goals: 1000, records: 10_000 });
    const onePage = await playerWith(lab.game, { catches: 50, goals: 50, records: 50 });
    const costs = {};
    for (const [name, send] of Object.entries({ ...pages, ...commands })) {
      const small = name in pages ? () => onePage : () => playerWith(lab.game, { goals: 1 });
      costs[name] = await interleave(
        [small, () => veteran],
        { rounds, slices: 4 },
        async (playerOf, warmingUp) => {
          const player = await playerOf();
          return costOf(lab, server, warmingUp ? 600 : 150, () => send(server, player));
        },
      );
    }
    const head = ['new player (pages: one full page)', '10,000 catches, 1,000 goals, 10,000 records'];
    compare('Server and Redis CPU by length of history, µs', head, costs, 1.25);
  });

const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);

async function rankedWorld(lab, size) {
  await inBatches(size - 1, 500, (index) =>
    lab.game.aggregates.run(playerAggregate(randomId()), {
      decide: (tx) => {
        tx.set(profilePart, { name: `Player ${index}`, timeZone: 'UTC', sandbox: false });
        setStanding(tx, pointsEarned, 2 * index + 2);
        addToPeriods(tx, pointsEarned, YESTERDAY, 2 * index + 2);
      },
    }),
  );
  // An odd score, in the middle of the even ones.
  const player = await playerWith(lab.game, { goals: 1, records: 1, points: size - 1 });
  return { lab, size, player, server: await lab.start('Tallgrass') };
}

const boardReads = {
  async 'top 50'({ server, size }) {
    const query = '{ leaderboard(metric: POINTS_EARNED, first: 50) { rows { rank value player { name } } } }';
    const { rows } = (await post(server, undefined, { query })).leaderboard;
    assert.deepEqual(rows[49], { rank: 50, value: 2 * (size - 50), player: { name: `Player ${size - 51}` } });
  },
  async "the top 50 of yesterday's"({ server, size }) {
    const query =
      '{ leaderboard(metric: POINTS_EARNED, period: DAY, previous: true) { rows { rank value player { name } } } }';
    assert.equal((await post(server, undefined, { query })).leaderboard.rows[49].value, 2 * (size - 50));
  },
  async "50 of yesterday's, around a player in the middle"({ server, size, player }) {
    const query = `{ leaderboard(metric: POINTS_EARNED, period: DAY, previous: true, around: "${player.id}") { rows { rank player { id name } } } }`;
    const { rank, player: shown } = (await post(server, undefined, { query })).leaderboard.rows[24];
    assert.deepEqual([rank, shown.id], [size / 2 + 1, player.id]);
  },
  async 'a rank'({ server, size, player }) {
    const { me } = await post(server, player.token, { query: '{ me { rank(metric: POINTS_EARNED) } }' });
    assert.equal(me.rank, size / 2 + 1);
  },
};

export const boards = ({ rounds }) =>
  inLab((small) =>
    inLab(async (large) => {
      const worlds = [await rankedWorld(small, 1000), await rankedWorld(large, 100_000)];
      const costs = {};
      for (const [name, read] of Object.entries(boardReads)) {
        costs[name] = await interleave(worlds, { rounds, slices: 4 }, (world) =>
          costOf(world.lab, world.server, 75, () => read(world)),
        );
      }
      compare(
        'Server and Redis CPU by size of the board, µs',
        ['1,000 players', '100,000 players'],
        costs,
        2,
      );
    }),
  );
