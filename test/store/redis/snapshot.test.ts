import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { Redis } from 'ioredis';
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
import { ForfeitDuelDocument } from '../../../src/client/generated.ts';
import { backUp } from '../../../src/store/backup/backup.ts';
import { restore } from '../../../src/store/backup/restore.ts';
import { readStoreSettings } from '../../../src/store/settings.ts';
import type { Store, Write } from '../../../src/store/store.ts';
import { ratings, replay, running } from '../../features/duels/duelists.ts';
import { ok } from '../../support/api.ts';
import { programs } from '../../support/programs.ts';
import { startRedis } from '../../support/redis.ts';
import { startCluster } from '../../support/redis-cluster.ts';
import { World } from '../../support/world.ts';
import { documentedRules, type Env, HOUR, open, part, put, temporaryFolder, write } from '../support.ts';
import { before, inside, packOnlyOnRequest, rowsOf } from './support.ts';

const times = <T>(length: number, make: (i: number) => T) => Array.from({ length }, (_, i) => make(i));
const keyOf = (n: number) => String(n).padStart(6, '0');
const quiet = () => {};

// Packed, most of these aggregates would be a single page.
beforeEach(packOnlyOnRequest);
afterEach(() => void vi.restoreAllMocks());

async function save(env: Env) {
  const path = join(temporaryFolder(), 'world.backup');
  return { path, ...(await backUp(readStoreSettings(env), path, quiet)) };
}

async function fill(store: Store, aggregate: string, items: number, value = 'old') {
  for (let from = 0; from < items; from += 2000) {
    await write(store, aggregate, [
      part('p', value),
      ...times(Math.min(2000, items - from), (i) => put('c', keyOf(2 * (from + i)), value)),
    ]);
  }
}

const name = fc.constantFrom('a', 'b', 'c');
const place = fc.nat(4000);
const op = <T>(value: T) => fc.constant(value);
const runOf = (make: (key: string) => Write) =>
  fc.tuple(place, fc.nat(200)).map(([from, length]) => times(length, (i) => make(keyOf(from + i))));
const one = (record: object) => fc.record(record).map((write) => [write]);
const anyWrites = fc.oneof(
  { weight: 6, arbitrary: runOf((key) => put('c', key, 'new é\0')) },
  { weight: 3, arbitrary: runOf((key) => put('c', key, 'old')) },
  { weight: 6, arbitrary: runOf((key) => ({ op: 'delete', collection: 'c', key })) },
  {
    weight: 3,
    arbitrary: one({ op: op('trim'), collection: op('c'), limit: fc.integer({ min: 1, max: 700 }) }),
  },
  { weight: 2, arbitrary: one({ op: op('part'), name: op('p'), value: fc.option(name) }) },
  { weight: 2, arbitrary: one({ op: op('increment'), collection: op('n'), key: name, by: op(1) }) },
  { weight: 2, arbitrary: one({ op: op('index'), index: op('i'), member: name, score: fc.option(place) }) },
  { weight: 2, arbitrary: one({ op: op('schedule'), name, payload: name, afterMs: place }) },
  { weight: 2, arbitrary: one({ op: op('cancel'), name }) },
  { weight: 2, arbitrary: one({ op: op('counter'), name, by: op(1) }) },
  { weight: 2, arbitrary: one({ op: op('erase') }) },
  one({ op: op('clear'), collection: op('c') }),
) as fc.Arbitrary<Write[]>;

function snapshotTests(newPlace: () => Env) {
  test('whatever is written between its pages, a dump is the world as it began', async () => {
    const env = newPlace();
    const store = await open(env);
    const names = times(32, (i) => `a:${i}`);
    const own = (aggregate: string, writes: Write[]) =>
      writes.map((each) => (each.op === 'index' ? { ...each, member: aggregate + each.member } : each));
    for (const aggregate of names) {
      await fill(store, aggregate, 2000);
      const writes = ['a', 'b'].flatMap((each): Write[] => [
        { op: 'schedule', name: each, payload: 'old', afterMs: HOUR },
        { op: 'index', index: 'i', member: each, score: 1 },
        { op: 'increment', collection: 'n', key: each, by: 1 },
        { op: 'counter', name: each, by: 1 },
      ]);
      await write(store, aggregate, own(aggregate, writes), {
        receipt: { key: 'r', value: '', ttlMs: null },
      });
    }
    const atRest = await rowsOf(env);
    await Promise.all(names.slice(24).map((await inside(env)).pack));

    const plans = fc.sample(fc.array(anyWrites, { minLength: 20, maxLength: 20 }), { seed: 7, numRuns: 32 });
    before('dump', async ([aggregate]) => {
      const plan = plans[names.indexOf(aggregate)] ?? [];
      if (plan.length === 16) await store.settleTask({ aggregate, name: 'b' });
      for (const writes of plan.splice(0, 4)) await write(store, aggregate, own(aggregate, writes));
    });
    expect(await rowsOf(env)).toEqual(atRest);
    vi.restoreAllMocks();
    expect(await rowsOf(env)).not.toEqual(atRest);
  });

  test('what is erased before the scan finds it is saved, and what is made meanwhile is not', async () => {
    const env = newPlace();
    const store = await open(env);
    const lasting = (key: string) => ({ receipt: { key, value: '', ttlMs: null } });
    await write(store, 'gone', [put('c', 'k', 'v')], lasting('a'));
    const atRest = await rowsOf(env);
    let changed;
    const { scan } = Redis.prototype;
    vi.spyOn(Redis.prototype, 'scan').mockImplementation(async function (...args) {
      changed ??= Promise.all([write(store, 'gone', [{ op: 'erase' }], lasting('b')), fill(store, 'new', 1)]);
      await changed;
      return scan.apply(this, args);
    });
    expect(await rowsOf(env)).toEqual(atRest);
  });

  test('no effect is saved without its cause, however unevenly the partitions hear of the backup', async () => {
    const env = newPlace();
    const store = await open(env);
    const step = (n: number) =>
      write(store, `a:${n % 40}`, [put('steps', keyOf(n), ''), { op: 'counter', name: 'steps', by: 1 }]);
    await step(0);
    let isBusy = true;
    const relay = (async () => {
      for (let n = 1; isBusy; n++) await step(n);
    })();
    let calls = 0;
    before('backupStep', () => sleep((calls++ % 16) * 4));
    const rows = await rowsOf(env).finally(() => {
      isBusy = false;
    });
    await relay;

    const listed = (list: string) => rows.map((row) => JSON.parse(row)).filter((row) => row[1] === list);
    const steps = listed('items').map(([, , [, key]]) => key);
    expect(steps.sort()).toEqual(times(listed('counters')[0][2][1], keyOf));
  });

  test('ratings agree with their duels after a restore', async () => {
    const start = async (env: Env) => {
      const world = await new World('redis', { env }).start();
      onTestFinished(() => world.stop());
      return world;
    };
    const [env, target] = [newPlace(), newPlace()];
    const world = await start(env);
    const duels = await Promise.all(times(12, () => running(world)));
    const end = async ({ duel, first }) => ok(await first.get(ForfeitDuelDocument, { duelId: duel.id }));
    await Promise.all(duels.slice(0, 2).map(end));
    let pages = 0;
    let ended;
    before('dump', () => {
      if (++pages > 16) ended ??= Promise.all(duels.slice(2).map(end));
      return ended;
    });
    await restore(readStoreSettings(target), (await save(env)).path, quiet);

    const restored = await start(target);
    const outcomeOf = async ({ duel, first, second }) => [
      (await replay(restored.api, duel)).status,
      ...(await ratings(first.via(restored), second.via(restored))),
    ];
    expect(await ended).toHaveLength(10);
    await expect
      .poll(() => Promise.all(duels.map(outcomeOf)))
      .toEqual(times(12, (i) => (i < 2 ? ['OVER', 984, 1016] : ['ACTIVE', 1000, 1000])));
  });
}

describe.skipIf(!programs.redis)('a backup of Redis Cluster', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.stop());
  snapshotTests(() => ({ ...cluster.env, REDIS_PREFIX: `${randomUUID()}:` }));
});

describe.skipIf(!programs.redis)('a backup of one Redis', () => {
  let redis;
  beforeAll(async () => {
    redis = await startRedis();
  });
  afterAll(() => redis?.stop());
  const newPlace = () => ({ REDIS_URL: redis.url, REDIS_PREFIX: `${randomUUID()}:` });
  const snapshotKeys = (env: Env) => redis.command('KEYS', `${env.REDIS_PREFIX}*snapshot*`);
  async function setUp(items = 1200) {
    const env = newPlace();
    const store = await open(env);
    await fill(store, 'a', items);
    return { env, store, atRest: await rowsOf(env) };
  }
  snapshotTests(newPlace);

  test('a large player who plays on is saved and restored in small commands and replies', async () => {
    const [env, target, embedded] = [newPlace(), newPlace(), { DATA_DIR: temporaryFolder() }];
    const store = await open(env);
    await write(store, 'a', [], { receipt: { key: 'a', value: '', ttlMs: 9 * HOUR } });
    await fill(store, 'a', 30_000, 'x'.repeat(200));
    for (let i = 0; i < 5; i++)
      await write(store, 'a', [], { receipt: { key: `z${i}`, value: 'x'.repeat(2 ** 16), ttlMs: HOUR } });
    await write(
      store,
      'a',
      times(300, (i) => put('d', keyOf(i), 'x'.repeat(4000))),
    );
    const atRest = await rowsOf(env);

    const largest = { values: 0, characters: 0 };
    const measure = (message: unknown) => {
      const values = [message].flat(9);
      largest.values = Math.max(largest.values, values.length);
      largest.characters = Math.max(largest.characters, values.join('').length);
    };
    const { sendCommand } = Redis.prototype;
    vi.spyOn(Redis.prototype, 'sendCommand').mockImplementation(function (command, ...rest) {
      measure(command.args);
      command.promise.then(measure, quiet);
      return sendCommand.call(this, command, ...rest);
    });
    before('dump', () => write(store, 'a', [put('c', keyOf(59_998), randomUUID())]));
    const { path, aggregates } = await save(env);
    await restore(readStoreSettings(target), path, quiet);
    vi.restoreAllMocks();

    expect(largest.values).toBeLessThan(2100);
    expect(largest.characters).toBeLessThan(700_000);
    expect(aggregates).toBe(1);
    expect(await rowsOf(target)).toEqual(atRest);
    expect(await snapshotKeys(env)).toEqual([]);

    await restore(readStoreSettings(embedded), path, quiet);
    const again = { DATA_DIR: temporaryFolder() };
    expect(await restore(readStoreSettings(again), (await save(embedded)).path, quiet)).toMatchObject({
      aggregates: 1,
    });
    expect(await rowsOf(again)).toEqual(atRest);
    const counted = await (await open(again)).read('a', { selects: [{ op: 'count', collection: 'c' }] });
    expect(counted.selected).toEqual([30_000]);
  });

  test('erasing a large aggregate during a backup copies none of it', async () => {
    const { env, store, atRest } = await setUp(5000);
    const commands = async () =>
      Number(/total_commands_processed:(\d+)/.exec(await redis.command('INFO'))[1]);
    let work;
    before('dump', async () => {
      if (work) return;
      const start = await commands();
      await write(store, 'a', [{ op: 'erase' }]);
      work = (await commands()) - start;
    });
    expect(await rowsOf(env)).toEqual(atRest);
    expect(work).toBeLessThan(200);
  });

  test('a snapshot that is not renewed ends: its backup fails, and a server clears up', async () => {
    const { env, store } = await setUp();
    before('dump', async () => {
      await write(store, 'a', [{ op: 'erase' }]);
      for (const key of await redis.command('KEYS', `${env.REDIS_PREFIX}*snapshot`)) {
        expect(await redis.command('PTTL', key)).toBeGreaterThan(0);
        await redis.command('PEXPIRE', key, 0);
      }
    });
    before('backupStep', ([step]) => {
      if (step === 'end') throw new Error('The backup is dead.');
    });
    await expect(save(env)).rejects.toThrow(/gave up its snapshot/);
    expect(await snapshotKeys(env)).not.toEqual([]);
    await store.claimTasks(1, 0);
    await fill(store, 'a', 1);
    expect(await snapshotKeys(env)).toEqual([]);
  });

  test('a backup that dies as it begins holds up commits only for a moment', async () => {
    const { env, store } = await setUp(1);
    before('backupStep', ([step]) => {
      if (step !== 'pause') throw new Error('The backup is dead.');
    });
    await expect(save(env)).rejects.toThrow(/dead/);
    await fill(store, 'a', 1, 'new');
  });

  test('a second backup waits for the first, and each has its own moment', async () => {
    const { env, store, atRest } = await setUp();
    let second;
    let isRefused = false;
    before('backupStep', ([step]) => {
      isRefused ||= step === 'end';
    });
    before('dump', async () => {
      if (second) return;
      await fill(store, 'a', 1200, 'new');
      second = rowsOf(env);
      await expect.poll(() => isRefused).toBe(true);
    });
    expect(await rowsOf(env)).toEqual(atRest);
    expect(await second).toEqual(await rowsOf(env));
  });

  test('a commit that cannot keep what it replaces ends the backup, and is whole', async () => {
    await redis.command('ACL', 'SETUSER', 'narrow', 'on', '>secret', '~*', '&*', '+@all', '-hsetnx');
    const { env } = await setUp(1);
    const store = await open({ ...env, REDIS_URL: redis.url.replace('//', '//narrow:secret@') });
    before('dump', () => fill(store, 'a', 3, 'new'));
    await expect(save(env)).rejects.toThrow(/gave up its snapshot/);
    const { parts, selected } = await store.read('a', { selects: [{ op: 'count', collection: 'c' }] });
    expect([parts.get('p'), selected]).toEqual(['new', [3]]);
  });

  test('the documented user takes a snapshot, of a full Redis too, and one who may only read is warned', async () => {
    await redis.command('ACL', 'SETUSER', 'game', 'on', '>secret', ...documentedRules());
    await redis.command('ACL', 'SETUSER', 'reader', 'on', '>secret', ...documentedRules(), '-@write');
    const as = (user: string) => ({ REDIS_URL: redis.url.replace('//', `//${user}:secret@`) });
    const store = await open(as('game'));
    await fill(store, 'a', 1200);
    expect(await save(as('reader'))).toMatchObject({
      aggregates: 1,
      warning: expect.stringMatching(/different moments/),
    });

    await redis.command('CONFIG', 'SET', 'maxmemory', 1);
    onTestFinished(async () => void (await redis.command('CONFIG', 'SET', 'maxmemory', 0)));
    before('dump', () => write(store, 'a', [{ op: 'erase' }], { evenIfFull: true }));
    expect(await save(as('game'))).toMatchObject({ aggregates: 1, warning: undefined });
  });

  describe('beside a server of the release, which keeps nothing,', () => {
    function asRelease(store: Store) {
      let isRelease = false;
      before('commit', (_, keys) => {
        if (isRelease) keys[4] += '-unknown';
      });
      return async (value: string) => {
        isRelease = true;
        await fill(store, 'a', 1200, value);
        isRelease = false;
      };
    }

    test('an aggregate that both change is still saved as of one moment', async () => {
      const { env, store } = await setUp();
      const fillAsRelease = asRelease(store);
      const changes = [
        () => write(store, 'a', [put('c', keyOf(2000), 'ours')]),
        () => fillAsRelease('theirs'),
        () => write(store, 'a', [put('c', keyOf(2000), 'ours again')]),
      ];
      before('dump', () => changes.shift()?.());
      const saved = await rowsOf(env);
      expect(changes).toEqual([]);
      expect(saved).toEqual(await rowsOf(env));
    });

    test('the backup fails rather than save half a move', async () => {
      const { env, store } = await setUp();
      const fillAsRelease = asRelease(store);
      before('dump', () => fillAsRelease(randomUUID()));
      await expect(save(env)).rejects.toThrow(/an earlier release kept changing a/);
    });
  });
});
