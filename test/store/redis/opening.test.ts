import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Keyspace } from '../../../src/store/redis/keys.ts';
import { freePort } from '../../support/ports.ts';
import { programs } from '../../support/programs.ts';
import { DURABLE, startRedis } from '../../support/redis.ts';
import { startSentinel } from '../../support/redis-sentinel.ts';
import {
  documentedRules,
  expectWorking,
  forThisTest,
  listen,
  open,
  publish,
  refusalOf,
  write,
} from '../support.ts';

const redisWith = (...args: string[]) => forThisTest(startRedis({ args }));

test('partitions are fixed for good, and share ids out evenly', () => {
  const keyspace = new Keyspace('p:', 0);
  expect(['player:abc', 'duel:1', 'username:ash'].map((name) => keyspace.of(name).base)).toEqual([
    'p:{uv}',
    'p:{d2}',
    'p:{9s}',
  ]);
  const bases = Array.from({ length: 16_000 }, (_, i) => keyspace.of(`player:${i}`));
  for (const partition of keyspace.partitions) {
    expect(Math.abs(bases.filter((base) => base === partition).length - 1000)).toBeLessThan(150);
  }
});

test('a Redis that does not answer is named', async () => {
  const port = await freePort();
  expect(await refusalOf({ REDIS_URL: `redis://127.0.0.1:${port}` })).toMatch(
    `Cannot use Redis at 127.0.0.1:${port} (connect ECONNREFUSED`,
  );
});

test('a Redis older than 7 is refused', async () => {
  const info = 'redis_version:6.2.14\r\n';
  const old = createServer((socket) =>
    socket.on('data', () => socket.write(`$${info.length}\r\n${info}\r\n`)),
  );
  await once(old.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void old.close());
  const REDIS_URL = `redis://127.0.0.1:${(old.address() as AddressInfo).port}`;
  expect(await refusalOf({ REDIS_URL })).toBe(
    'This Redis is 6.2.14. Tallgrass needs Redis 7 or newer, or Valkey.',
  );
});

describe.skipIf(!programs.redis)('opening', () => {
  test('the format is recorded, and a newer or foreign one is refused', async () => {
    const { url, command } = await redisWith();
    await open({ REDIS_URL: url });
    expect(await command('GET', 'tallgrass:format')).toBe('{"version":2,"partitions":16}');
    await command('SET', 'tallgrass:format', '{"version":3,"partitions":16}');
    expect(await refusalOf({ REDIS_URL: url })).toMatch(/format version 3.*Upgrade Tallgrass/);
    for (const foreign of ['{"version":2,"partitions":8}', 'text']) {
      await command('SET', 'tallgrass:format', foreign);
      expect(await refusalOf({ REDIS_URL: url })).toMatch(/not in a format that Tallgrass knows/);
    }
  });

  test('a password is needed, checked and never shown', async () => {
    const { url, port } = await redisWith('--requirepass', 'p@ss/word');
    for (const REDIS_URL of [url, `redis://:hunter2@127.0.0.1:${port}`]) {
      expect(await refusalOf({ REDIS_URL })).toBe(
        `Redis at 127.0.0.1:${port} refused the user name or password. Check REDIS_URL.`,
      );
    }
    const store = await open({ REDIS_URL: `redis://:p%40ss%2Fword@127.0.0.1:${port}` });
    expect(store.description).toBe(`Redis at 127.0.0.1:${port}`);
    await expectWorking(store);
  });

  test('the documented ACL is enough, and one that would stop a commit halfway is refused', async () => {
    const { port, command } = await redisWith(...DURABLE);
    const env = { REDIS_URL: `redis://game:secret@127.0.0.1:${port}` };
    const allow = (...rules: string[]) =>
      command('ACL', 'SETUSER', 'game', 'reset', 'on', '>secret', ...documentedRules(), ...rules);
    await allow('-hincrby');
    expect(await refusalOf(env)).toMatch(/HINCRBY is not allowed/);
    await allow('resetchannels');
    expect(await refusalOf(env)).toMatch(/SPUBLISH is not allowed/);

    await allow();
    const store = await open(env);
    await expectWorking(store);
    expect(await store.warnings()).toEqual([]);
  });

  test('worlds in two databases of one server do not hear each other', async () => {
    const { url } = await redisWith();
    const [one, two] = [await open({ REDIS_URL: `${url}/1` }), await open({ REDIS_URL: `${url}/2` })];
    const heard = await listen(two, { name: 'world' });
    await write(one, 'a', [publish('world', 'one', true)]);
    expect((await two.read('a', {})).version).toBeNull();
    await write(two, 'a', [publish('world', 'two', true)]);
    await expect.poll(() => heard.messages).toEqual(['two']);
    expect(await refusalOf({ REDIS_URL: `${url}/99` })).toMatch(/DB index is out of range/);
  });

  test('naming the wrong part of a Sentinel set-up is explained', async () => {
    const { env, master, replica } = await forThisTest(startSentinel());
    expect(await refusalOf({ REDIS_URL: env.REDIS_URL })).toMatch(/names a sentinel/);
    expect(await refusalOf({ REDIS_URL: replica.url })).toMatch(/names a replica/);
    expect(await refusalOf({ REDIS_URL: `${master.url},127.0.0.1:${replica.port}` })).toMatch(
      /not a cluster/,
    );
    expect(await refusalOf({ ...env, REDIS_SENTINEL_MASTER: 'other' })).toMatch(/REDIS_SENTINEL_MASTER/);
  });

  test('sentinels have a password of their own', async () => {
    const master = await redisWith('--requirepass', 'data');
    const config = `requirepass watch\nsentinel monitor game 127.0.0.1 ${master.port} 1\nsentinel auth-pass game data`;
    const { port } = await forThisTest(startRedis({ args: ['--sentinel'], config }));
    const env = { REDIS_URL: `redis://:data@127.0.0.1:${port}`, REDIS_SENTINEL_MASTER: 'game' };
    expect(await refusalOf(env)).toMatch(/Check REDIS_SENTINEL_PASSWORD/);
    await expectWorking(await open({ ...env, REDIS_SENTINEL_PASSWORD: 'watch' }));
  });

  test.each([
    [DURABLE, []],
    [[], [/keeps nothing on disk/]],
    [['--save', '60 1'], [/since its last snapshot/]],
    [['--appendonly', 'yes'], [/appendfsync everysec/]],
    [[...DURABLE, '--maxmemory-policy', 'volatile-lru'], [/may evict keys/]],
    [
      ['--rename-command', 'CONFIG', '', '--maxmemory-policy', 'allkeys-lru'],
      [/may evict/, /no append-only file/],
    ],
  ])('a Redis started with %j is warned of as it deserves', async (args, warnings) => {
    const store = await open({ REDIS_URL: (await redisWith(...args)).url });
    expect(await store.warnings()).toEqual(warnings.map((pattern) => expect.stringMatching(pattern)));
  });
});
