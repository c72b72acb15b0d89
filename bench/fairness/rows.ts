import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCli } from '../../test/support/process.ts';
import { inBatches } from '../players.ts';
import { addressAt, bodyOf, newPlayer, send } from './callers.ts';
import { loads, overload } from './overload.ts';
import {
  addGoal,
  botDuel,
  exportOf,
  importOf,
  largestExport,
  outcomeOf,
  record,
  rekeyed,
  step,
} from './play.ts';

const address = addressAt(999);
const aliases = (count, field) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');

/** Again and again, with no heed to `retryAfter`. Gives how often each outcome came. */
const loop =
  (attempt, clients = 1) =>
  async (ms) => {
    const endsAt = performance.now() + ms;
    const outcomes = {};
    await inBatches(clients, clients, async () => {
      do {
        const { outcome } = await attempt();
        outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      } while (performance.now() < endsAt);
    });
    return { outcomes };
  };

/** Once, and the rest of the time is left for what it has set going. */
const single = (attempt) => async (ms) => (await Promise.all([loop(attempt)(0), sleep(ms)]))[0];

async function largePlayer(port, goalName?) {
  const player = await newPlayer(port, address);
  await addGoal(player);
  assert.equal((await send(player, importOf(largestExport(goalName)))).outcome, 'ok');
  return player;
}

async function repeated(caller, body, clients?) {
  return loop(() => send(caller, body), clients);
}

async function imports(port, text) {
  const [player, body] = [await newPlayer(port, address), importOf(text)];
  return loop(() => send(player, rekeyed(body)));
}

/** What one client does. Each prepares, and gives what is to run beside the ordinary players. `serves`: some must succeed. */
export const rows = {
  imports: {
    serves: true,
    prepare: async ({ port }) => imports(port, largestExport()),
  },
  leaderboards: {
    serves: true,
    async prepare({ port }) {
      await inBatches(200, 20, async (index) => {
        const player = await newPlayer(port, addressAt(1000 + index));
        await addGoal(player);
        await record(player);
      });
      const board =
        'leaderboard(metric: POINTS_EARNED, first: 200) { rows { rank value player { id name } } }';
      return repeated({ port, address }, bodyOf(`{ ${aliases(50, board)} }`), 4);
    },
  },
  exports: {
    serves: true,
    prepare: async ({ port }) =>
      repeated(
        await largePlayer(port, '草'.repeat(64)),
        bodyOf(`{ me { ${aliases(3, 'exportGoals(format: CSV)')} } }`),
      ),
  },
  deletion: {
    serves: true,
    async prepare({ port }) {
      const player = await largePlayer(port);
      return single(() => send(player, bodyOf('mutation { deletePlayer { ... on GameError { code } } }')));
    },
  },
  backup: {
    serves: true,
    async prepare({ port, env, folder }) {
      await largePlayer(port);
      return single(async () => {
        const { code, stderr } = await runCli(['backup', join(folder, 'world.backup')], env);
        return { outcome: code === 0 ? 'ok' : stderr.trim().split('\n').at(-1) };
      });
    },
  },
  'empty-goals': {
    prepare: async ({ port }) => imports(port, exportOf(Array(5_300_000).fill({}))),
  },
  'bot-duels': {
    serves: true,
    async prepare({ port }) {
      const player = await newPlayer(port, address);
      return loop(() => outcomeOf(botDuel(player)));
    },
  },
  overload: { serves: true, prepare: ({ port }) => overload(port, loads.play) },
  'overload-of-renames': { serves: true, prepare: ({ port }) => overload(port, loads.renames) },
  malformed: {
    isLimited: true,
    prepare: ({ port }) => repeated({ port, address }, Buffer.from(`{"query":"${'x'.repeat(15_000)}`), 4),
  },
  'export-while-playing': {
    serves: true,
    async prepare({ port }) {
      const player = await largePlayer(port);
      const body = bodyOf('{ me { exportGoals(format: CSV) } }');
      return single(async () => {
        let answer: object | undefined;
        const endsAt = performance.now() + 30_000;
        void send(player, body).then((given) => {
          answer = given;
        });
        while (!answer && performance.now() < endsAt)
          await Promise.all([step(player).then(() => record(player)), sleep(200)]);
        return answer ?? { outcome: 'unfinished' };
      });
    },
  },
};
