import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../../src/store/embedded/database.ts';
import { commitOf, itemsOf, open, part, put, refusalOf, temporaryFolder, write } from '../support.ts';

function startWriter(DATA_DIR: string, count: number, bytes: number, fileBlocks = 'unlimited') {
  const writer = fileURLToPath(new URL('writer.ts', import.meta.url));
  const command = [process.execPath, '--import', 'tsx', writer, String(count), String(bytes)];
  const child = spawn('sh', ['-c', `ulimit -f ${fileBlocks}; exec "$@"`, 'sh', ...command], {
    env: { DATA_DIR },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  const times = (outcome: string) => output.split('\n').filter((line) => line === outcome).length;
  return { child, times, closed: once(child, 'close') };
}

test('a second process is refused, but a killed one blocks nobody and has lost nothing it acknowledged', async () => {
  const DATA_DIR = temporaryFolder();
  const { child, times, closed } = startWriter(DATA_DIR, 100_000, 100);
  await expect.poll(() => times('committed')).toBeGreaterThan(50);
  expect(await refusalOf({ DATA_DIR })).toMatch(`Another Tallgrass process is using ${DATA_DIR}`);
  child.kill('SIGKILL');
  await closed;

  const store = await open({ DATA_DIR });
  const { length } = await itemsOf(store, 'a', 'c');
  expect(length).toBeGreaterThanOrEqual(times('committed'));
  expect(await store.readCounters()).toEqual({ commits: length });
  await store.close();
  expect(readdirSync(DATA_DIR).sort()).toEqual(['data.mdb', 'lock.mdb']);
});

test.each(['short', 'with.a.dot', 'long'.repeat(40)])(
  'of servers that start together, one gets the folder (%#)',
  async (name) => {
    const DATA_DIR = join(temporaryFolder(), name);
    const attempts = await Promise.allSettled([1, 2, 3].map(() => open({ DATA_DIR })));
    const refusals = attempts.flatMap((attempt) =>
      attempt.status === 'rejected' ? [attempt.reason.message] : [],
    );
    expect(refusals).toEqual(Array(2).fill(expect.stringMatching(/^Another Tallgrass process/)));
  },
);

test('a full disk refuses commits whole, and the process lives on', async () => {
  const DATA_DIR = temporaryFolder();
  const { times, closed } = startWriter(DATA_DIR, 40, 200_000, '4000');
  expect(await closed).toEqual([0, null]);
  expect(times('UNAVAILABLE')).toBeGreaterThan(0);
  expect(times('committed') + times('UNAVAILABLE')).toBe(40);

  const store = await open({ DATA_DIR });
  expect(await itemsOf(store, 'a', 'c')).toHaveLength(times('committed'));
  expect(await store.readCounters()).toEqual({ commits: times('committed') });
});

test('a key too long for lmdb fails its own commit whole, and no other', async () => {
  const store = await open({ DATA_DIR: temporaryFolder() });
  const commits = [commitOf('a', [part('p', ''), put('c', 'k'.repeat(3000), '')]), commitOf('b', [])];
  const results = await Promise.allSettled(commits.map((commit) => store.commit(commit)));
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect((await store.read('a', {})).version).toBeNull();
});

test('a DATA_DIR that is a file is refused', async () => {
  const DATA_DIR = join(temporaryFolder(), 'file');
  writeFileSync(DATA_DIR, '');
  expect(await refusalOf({ DATA_DIR })).toMatch(`Cannot keep data in ${DATA_DIR}`);
});

test('a data file that lmdb did not write is refused', async () => {
  const DATA_DIR = temporaryFolder();
  writeFileSync(join(DATA_DIR, 'data.mdb'), 'Something else. '.repeat(2000));
  expect(await refusalOf({ DATA_DIR })).toMatch(DATA_DIR);
});

test('the format is recorded, and a newer one is refused', async () => {
  const DATA_DIR = temporaryFolder();
  await (await open({ DATA_DIR })).close();
  const database = new Database(DATA_DIR);
  expect(database.get('format')).toBe('{"version":2,"partitions":1}');
  await database.write(() => database.set('format', '{"version":3,"partitions":1}'));
  await database.close();
  expect(await refusalOf({ DATA_DIR })).toMatch(/format version 3.*Upgrade Tallgrass/);
});

test("any aggregate's commits sweep away the expired receipts of idle ones", async () => {
  const DATA_DIR = temporaryFolder();
  const store = await open({ DATA_DIR });
  for (let i = 0; i < 8; i++)
    await write(store, 'idle', [], { receipt: { key: `${i}`, value: '', ttlMs: 100 } });
  await expect.poll(async () => (await store.read('idle', { receipt: '7' })).receipt).toBeNull();
  for (let i = 0; i < 4; i++) await write(store, 'busy', []);
  await store.close();

  const database = new Database(DATA_DIR);
  expect(Array.from(database.scan('/'), ([key]) => key).filter((key) => key.includes('idle'))).toEqual([
    'aidle\0v',
  ]);
  await database.close();
});
