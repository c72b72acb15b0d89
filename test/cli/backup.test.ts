import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Env, forThisTest, temporaryFolder } from '../store/support.ts';
import { runCli, spawnServer } from '../support/process.ts';
import { programs } from '../support/programs.ts';
import { startRedis } from '../support/redis.ts';

const CREATE_GOAL = `mutation {
  createGoal(idempotencyKey: "clé", input: { kind: ETERNAL, name: "Läufe 🏃", points: 100 }) { ... on GoalSuccess { goal { id } } }
}`;
const RECORD = `mutation ($id: ID!) { recordEvent(goalId: $id, idempotencyKey: "once") { __typename } }`;
const STATE = `{ me { name score sequence rank(metric: POINTS_EARNED) } worldStats { players } }`;

async function serve(env: Env) {
  const server = await spawnServer(env);
  onTestFinished(() => server.stop());
  return async (query: string, token?: string, variables = {}) => {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const body = JSON.stringify({ query, variables });
    const { data, errors } = await (
      await fetch(`${server.url}/graphql`, { method: 'POST', headers, body })
    ).json();
    expect(errors).toBeUndefined();
    return data;
  };
}

describe.skipIf(!programs.redis)('tallgrass backup and restore', () => {
  test('a game moves from a running embedded server to Redis and back, with its sessions and receipts', async () => {
    const file = join(temporaryFolder(), 'world.backup');
    const [home, redis] = [
      { DATA_DIR: temporaryFolder() },
      { REDIS_URL: (await forThisTest(startRedis())).url },
    ];
    const ask = await serve(home);
    const { token } = (
      await ask('mutation { createPlayer(name: "Ash") { ... on SessionSuccess { token } } }')
    ).createPlayer;
    const { goal } = (await ask(CREATE_GOAL, token)).createGoal;
    await ask(RECORD, token, goal);
    const state = await ask(STATE, token);
    expect(state.me.score).toBe(100);

    for (const [from, to] of [
      [home, redis],
      [redis, { DATA_DIR: temporaryFolder() }],
    ]) {
      expect(await runCli(['backup', file], from)).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/^Saved 1 aggregate from .* to .*world\.backup\.\n$/),
        stderr: 'Saving: 1 aggregate\n',
      });
      expect(await runCli(['restore', file], to)).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/^Restored 1 aggregate from .*world\.backup to .*\n$/),
        stderr: 'Checking: 1 aggregate\nRestoring: 1 aggregate (100%)\n',
      });
      const askThere = await serve(to);
      expect((await askThere(CREATE_GOAL, token)).createGoal).toEqual({ goal });
      await askThere(RECORD, token, goal);
      expect(await askThere(STATE, token)).toEqual(state);
    }

    expect(await runCli(['restore', file, '--start-over'], redis)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /^Checking: 1 aggregate\ntallgrass: There is already a world in Redis at .*\n$/,
      ),
    });
  });
});
