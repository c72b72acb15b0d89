import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { open as openLmdb } from 'lmdb';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MeDocument } from '../../../src/client/generated.ts';
import { Api } from '../../support/api.ts';
import { freePort } from '../../support/ports.ts';
import { bin, runCli } from '../../support/process.ts';
import { NEW_PID_NAMESPACE, programs } from '../../support/programs.ts';
import { until } from '../../support/redis.ts';
import { open, part, put, temporaryFolder, write } from '../support.ts';

/** `tallgrass ARGS` as process 1, as `docker run` starts it. */
function inContainer(args: string[], env) {
  const child = spawn(programs.unshare, [...NEW_PID_NAMESPACE, process.execPath, bin, ...args], { env });
  const closed = once(child, 'close');
  const kill = async () => {
    child.kill('SIGKILL');
    child.stdout.resume();
    await closed;
  };
  onTestFinished(kill);
  const errors = text(child.stderr);
  const finish = async () => {
    const [stdout, stderr, [code]] = await Promise.all([buffer(child.stdout), errors, closed]);
    return { code, stdout, stderr };
  };
  return { child, finish, kill };
}

async function serve(DATA_DIR: string) {
  const PORT = await freePort();
  const { kill } = inContainer(['serve'], { DATA_DIR, PORT, LOG_LEVEL: 'silent' });
  const api = new Api(`http://127.0.0.1:${PORT}`);
  await until('the server runs', () => fetch(`${api.url}/readyz`));
  return { api, kill };
}

/** Far more than pipes hold, so that a backup whose output nobody reads stops halfway. */
async function largeWorld() {
  const DATA_DIR = temporaryFolder();
  const store = await open({ DATA_DIR });
  const items = () =>
    Array.from({ length: 1000 }, (_, i) => put('c', `${i}`, randomBytes(100).toString('hex')));
  await Promise.all(
    Array.from({ length: 16 }, (_, i) => write(store, `a:${i}`, [part('p', '\u2028🐉'), ...items()])),
  );
  await store.close();
  return DATA_DIR;
}

const worldIn = (backup: Buffer) => gunzipSync(backup).toString().split('\n').slice(1).join('\n');

describe.skipIf(!programs.unshare)('containers that are all process 1, on one volume', () => {
  test('a backup works beside the server, and a second server and a restore are refused', async () => {
    const DATA_DIR = temporaryFolder();
    const player = await (await serve(DATA_DIR)).api.newPlayer({ name: 'Ash' });
    const file = join(temporaryFolder(), 'world.backup');

    expect(await inContainer(['backup', file], { DATA_DIR }).finish()).toMatchObject({ code: 0 });

    for (const args of [['serve'], ['restore', file]]) {
      expect(await inContainer(args, { DATA_DIR, PORT: '0' }).finish()).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(
          `Another Tallgrass process is using ${DATA_DIR}, from another container`,
        ),
      });
    }
    expect(worldIn(readFileSync(file))).toContain(player.id);
    expect(await player.get(MeDocument)).toMatchObject({ name: 'Ash' });
  });

  test('a server drops the views that a killed one left, which would keep the file growing', async () => {
    const DATA_DIR = temporaryFolder();
    // As a backup does, this keeps LMDB from starting its table of readers afresh.
    const lmdb = openLmdb({ path: DATA_DIR, overlappingSync: false });
    onTestFinished(() => lmdb.close());
    const views = () => lmdb.readerList().match(/^ *1 /gm).length;
    await (await serve(DATA_DIR)).kill();
    expect(views()).toBe(1);

    await serve(DATA_DIR);

    expect(views()).toBe(1);
  });

  test('two backups at once each keep to their moment, while the server writes and is replaced', async () => {
    const DATA_DIR = await largeWorld();
    const file = join(temporaryFolder(), 'world.backup');
    await runCli(['backup', file], { DATA_DIR });
    const first = await serve(DATA_DIR);
    const backups = [1, 2].map(() => inContainer(['backup', '-'], { DATA_DIR }));
    // Past gzip's header, which may come before the first read.
    for (const { child } of backups) {
      await until('the backup is under way', async () => {
        child.stdout.read(0);
        return child.stdout.readableLength > 1000;
      });
    }

    await first.api.newPlayer();
    await first.kill();
    const { api } = await serve(DATA_DIR);
    for (let i = 0; i < 5; i++) await api.newPlayer();

    const expected = worldIn(readFileSync(file));
    for (const { child, finish } of backups) {
      expect(child.exitCode).toBeNull();
      const { code, stdout } = await finish();
      expect([code, worldIn(stdout) === expected]).toEqual([0, true]);
    }
  });
});
