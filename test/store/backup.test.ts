import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { UsageError } from '../../src/kernel/errors.ts';
import { backUp } from '../../src/store/backup/backup.ts';
import { restore } from '../../src/store/backup/restore.ts';
import { readArchive } from '../../src/store/open.ts';
import { readStoreSettings } from '../../src/store/settings.ts';
import type { Store, Write } from '../../src/store/store.ts';
import { programs } from '../support/programs.ts';
import { DURABLE, startRedis } from '../support/redis.ts';
import { startCluster } from '../support/redis-cluster.ts';
import { type Env, forThisTest, HOUR, itemsOf, open, part, put, temporaryFolder, write } from './support.ts';

const ODD = 'a\0b\n\u2028"🐉"';
const quiet = () => {};
const embedded = () => ({ DATA_DIR: join(temporaryFolder(), 'data') });

async function save(env: Env, path = join(temporaryFolder(), 'world.backup'), progress = quiet) {
  await backUp(readStoreSettings(env), path, progress);
  return path;
}
const load = (env: Env, path: string, startOver = false, progress: (step: string) => void = quiet) =>
  restore(readStoreSettings(env), path, progress, startOver);

const linesOf = (path: string) => gunzipSync(readFileSync(path)).toString().trimEnd().split('\n');

/** The file's records, in an order that does not depend on the store. */
function contentsOf(path: string) {
  const sorted = (_: string, value: unknown) =>
    Array.isArray(value) && Array.isArray(value[0]) ? value.sort() : value;
  return linesOf(path)
    .slice(1)
    .map((line) => JSON.stringify(JSON.parse(line, sorted)))
    .sort();
}

async function populate(env: Env) {
  const store = await open(env);
  const players = Array.from({ length: 60 }, (_, i) =>
    write(store, `player:${i}`, [
      part('name', ODD),
      ...Array.from({ length: i === 0 ? 6000 : 3 }, (_, k) => put('log', `k${k}`, `${ODD}${k}`)),
      { op: 'index', index: 'score', member: `p${i}`, score: i - Number.MAX_SAFE_INTEGER },
      { op: 'counter', name: 'players', by: 1 },
    ]),
  );
  await Promise.all(players);
  await write(store, 'player:1', [], { receipt: { key: 'lapsed', value: '', ttlMs: 1 } });
  await write(store, 'player:1', [], { receipt: { key: 'day', value: ODD, ttlMs: 24 * HOUR } });
  await write(store, 'player:1', [], { version: 'last', receipt: { key: 'ever', value: ODD, ttlMs: null } });
  await write(store, 'duel', [{ op: 'schedule', name: 'later', payload: '', afterMs: HOUR }]);
  await write(store, 'erased', [{ op: 'erase' }, { op: 'schedule', name: 'now', payload: ODD, afterMs: 0 }]);
  await store.claimTasks(1, 0);
  await store.close();
  return env;
}

async function expectPopulated(store: Store) {
  const receipts = await Promise.all(
    ['lapsed', 'day', 'ever'].map((receipt) => store.read('player:1', { receipt })),
  );
  expect(receipts.map(({ receipt }) => receipt)).toEqual([null, ODD, ODD]);
  expect(receipts[0]).toMatchObject({ version: 'last', parts: new Map([['name', ODD]]) });
  expect((await store.read('player:0', { selects: [{ op: 'count', collection: 'log' }] })).selected).toEqual([
    6000,
  ]);
  expect(await itemsOf(store, 'player:2', 'log')).toEqual([0, 1, 2].map((k) => [`k${k}`, `${ODD}${k}`]));
  expect((await store.read('erased', {})).version).toBeNull();

  const { tasks, nextInMs } = await store.claimTasks(9, 2 * HOUR);
  expect(tasks).toMatchObject([{ aggregate: 'erased', name: 'now', payload: ODD, attempt: 2 }]);
  expect(Math.round((nextInMs ?? 0) / 600_000)).toBe(6);

  await write(store, 'player:0', [
    { op: 'index', index: 'score', member: 'p0', score: null },
    { op: 'counter', name: 'players', by: -1 },
  ]);
  expect(await store.readIndex('score', { limit: 1 })).toEqual([
    { member: 'p1', score: 1 - Number.MAX_SAFE_INTEGER },
  ]);
  expect([await store.countIndex('score'), await store.readCounters()]).toEqual([59, { players: 59 }]);
}

function storeTests(newPlace: () => Env) {
  test('a world comes from the embedded store and goes back to it, whole', async () => {
    const [place, home] = [newPlace(), embedded()];
    const first = await save(await populate(embedded()));
    expect(await load(place, first)).toMatchObject({ aggregates: 62 });
    const second = await save(place);
    await load(home, second);

    expect(contentsOf(second)).toEqual(contentsOf(first));
    await expectPopulated(await open(place));
    await expectPopulated(await open(home));
  });

  test('a world that grew here can be restored elsewhere', async () => {
    const home = embedded();
    await load(home, await save(await populate(newPlace())));
    await expectPopulated(await open(home));
  });

  test('while commits go on, each aggregate is saved in step with its task and index entry', async () => {
    const place = newPlace();
    const store = await open(place);
    const step = (name: string, n: number): Write[] => [
      part('n', `${n}`),
      put('log', `${n}`, ''),
      { op: 'index', index: 'i', member: name, score: n },
      { op: 'schedule', name: 't', payload: `${n}`, afterMs: HOUR },
    ];
    const names = Array.from({ length: 100 }, (_, i) => `a${i}`);
    await Promise.all(names.map((name) => write(store, name, step(name, 1))));
    let busy = true;
    const writers = names.map(async (name) => {
      for (let n = 2; busy; n++) await write(store, name, step(name, n));
    });
    const path = await save(place).finally(() => {
      busy = false;
    });
    await Promise.all(writers);

    const saved = linesOf(path).slice(1, -2);
    expect(saved).toHaveLength(100);
    for (const { parts, items, entries, tasks } of saved.map((line) => JSON.parse(line))) {
      expect([items.length, entries[0][2], Number(tasks[0][1])]).toEqual(Array(3).fill(Number(parts[0][1])));
    }
  });

  test('a store that a server only opened is restored into, and one with a world never is', async () => {
    const place = newPlace();
    await (await open(place)).close();
    const path = await save(await populate(embedded()));
    await load(place, path);
    for (const startOver of [false, true])
      await expect(load(place, path, startOver)).rejects.toThrow(/already a world/);
    expect(contentsOf(await save(place))).toEqual(contentsOf(path));
  });

  test('a store that a server is using is not restored into', async () => {
    const place = newPlace();
    await open(place);
    await expect(load(place, await save(place))).rejects.toThrow(/Tallgrass (process|server) is using/);
  });

  test('a half-restored store is refused by all until a restore starts over', async () => {
    const place = newPlace();
    const path = await save(await populate(embedded()));
    const breakOff = (step: string) => {
      if (step === 'Restoring') throw new Error('the power failed');
    };
    await expect(load(place, path, false, breakOff)).rejects.toThrow(/power failed.*--start-over/);
    for (const attempt of [() => open(place), () => save(place), () => load(place, path)]) {
      await expect(attempt()).rejects.toThrow(/has not finished.*--start-over/);
    }

    const other = embedded();
    await write(await open(other), 'only', [part('p', '')]);
    const smaller = await save(other);
    await load(place, smaller, true);
    expect(contentsOf(await save(place))).toEqual(contentsOf(smaller));
    expect(await (await open(place)).countIndex('score')).toBe(0);
  });

  test('a place that no server has used is not saved over an earlier backup', async () => {
    const path = await save(await populate(embedded()));
    const before = readFileSync(path);
    await expect(save(newPlace(), path)).rejects.toThrow(/There is no world/);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
}

describe('embedded', () => storeTests(embedded));

describe.skipIf(!programs.redis)('one Redis', () => {
  let redis;
  beforeAll(async () => {
    redis = await startRedis();
  });
  afterAll(() => redis?.stop());
  storeTests(() => ({ REDIS_URL: redis.url, REDIS_PREFIX: `${randomUUID()}:` }));

  test('restored receipts expire, and a longer prefix is another world', async () => {
    const path = await save(await populate({ REDIS_URL: redis.url, REDIS_PREFIX: 'p:q:' }));
    await load({ REDIS_URL: redis.url, REDIS_PREFIX: 'p:' }, path);
    const [key] = await redis.command('KEYS', 'p:{*}r:player:1');
    expect(Math.round((await redis.command('PTTL', key)) / HOUR)).toBe(24);
  });

  test('a dump fails if Redis restarts under it, since its scan may have gaps', async () => {
    const own = await forThisTest(startRedis({ args: DURABLE }));
    const archive = await readArchive(readStoreSettings(await populate({ REDIS_URL: own.url })));
    const drain = async () => {
      for await (const saved of archive.dump()) {
        if (!('counters' in saved)) continue;
        await own.restart();
        await expect.poll(() => archive.state()).toBe('occupied');
      }
    };
    await expect(drain().finally(() => archive.close())).rejects.toThrow(/Redis restarted/);
  });
});

describe.skipIf(!programs.redis)('Redis Cluster', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.stop());
  const newPlace = () => ({ ...cluster.env, REDIS_PREFIX: `${randomUUID()}:` });
  storeTests(newPlace);

  test('no backup is taken while a slot is moving', async () => {
    const place = await populate(newPlace());
    await cluster.nodes[0].command('CLUSTER', 'SETSLOT', 0, 'MIGRATING', cluster.nodes[1].id);
    await expect(save(place)).rejects.toThrow(/moving a slot/);
    await cluster.nodes[0].command('CLUSTER', 'SETSLOT', 0, 'STABLE');
  });
});

describe('the file', () => {
  const rewrite = (change: (lines: string[]) => string[]) => (path: string) =>
    gzipSync(`${change(linesOf(path)).join('\n')}\n`);
  const flip = (at: number) => (path: string) => {
    const bytes = readFileSync(path);
    bytes[(bytes.length + at) % bytes.length] ^= 1;
    return bytes;
  };

  test.each([
    ['empty', () => '', /damaged/],
    ['plain text', () => 'Hello\n', /not a Tallgrass backup/],
    ['cut short', (path: string) => readFileSync(path).subarray(0, -1), /damaged/],
    ['changed in one bit', flip(5000), /damaged/],
    ['wrong in its checksum', flip(-6), /damaged/],
    ['without its last line', rewrite((lines) => lines.slice(0, -1)), /cut short/],
    ['without one of its lines', rewrite((lines) => lines.toSpliced(5, 1)), /lines are missing/],
    ['wrong in one line', rewrite((lines) => lines.with(5, '{"aggregate":1}')), /line 6 makes no sense/],
    [
      'of a newer format',
      rewrite((lines) => lines.with(0, lines[0].replace(':2,', ':3,'))),
      /version 3.*Upgrade/,
    ],
  ])('one that is %s is refused before anything is written', async (_, damage, message) => {
    const path = await save(await populate(embedded()));
    writeFileSync(path, damage(path));
    const place = embedded();
    const error = await load(place, path).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(message);
    expect(existsSync(place.DATA_DIR)).toBe(false);
  });

  test('a backup replaces an earlier one, but no other file, and only its owner can read it', async () => {
    const place = await populate(embedded());
    const path = await save(place, await save(place));
    expect(statSync(path).mode & 0o777).toBe(0o600);
    writeFileSync(path, 'My notes');
    await expect(save(place, path)).rejects.toThrow(/is not a Tallgrass backup/);
    expect(readFileSync(path, 'utf8')).toBe('My notes');
  });

  test('an interrupted backup leaves the earlier one and nothing else', async () => {
    const place = await populate(embedded());
    const path = await save(place);
    const before = readFileSync(path);
    const interrupt = new AbortController();
    const saving = backUp(readStoreSettings(place), path, () => interrupt.abort(), interrupt.signal);
    await expect(saving).rejects.toThrow(/interrupted/);
    expect(readdirSync(dirname(path))).toEqual(['world.backup']);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test('no backup is written that a restore would refuse', async () => {
    const place = embedded();
    await write(await open(place), 'odd', [put('c', 'a\tb', '')]);
    await expect(save(place)).rejects.toThrow(/odd holds what could not be restored/);
  });

  test('a missing file or folder is named', async () => {
    const place = await populate(embedded());
    const missing = join(temporaryFolder(), 'none', 'world.backup');
    await expect(save(place, missing)).rejects.toThrow(`no such file or directory, open '${missing}'`);
    await expect(load(embedded(), missing)).rejects.toThrow(`Cannot read ${missing}`);
  });
});
