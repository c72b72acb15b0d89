import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import type { Write } from '../../../src/store/store.ts';
import { programs } from '../../support/programs.ts';
import { DURABLE, startRedis } from '../../support/redis.ts';
import { startProxy } from '../../support/tcp-proxy.ts';
import {
  commitOf,
  forThisTest,
  HOUR,
  itemsOf,
  listen,
  open,
  part,
  publish,
  put,
  recovery,
  silent,
  UNAVAILABLE,
  write,
} from '../support.ts';

const TOPIC = { aggregate: 'a', name: 't' };
const ONCE: Write = { op: 'increment', collection: 'n', key: 'k', by: 1 };

async function setUp(args: string[] = []) {
  const redis = await forThisTest(startRedis({ args }));
  const proxy = await forThisTest(startProxy(redis.port));
  const log = { ...silent, warn: vi.fn(), info: vi.fn() };
  const store = await open({ REDIS_URL: proxy.url }, log);
  log.info.mockClear();
  return { redis, proxy, log, store };
}

describe.skipIf(!programs.redis)('while Redis is away', () => {
  test('every call fails, and after a SIGKILL nothing acknowledged is missing', async () => {
    const { redis, store, log } = await setUp(DURABLE);
    const heard = await listen(store, TOPIC);
    await write(store, 'a', [part('p', 'kept')]);
    await redis.kill();

    const calls = await Promise.allSettled([
      store.read('a', {}),
      store.commit(commitOf('b', [])),
      store.readIndex('i', { limit: 1 }),
      store.countIndex('i'),
      store.readCounters(),
      store.claimTasks(1, 1),
      store.countOverdueTasks(0),
      store.ping(),
    ]);
    expect(calls).toMatchObject(Array(8).fill({ reason: UNAVAILABLE }));
    const late = listen(store, TOPIC);

    await redis.restart();
    await recovery(store);
    expect((await store.read('a', {})).parts.get('p')).toBe('kept');
    expect((await store.read('b', {})).version).toBeNull();
    await late;
    await expect.poll(() => heard.connections).toBeGreaterThan(1);
    expect([log.warn.mock.calls.length, log.info.mock.calls.length]).toEqual([1, 1]);
  });

  test('a silent Redis fails calls without their connection closing, and the store comes back', async () => {
    const { proxy, store, log } = await setUp();
    proxy.blackhole();
    await expect(store.read('a', {})).rejects.toMatchObject(UNAVAILABLE);
    expect(log.warn).not.toHaveBeenCalled();
    // The next attempt is swallowed too, in its handshake.
    await expect.poll(() => log.warn).toHaveBeenCalled();
    await sleep(500);
    proxy.restore();
    await recovery(store);
  });

  test('a commit whose reply is lost is sent again, and is then a repeat', async () => {
    const { proxy, store } = await setUp();
    proxy.dropReplies(1);
    expect(await store.commit(commitOf('a', [ONCE]))).toMatchObject({ status: 'repeated' });
    expect(await itemsOf(store, 'a', 'n')).toEqual([['k', '1']]);
  });

  test('a read outlasts a cut, whether it began before or during it', async () => {
    const { proxy, store, log } = await setUp();
    await write(store, 'a', [part('p', 'kept')]);
    const before = store.read('a', {});
    proxy.refuse();
    await expect.poll(() => log.warn, { interval: 5 }).toHaveBeenCalled();
    const during = store.read('a', {});
    proxy.restore();
    for (const { parts } of await Promise.all([before, during])) expect(parts.get('p')).toBe('kept');
  });

  test('a commit that has failed is not sent when Redis is back', async () => {
    const { proxy, store } = await setUp();
    proxy.refuse();
    await expect(store.commit(commitOf('a', [ONCE]))).rejects.toMatchObject(UNAVAILABLE);
    proxy.restore();
    await recovery(store);
    expect((await store.read('a', {})).version).toBeNull();
  });

  test.each(['the outage lasts', 'the store is closed'])('calls wait no more once %s', async (how) => {
    const { proxy, store, log } = await setUp();
    proxy.refuse();
    await expect.poll(() => log.warn).toHaveBeenCalled();
    if (how === 'the store is closed') await store.close();
    else await expect(store.read('a', {})).rejects.toMatchObject(UNAVAILABLE);
    const read = store.read('a', {});
    await expect(Promise.race([read, nextTurn()])).rejects.toMatchObject(UNAVAILABLE);
  });

  test('a pause of this process is not taken for an outage', async () => {
    const { store } = await setUp();
    const read = store.read('a', {});
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2100);
    expect((await read).version).toBeNull();
  });
});

describe.skipIf(!programs.redis)('subscriptions', () => {
  test.each(['cut', 'silence'] as const)('listeners are told after a %s of pub/sub alone', async (fault) => {
    const { proxy, store, log } = await setUp();
    const listeners = [await listen(store, TOPIC), await listen(store, { name: 'world' })];
    proxy[fault](({ pubsub }) => pubsub);
    await expect.poll(() => listeners.map(({ connections }) => connections)).toEqual([2, 2]);
    await write(store, 'a', [publish('t', 'after'), publish('world', 'after', true)]);
    await expect.poll(() => listeners.map(({ messages }) => messages)).toEqual([['after'], ['after']]);
    expect(log.warn).not.toHaveBeenCalled();
  });

  test('listeners share a subscription, and it goes with the last of them', async () => {
    const { redis, proxy, store } = await setUp();
    const channels = async () => ((await redis.command('PUBSUB', 'SHARDCHANNELS')) as string[]).length;
    const topics = [TOPIC, TOPIC, TOPIC, { name: 'world' }, { name: 'world' }];
    const listeners = await Promise.all(topics.map((topic) => listen(store, topic)));
    expect(await redis.command('INFO', 'commandstats')).toContain('cmdstat_ssubscribe:calls=17,');

    proxy.cut();
    await expect.poll(() => listeners[4].connections).toBeGreaterThan(1);
    for (let i = 0; i < 50; i++)
      store.subscribe({ aggregate: `brief${i % 5}`, name: 't' }, { connected() {}, message() {} })();
    for (const listener of listeners.slice(1)) listener.stop();
    await expect.poll(channels).toBe(1);
    listeners[0].stop();
    await expect.poll(channels).toBe(0);

    await store.close();
    await expect.poll(() => redis.command('INFO', 'clients')).toContain('connected_clients:1\r');
  });
});

describe.skipIf(!programs.redis)('a Redis in trouble', () => {
  test.each([
    ['memory', (redis) => redis.command('CONFIG', 'SET', 'maxmemory', 1)],
    [
      'disk',
      async (redis) => {
        // A folder in the snapshot's place makes saving fail, as a full disk does.
        mkdirSync(join(redis.dir, 'dump.rdb'));
        await redis.command('CONFIG', 'SET', 'save', '3600 1');
        await redis.command('BGSAVE');
        await expect.poll(() => redis.command('INFO')).toContain('rdb_last_bgsave_status:err');
      },
    ],
  ])('out of %s, it refuses a commit whole, and still reads', async (_, exhaust) => {
    const { redis, store } = await setUp();
    await write(store, 'a', [put('c', 'k', 'old')], { version: 'v1' });
    await exhaust(redis);

    const writes: Write[] = [{ op: 'clear', collection: 'c' }, part('p', 'private words')];
    const commit = commitOf('a', writes, { expected: 'v1' });
    const error = await store.commit(commit).catch((thrown) => thrown);
    expect(error).toMatchObject(UNAVAILABLE);
    expect(inspect(error, { depth: 9 })).not.toContain('private words');
    const request = {
      selects: [{ op: 'get', collection: 'c', key: 'k' } as const],
      hit: { name: 'h', windowMs: HOUR },
    };
    expect(await (await open({ REDIS_URL: redis.url })).read('a', request)).toEqual({
      version: 'v1',
      parts: new Map(),
      selected: ['old'],
      receipt: null,
    });

    await redis.command('CONFIG', 'SET', 'maxmemory', 0, 'save', '');
    expect(await store.commit(commit)).toEqual({ status: 'committed' });
  });

  test('one that fills up during a commit finishes it', async () => {
    const { redis, store } = await setUp(['--maxmemory', '4mb']);
    await write(
      store,
      'a',
      Array.from({ length: 80_000 }, (_, i) => put('c', `${i}`, '')),
    );
    await expect(redis.command('SET', 'other', '')).rejects.toThrow(/OOM/);
    expect(await itemsOf(store, 'a', 'c')).toHaveLength(80_000);
  });

  test('one that has forgotten its scripts is given them again', async () => {
    const { redis, store } = await setUp();
    await write(store, 'a', [ONCE]);
    await redis.command('SCRIPT', 'FLUSH');
    await write(store, 'a', [ONCE]);
    expect(await itemsOf(store, 'a', 'n')).toEqual([['k', '2']]);
  });
});

describe.skipIf(!programs.redis)('what is left in Redis', () => {
  test('an erased aggregate leaves no key behind', async () => {
    const { redis, store } = await setUp();
    const keys = async () => ((await redis.command('KEYS', '*')) as string[]).sort();
    const ofAnEmptyWorld = await keys();
    expect(ofAnEmptyWorld.filter((key) => !key.endsWith('}h:tallgrass.world'))).toEqual(['tallgrass:format']);
    const entry = (score: number | null): Write => ({ op: 'index', index: 'i', member: 'a', score });
    await write(store, 'a', [
      part('p', ''),
      ONCE,
      entry(1),
      { op: 'schedule', name: 't', payload: '', afterMs: 0 },
    ]);
    await write(store, 'a', [{ op: 'erase' }, entry(null)], { receipt: { key: 'r', value: '', ttlMs: 50 } });
    await store.settleTask((await store.claimTasks(1, HOUR)).tasks[0]);
    await expect.poll(keys).toEqual(ofAnEmptyWorld);
  });

  test("a busy aggregate's expired receipts are trimmed", async () => {
    const { redis, store } = await setUp();
    await write(store, 'a', []);
    for (let i = 0; i < 20; i++)
      await write(store, 'a', [], { receipt: { key: `${i}`, value: '', ttlMs: 100 } });
    await expect.poll(async () => (await store.read('a', { receipt: '19' })).receipt).toBeNull();
    for (let i = 0; i < 6; i++) await write(store, 'a', []);
    const [key] = (await redis.command('KEYS', '*}r:a')) as string[];
    expect(await redis.command('ZCARD', key)).toBe(2 * 7);
  });

  test.each([1, 4, 20])('a key is kept again after it expired as the last of %i', async (count) => {
    const { store } = await setUp();
    const receipt = (key, value, ttlMs) => ({ receipt: { key, value, ttlMs }, hasLookedForReceipt: true });
    await write(store, 'a', []);
    for (let i = count; i > 0; i--) await write(store, 'a', [], receipt(`${i}`, 'old', 200));
    await expect.poll(async () => (await store.read('a', { receipt: '1' })).receipt).toBeNull();
    await write(store, 'a', [], receipt('1', 'new', HOUR));
    expect((await store.read('a', { receipt: '1' })).receipt).toBe('new');
  });

  test.each([
    ['leaves an aggregate', [ONCE]],
    ['leaves none', [{ op: 'erase' as const }]],
  ])('a commit that has looked for its receipt and %s is a repeat when it comes again', async (_, writes) => {
    const { store } = await setUp();
    const commit = commitOf('a', writes, { hasLookedForReceipt: true });
    expect(await store.commit(commit)).toEqual({ status: 'committed' });
    expect(await store.commit(commit)).toMatchObject({ status: 'repeated' });
  });
});
