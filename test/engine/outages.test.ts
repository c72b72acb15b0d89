import { describe, expect, onTestFinished, test as plainTest } from 'vitest';
import {
  MeDocument,
  MoveDocument,
  PlayerEventsDocument,
  TrainerDocument,
} from '../../src/client/generated.ts';
import { Api, textOf } from '../support/api.ts';
import { spawnServer } from '../support/process.ts';
import { programs } from '../support/programs.ts';
import { DURABLE, startRedis } from '../support/redis.ts';
import { range, ready, sequences, statusOf, step, stepsTaken, test } from './rig.ts';

const outages = {
  'refuses connections': { begin: ({ proxy }) => proxy.refuse(), end: ({ proxy }) => proxy.restore() },
  'is cut off in silence': { begin: ({ proxy }) => proxy.blackhole(), end: ({ proxy }) => proxy.restore() },
  'is frozen': { begin: ({ redis }) => redis.freeze(), end: ({ redis }) => redis.thaw() },
};

describe('while Redis', () => {
  for (const [name, outage] of Object.entries(outages)) {
    test(`${name}, every request is UNAVAILABLE within 3 s, and the node then recovers`, async ({ rig }) => {
      const { far } = rig;
      const player = rig.player.via(far);
      const socket = player.socket();
      onTestFinished(() => socket.dispose());
      const overSocket = async (document, variables?) =>
        (await socket.iterate({ query: textOf(document), variables }).next()).value.errors[0].extensions.code;
      const subscribing = async (transport) =>
        (await player.subscribe(PlayerEventsDocument, {}, transport).ended)?.[0].extensions.code;
      const keys = range(1, 30).map(String);

      outage.begin(rig);
      const started = performance.now();
      const [codes, readiness, health] = await Promise.all([
        Promise.all([
          ...keys.map((idempotencyKey, i) =>
            i % 2
              ? player.errorCode(MoveDocument, { direction: 'RIGHT', idempotencyKey })
              : overSocket(MoveDocument, { direction: 'RIGHT', idempotencyKey }),
          ),
          player.errorCode(MeDocument),
          overSocket(MeDocument),
          player.errorCode('mutation { createPlayer(name: "New") { __typename } }'),
          subscribing('ws'),
          subscribing('sse'),
        ]),
        statusOf(far, '/readyz'),
        statusOf(far, '/healthz'),
      ]);

      expect(performance.now() - started).toBeLessThan(3000);
      expect(new Set(codes)).toEqual(new Set(['UNAVAILABLE']));
      expect([readiness, health]).toEqual([503, 200]);

      outage.end(rig);
      await ready(far);
      await Promise.all(keys.map((key) => step(player, key)));
      expect(await stepsTaken(player)).toBe(30);
      expect(rig.world.logs.filter(({ level }) => level === 'error')).toEqual([]);
    });
  }

  test('is full, a command is refused whole, and reads, repeats and feeds go on', async ({ rig }) => {
    const { redis, player, far } = rig;
    await step(player, 'before');
    const before = await player.get(TrainerDocument);
    const encounter = { direction: 'DOWN', idempotencyKey: 'during' } as const;

    await redis.command('CONFIG', 'SET', 'maxmemory', 1);

    expect(await player.errorCode(MoveDocument, encounter)).toBe('UNAVAILABLE');
    expect(await player.get(TrainerDocument)).toEqual(before);
    expect(await step(player, 'before')).toBe(1);
    const feed = player.via(far).subscribe(PlayerEventsDocument, { after: 0 });
    await feed.take(1);

    await redis.command('CONFIG', 'SET', 'maxmemory', 0);

    expect(await player.get(MoveDocument, encounter)).toMatchObject({ position: { x: 1, y: 1 } });
    expect(sequences(await feed.take(3))).toEqual([1, 2, 3]);
    expect((await player.get(MeDocument)).sequence).toBe(3);
  });
});

describe.skipIf(!programs.redis)('at start', () => {
  async function warningsWith(args) {
    const redis = await startRedis({ args });
    onTestFinished(() => redis.stop());
    const node = await spawnServer({ REDIS_URL: redis.url });
    // Its answer comes on the same connection as those to the questions behind the warnings, and after them.
    await new Api(node.url).newPlayer();
    await node.stop();
    const lines = node.lines.map((line) => JSON.parse(line));
    return lines.filter(({ level }) => level === 'warn').map(({ msg }) => msg);
  }

  plainTest('a node warns of a Redis that may evict keys and keeps nothing on disk', async () => {
    expect(await warningsWith(['--maxmemory-policy', 'allkeys-lru'])).toEqual([
      expect.stringMatching(/may evict keys.*noeviction/),
      expect.stringMatching(/keeps nothing on disk.*appendonly yes/),
    ]);
  });

  plainTest('a node has no warning for a durable Redis', async () => {
    expect(await warningsWith(DURABLE)).toEqual([]);
  });
});
