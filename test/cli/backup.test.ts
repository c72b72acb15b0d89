import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Env, forThisTest, open, part, temporaryFolder, write } from '../store/support.ts';
import { bin, runCli, spawnServer } from '../support/process.ts';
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

describe('with - for the file', () => {
  /** Far more than a pipe holds, even compressed. */
  async function bigWorld() {
    const env = { DATA_DIR: temporaryFolder() };
    await write(await open(env), 'example', [part('noise', randomBytes(2 ** 21).toString('base64'))]);
    return env;
  }

  function start(args: string[], env: Env, cwd = temporaryFolder()) {
    const child = spawn(process.execPath, [bin, ...args], { env, cwd });
    onTestFinished(() => void child.kill('SIGKILL'));
    const ended = Promise.all([once(child, 'exit'), child.stderr.toArray()]).then(([[code], stderr]) => ({
      code,
      stderr: stderr.join(''),
    }));
    return { child, ended };
  }

  async function backupOf(env: Env, flags: string[] = [], cwd?: string) {
    const { child, ended } = start(['backup', '-', ...flags], env, cwd);
    return { bytes: Buffer.concat(await child.stdout.toArray()), ...(await ended) };
  }

  const afterHeader = (bytes: Buffer) => gunzipSync(bytes).toString().replace(/^.*\n/, '');

  test('a world goes through standard output and input whole, and no file is left', async () => {
    const [cwd, config] = [temporaryFolder(), join(temporaryFolder(), 'chatty.mjs')];
    writeFileSync(config, 'console.log("Hello"); export default {};');
    const { bytes, ...saved } = await backupOf(await bigWorld(), ['--config', config], cwd);
    expect(saved).toEqual({
      code: 0,
      stderr: expect.stringMatching(/^Hello\n.*Saved 1 aggregate from .* to standard output\.\n$/s),
    });

    const target = { DATA_DIR: temporaryFolder(), TMPDIR: cwd };
    const { child, ended } = start(['restore', '-'], target, cwd);
    child.stdin.end(bytes);
    expect((await child.stdout.toArray()).join('')).toMatch(/^Restored 1 aggregate from standard input to /);
    expect((await ended).code).toBe(0);
    expect(readdirSync(cwd)).toEqual([]);
    expect(afterHeader((await backupOf(target)).bytes) === afterHeader(bytes)).toBe(true);
  });

  test('input that lacks its last byte is refused before anything is written', async () => {
    const { bytes } = await backupOf(await bigWorld());
    const DATA_DIR = join(temporaryFolder(), 'data');
    const { child, ended } = start(['restore', '-'], { DATA_DIR });
    child.stdin.end(bytes.subarray(0, -1));
    expect(await ended).toEqual({ code: 1, stderr: expect.stringContaining('Standard input is damaged') });
    expect(existsSync(DATA_DIR)).toBe(false);
  });

  test('a restore that is killed while it reads leaves no copy', async () => {
    const TMPDIR = temporaryFolder();
    const { child, ended } = start(['restore', '-'], { DATA_DIR: temporaryFolder(), TMPDIR });
    await new Promise((taken) => child.stdin.write(randomBytes(2 ** 22), taken));
    child.kill('SIGKILL');
    await ended;
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test.each([
    ['its reader goes away', (child) => child.stdout.destroy(), 'EPIPE|ECONNRESET'],
    ['it is stopped while its reader stalls', (child) => child.kill('SIGTERM'), 'interrupted'],
  ])('a backup fails if %s', async (_, disturb, reason) => {
    const { child, ended } = start(['backup', '-'], await bigWorld());
    await once(child.stdout, 'readable');
    disturb(child);
    expect(await ended).toEqual({
      code: 1,
      stderr: expect.stringMatching(`tallgrass: The backup failed .*(${reason}).* is incomplete`),
    });
  });

  test.each([
    ['backup', 'stdout'],
    ['restore', 'stdin'],
  ])('%s refuses a terminal', async (command, stream) => {
    const NODE_OPTIONS = `--import=data:text/javascript,process.${stream}.isTTY=true`;
    expect(await runCli([command, '-'], { DATA_DIR: temporaryFolder(), NODE_OPTIONS })).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^tallgrass: .* a terminal\. .*\n$/),
    });
  });
});
