import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from 'vitest';
import { backUp } from '../../../src/store/backup/backup.ts';
import { restore } from '../../../src/store/backup/restore.ts';
import { rowOf } from '../../../src/store/redis/blocks.ts';
import { readStoreSettings } from '../../../src/store/settings.ts';
import type { Store, Write } from '../../../src/store/store.ts';
import { programs } from '../../support/programs.ts';
import { startRedis } from '../../support/redis.ts';
import { startCluster } from '../../support/redis-cluster.ts';
import {
  commitOf,
  documentedRules,
  type Env,
  HOUR,
  itemsOf,
  open,
  part,
  put,
  silent,
  temporaryFolder,
  write,
} from '../support.ts';
import { ODD_VALUES, packingModelTest } from './packing-model.ts';
import { before, inside, packOnlyOnRequest, rowsOf } from './support.ts';

const times = <T>(length: number, make: (i: number) => T) => Array.from({ length }, (_, i) => make(i));
const keyOf = (n: number) => String(n).padStart(6, '0');
const increment = (key: string, by: number): Write => ({ op: 'increment', collection: 'n', key, by });
const quiet = () => {};

beforeEach(packOnlyOnRequest);
afterEach(() => void vi.restoreAllMocks());

/** Some of everything that an aggregate can own, and more than one page of a backup even when it is packed. */
async function populate(store: Store, aggregate: string) {
  await write(store, aggregate, [
    part('p', 'x'),
    ...times(1200, (i) => put('c', keyOf(i), `${ODD_VALUES[i % ODD_VALUES.length]}`)),
    ...times(300, (i) => put(`f/${i % 50}`, keyOf(i), `item ${i}`)),
    ...times(200, (i) => increment(keyOf(i), i + 1)),
    ...times(600, (i) => put(`lone${i}`, 'k', 'v')),
    { op: 'schedule', name: 't', payload: 'x', afterMs: HOUR },
    { op: 'index', index: 'i', member: aggregate, score: 1 },
  ]);
  for (let i = 0; i < 12; i++)
    await write(store, aggregate, [], { receipt: { key: `r${i}`, value: ODD_VALUES[i], ttlMs: null } });
}

async function setUp(env: Env) {
  const [store, redis] = [await open(env), await inside(env)];
  await populate(store, 'a');
  return { env, store, redis, unpacked: await rowsOf(env) };
}

async function copy(from: Env, to: Env) {
  const path = join(temporaryFolder(), 'world.backup');
  await backUp(readStoreSettings(from), path, quiet);
  await restore(readStoreSettings(to), path, quiet);
}

function backupTests(newPlace: () => Env) {
  test('a backup between any two steps of a packing, and after it, is that of the unpacked world', async () => {
    const { env, redis, unpacked } = await setUp(newPlace());
    const dumps: string[][] = [];
    before('pack', async () => dumps.push(await rowsOf(env)));
    await redis.pack('a');
    expect(dumps.length).toBeGreaterThan(1);
    expect(await redis.blocksOf('a')).toBeGreaterThan(12);
    for (const rows of [...dumps, await rowsOf(env)]) expect(rows).toEqual(unpacked);
  });

  test('a restore packs, and loses nothing by it', async () => {
    const { env, unpacked } = await setUp(newPlace());
    const target = newPlace();
    await copy(env, target);
    expect(await (await inside(target)).blocksOf('a')).toBeGreaterThan(12);
    expect(await rowsOf(target)).toEqual(unpacked);
    expect(await (await open(target)).readTasks('a', '', 9)).toMatchObject([{ name: 't' }]);
  });
}

describe.skipIf(!programs.redis)('packing on Redis Cluster', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.stop());
  const newPlace = () => ({ ...cluster.env, REDIS_PREFIX: `${randomUUID()}:` });
  packingModelTest(newPlace, 2, 60);
  backupTests(newPlace);
});

describe.skipIf(!programs.redis)('packing on one Redis, with the documented rights', () => {
  let server;
  beforeAll(async () => {
    server = await startRedis();
    await server.command('ACL', 'SETUSER', 'game', 'on', '>secret', ...documentedRules());
  });
  afterAll(() => server?.stop());
  const as = (user: string) => server.url.replace('//', `//${user}:secret@`);
  const newPlace = () => ({ REDIS_URL: as('game'), REDIS_PREFIX: `tallgrass:${randomUUID()}:` });
  packingModelTest(newPlace, 1, 160);
  backupTests(newPlace);

  test('a store packs by itself what it has written a lot to', async () => {
    vi.restoreAllMocks();
    const { redis } = await setUp(newPlace());
    await expect.poll(() => redis.blocksOf('a')).toBeGreaterThan(12);
  });

  test('a packed item is incremented, or refuses it, as a loose one does', async () => {
    const env = newPlace();
    const [store, redis] = [await open(env), await inside(env)];
    const values = [...ODD_VALUES, String(Number.MAX_SAFE_INTEGER), '-1', 'the last stays loose'];
    const outcomesOf = async (aggregate: string) => {
      const items = values.map((value, i) => put('n', keyOf(i), value));
      await write(store, aggregate, items);
      if (aggregate === 'packed') await redis.pack(aggregate);
      const refusals: unknown[] = [];
      for (const { key } of items)
        refusals.push(await write(store, aggregate, [increment(key, 1)]).catch((error) => error.name));
      return { refusals, items: await itemsOf(store, aggregate, 'n') };
    };
    const loose = await outcomesOf('loose');
    expect(new Set(loose.refusals)).toEqual(new Set([undefined, 'RangeError']));
    expect(await outcomesOf('packed')).toEqual(loose);
    expect(await redis.blocksOf('packed')).toBe(1);
  });

  test('values of megabytes are packed whole, and half a surrogate pair is refused whole', async () => {
    const env = newPlace();
    const [store, redis] = [await open(env), await inside(env)];
    const items = times(12, (i): [string, string] => [keyOf(i), i % 4 ? `${i}.` : `${i}🐉`.repeat(400_000)]);
    await write(
      store,
      'a',
      items.map(([key, value]) => put('c', key, value)),
      { version: 'v' },
    );
    await redis.pack('a');
    const half = commitOf('a', [put('c', keyOf(1), 'new'), put('c', keyOf(2), '\ud83d')], { expected: 'v' });
    await expect(store.commit(half)).rejects.toThrow();
    expect(await redis.blocksOf('a')).toBeGreaterThan(1);
    expect(await itemsOf(store, 'a', 'c')).toEqual(items);
  });

  test.each([
    ['erasing', [{ op: 'erase' }]],
    ['clearing', [{ op: 'clear', collection: 'c' }]],
    ['dropping', [{ op: 'drop', collection: 'c', through: keyOf(999) }]],
    ['deleting', times(1000, (i) => ({ op: 'delete', collection: 'c', key: keyOf(i) }))],
  ])('%s leaves no packed text behind', async (_, writes) => {
    const env = newPlace();
    const [store, redis] = [await open(env), await inside(env)];
    await write(
      store,
      'a',
      times(1000, (i) => put('c', keyOf(i), 'private')),
    );
    await redis.pack('a');
    await write(store, 'a', writes as Write[]);
    const members = await redis.call('zrange', redis.keysOf('a')[3], 0, -1);
    expect(members.filter((member) => !member.startsWith('\x07'))).toEqual([]);
  });

  test('the next packing rids a block of the text of one item that was deleted', async () => {
    const env = newPlace();
    const [store, redis] = [await open(env), await inside(env)];
    const packedTexts = async () => {
      const blocks = await redis.call('zrange', redis.keysOf('a')[3], '[\x05', '(\x06', 'BYLEX');
      return blocks.flatMap((block) =>
        JSON.parse(brotliDecompressSync(Buffer.from(rowOf(block)[1], 'base64url')).toString()),
      );
    };
    await write(
      store,
      'a',
      times(50, (i) => put('c', keyOf(i), `text ${i}`)),
    );
    await redis.pack('a');
    expect(await packedTexts()).toContain('text 7');
    await write(store, 'a', [{ op: 'delete', collection: 'c', key: keyOf(7) }]);
    await redis.pack('a');
    expect(await packedTexts()).not.toContain('text 7');
    expect(await packedTexts()).toContain('text 8');
  });

  test.each([1, 2])('packing number %i brings back nothing that is erased as it goes', async (number) => {
    const { env, store, redis } = await setUp(newPlace());
    if (number === 2)
      await redis.pack('a').then(() =>
        write(
          store,
          'a',
          times(99, (i) => put('c', keyOf(i), '')),
        ),
      );
    let erased;
    before('pack', async () => {
      await write(store, 'a', [{ op: 'erase' }]);
      erased = await rowsOf(env);
    });
    await redis.pack('a');
    expect(await rowsOf(env)).toEqual(erased);
    expect(await redis.blocksOf('a')).toBe(0);
  });

  test('tasks and index entries outlive packing and erasure, and can be removed after either', async () => {
    const { store, redis } = await setUp(newPlace());
    await write(store, 'a', [{ op: 'schedule', name: 'now', payload: '', afterMs: 0 }]);
    await redis.pack('a');
    await store.settleTask((await store.claimTasks(9, HOUR)).tasks[0]);
    const lasting = () => ({ receipt: { key: randomUUID(), value: '', ttlMs: null } });
    await write(store, 'a', [{ op: 'erase' }], lasting());
    expect(await store.readTasks('a', '', 9)).toMatchObject([{ name: 't' }]);
    const rest: Write[] = [
      { op: 'erase' },
      { op: 'cancel', name: 't' },
      { op: 'index', index: 'i', member: 'a', score: null },
    ];
    await write(store, 'a', rest, lasting());
    expect([await redis.call('exists', ...redis.keysOf('a')), await store.countIndex('i')]).toEqual([0, 0]);
  });

  test('nothing is packed while a backup runs, not even what was found before it', async () => {
    const { env, redis, unpacked } = await setUp(newPlace());
    let dumped;
    let packed;
    let begun;
    before('pack', () => {
      dumped = rowsOf(env);
      return new Promise((resolve) => {
        begun = resolve;
      });
    });
    before('dump', async () => {
      begun();
      expect([await packed, await redis.pack('a')]).toEqual([undefined, undefined]);
    });
    packed = redis.pack('a');
    await packed;
    expect(await dumped).toEqual(unpacked);
    expect(await redis.blocksOf('a')).toBe(0);
  });

  test.each([
    ['wear its blocks', (page) => [put('c', keyOf(100 * page), 'new'), increment(keyOf(page), 1)]],
    ['empty its blocks', (page) => [{ op: 'trim', collection: 'c', limit: 400 * page }]],
    ['erase it and begin anew', () => [{ op: 'erase' }, part('p', 'new'), put('c', keyOf(1), 'new')]],
  ])('a backup is of its own moment while commits %s', async (_, writesAt) => {
    const { env, store, redis, unpacked } = await setUp(newPlace());
    await redis.pack('a');
    let pages = 0;
    before('dump', () => write(store, 'a', writesAt(++pages)));
    expect(await rowsOf(env)).toEqual(unpacked);
    expect(pages).toBeGreaterThan(1);
  });

  describe('a backup that can take no snapshot', () => {
    beforeAll(() =>
      server.command('ACL', 'SETUSER', 'reader', 'on', '>secret', ...documentedRules(), '-@write'),
    );

    test('reads an aggregate again if it was packed between two pages', async () => {
      const { env, redis, unpacked } = await setUp(newPlace());
      let pages = 0;
      before('dump', () => ++pages === 2 && redis.pack('a'));
      expect(await rowsOf({ ...env, REDIS_URL: as('reader') })).toEqual(unpacked);
      expect(await redis.blocksOf('a')).toBeGreaterThan(12);
    });

    test('forgets the blocks of a reading that it gave up', async () => {
      const env = newPlace();
      const [store, redis] = [await open(env), await inside(env)];
      // So many blocks that a page ends between their heads and their values.
      const block = (n: number) => times(10, (i) => put(`c${keyOf(n)}`, keyOf(i), i === 0 ? 'text' : '1'));
      await write(store, 'a', times(1100, block).flat());
      await redis.pack('a');
      let pages = 0;
      const deletion: Write = { op: 'delete', collection: `c${keyOf(0)}`, key: keyOf(0) };
      before('dump', () => ++pages === 2 && write(store, 'a', [deletion]));
      const rows = await rowsOf({ ...env, REDIS_URL: as('reader') });
      const whole = await rowsOf(env);
      expect(rows.length).toBe(whole.length);
      expect(rows).toEqual(whole);
    });
  });

  test('a full Redis packs', async () => {
    const { env, redis, unpacked } = await setUp(newPlace());
    await server.command('CONFIG', 'SET', 'maxmemory', 1);
    onTestFinished(async () => void (await server.command('CONFIG', 'SET', 'maxmemory', 0)));
    await redis.pack('a');
    expect(await redis.blocksOf('a')).toBeGreaterThan(12);
    expect(await rowsOf(env)).toEqual(unpacked);
  });

  test.each(['rename', 'set'])(
    'a user who may not %s is warned, and nothing is half packed',
    async (name) => {
      const { env, unpacked } = await setUp(newPlace());
      await server.command('ACL', 'SETUSER', name, 'on', '>secret', ...documentedRules(), `-${name}`);
      vi.restoreAllMocks();
      const warn = vi.fn();
      const store = await open({ ...env, REDIS_URL: as(name) }, { ...silent, warn });
      await populate(store, 'b');
      await expect
        .poll(() => warn.mock.calls.flat())
        .toContain('Packing failed, so Redis needs more memory.');
      expect(await itemsOf(store, 'b', 'c')).toEqual(await itemsOf(store, 'a', 'c'));
      expect(await rowsOf(env)).toHaveLength(2 * unpacked.length);
    },
  );
});
