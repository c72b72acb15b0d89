import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  DeletePlayerDocument,
  MoveDocument,
  RegisterDocument,
  SignOutDocument,
  UpdatePlayerDocument,
} from '../../../src/client/generated.ts';
import { isUnavailable } from '../../../src/kernel/errors.ts';
import type { Store } from '../../../src/store/store.ts';
import { rules, statusOf, step, stepsTaken } from '../../engine/rig.ts';
import { programs } from '../../support/programs.ts';
import { DURABLE, startRedis, type TestRedis, until } from '../../support/redis.ts';
import { startCluster } from '../../support/redis-cluster.ts';
import { cutOff, startReplica } from '../../support/redis-replica.ts';
import { startSentinel } from '../../support/redis-sentinel.ts';
import { World } from '../../support/world.ts';
import {
  commitOf,
  documentedRules,
  type Env,
  forThisTest,
  HOUR,
  open,
  part,
  refusalOf,
  UNAVAILABLE,
  write,
} from '../support.ts';

const WAITING = { REDIS_MIN_REPLICAS: '1' };

async function startPair(args: string[] = []) {
  const master = await forThisTest(startRedis({ args }));
  const replica = await forThisTest(startReplica(master));
  return { master, replica, env: { REDIS_URL: master.url, ...WAITING } };
}

/** Commits to ever new aggregates, in every partition, until `stop` gives the names of those acknowledged. */
function keepCommitting(store: Store) {
  const load = { acknowledged: [] as string[], failed: 0, isOn: true };
  const writers = Array.from({ length: 8 }, async (_, writer) => {
    for (let count = 0; load.isOn; await sleep(10)) {
      const commit = commitOf(`${writer}:${count}`, [part('p', '')], {
        receipt: { key: 'same', value: '', ttlMs: HOUR },
      });
      try {
        await store.commit(commit);
        load.acknowledged.push(commit.aggregate);
        count++;
      } catch (error) {
        if (!isUnavailable(error)) throw error;
        // Half of them retry, which finds the receipt of a commit that no replica has.
        count += writer % 2;
        load.failed++;
      }
    }
  });
  const answers = () => load.acknowledged.length + load.failed;
  return {
    async forAnswers(count) {
      const from = answers();
      await until('the store has answered', async () => answers() >= from + count);
    },
    async stop() {
      load.isOn = false;
      await Promise.all(writers);
      return load.acknowledged;
    },
  };
}

/** The acknowledged commits that are missing from `after` once `disturb` is over. */
async function lostTo(before: Env, after: Env, disturb: (load) => Promise<unknown>) {
  const load = keepCommitting(await open(before));
  onTestFinished(async () => void (await load.stop()));
  await load.forAnswers(80);
  await disturb(load);
  const acknowledged = await load.stop();
  expect(acknowledged.length).toBeGreaterThan(0);
  const store = await open(after);
  const stored = await Promise.all(acknowledged.map((name) => store.read(name, {})));
  return acknowledged.filter((_, i) => stored[i].version === null);
}

const promotion = (redis: TestRedis) =>
  until('the replica is promoted', async () => /role:master/.test(String(await redis.command('INFO'))));

describe.skipIf(!programs.redis)('a failover', () => {
  test('loses what a master took while it was cut off, if no replica is waited for', async () => {
    const { master, replica } = await startPair();
    const lost = await lostTo({ REDIS_URL: master.url }, { REDIS_URL: replica.url }, async (load) => {
      await replica.command('REPLICAOF', 'NO', 'ONE');
      await load.forAnswers(24);
    });
    expect(lost.length).toBeGreaterThanOrEqual(16);
  });

  test('that Sentinel was asked for loses nothing, and commits go on once the old master follows', async () => {
    const { env, master, replica, sentinel } = await forThisTest(startSentinel());
    const lost = await lostTo({ ...env, ...WAITING }, { REDIS_URL: replica.url }, async (load) => {
      await sentinel.command('SENTINEL', 'FAILOVER', 'game');
      await until('the sentinel has switched', async () =>
        String(await sentinel.command('SENTINEL', 'MASTER', 'game')).includes(`port,${replica.port},`),
      );
      // The sentinel would do this itself, some ten seconds later.
      await master.command('REPLICAOF', '127.0.0.1', replica.port);
      const keys = Number(await replica.command('DBSIZE'));
      await until('commits go on', async () => Number(await replica.command('DBSIZE')) > keys + 200);
      await load.forAnswers(16);
    });
    expect(lost).toEqual([]);
  });

  test("loses nothing that a sentinel's master took while it was cut off", async () => {
    const { env, master, replica } = await forThisTest(startSentinel());
    const lost = await lostTo({ ...env, ...WAITING }, { REDIS_URL: replica.url }, async (load) => {
      await cutOff(replica);
      await load.forAnswers(16);
      await master.kill();
      await promotion(replica);
    });
    expect(lost).toEqual([]);
  });

  test("loses nothing that a cluster's master took while it was cut off", async () => {
    const { env, nodes } = await forThisTest(startCluster({ replicas: true }));
    const lost = await lostTo({ ...env, ...WAITING }, env, async (load) => {
      await cutOff(nodes[3]);
      await load.forAnswers(60);
      await nodes[3].command('CLUSTER', 'FAILOVER', 'TAKEOVER');
      await until('every node has heard', async () => {
        const views = await Promise.all(nodes.map((node) => node.command('CLUSTER', 'NODES')));
        return views.every((view) => new RegExp(`^${nodes[3].id} \\S+ \\S*master`, 'm').test(String(view)));
      });
    });
    expect(lost).toEqual([]);
  });
});

describe.skipIf(!programs.redis)('while a replica is behind', () => {
  test('no try of a mutation is answered, on any node, and queries are', async () => {
    const { replica, env } = await startPair();
    const world = await forThisTest(new World('redis', { rules, env }).start());
    const other = await world.addNode();
    const [walker, member, leaver, deleter, refused] = await Promise.all(
      Array.from({ length: 5 }, () => world.newPlayer()),
    );
    const account = { username: 'ash', password: 'a long password' };
    await member.get(RegisterDocument, account);
    const mutations = [
      [walker, MoveDocument, { direction: 'RIGHT', idempotencyKey: 'k' }],
      // These have no receipt: a retry finds the work done, or its token void.
      [member, RegisterDocument, account],
      [leaver, SignOutDocument, {}],
      [deleter, DeletePlayerDocument, {}],
      [refused, UpdatePlayerDocument, { name: '' }],
    ] as const;
    const codesAt = (node) =>
      Promise.all(mutations.map(([player, document, args]) => player.via(node).errorCode(document, args)));

    replica.freeze();
    expect(await codesAt(world)).toEqual(Array(5).fill('UNAVAILABLE'));
    expect(await codesAt(other)).toEqual(Array(5).fill('UNAVAILABLE'));
    expect([await stepsTaken(walker), await statusOf(world, '/readyz')]).toEqual([1, 200]);
    expect(world.logs.filter(({ msg }) => /^Fewer replicas/.test(msg))).toHaveLength(2);

    replica.thaw();
    await expect
      .poll(() => codesAt(other))
      .toEqual([undefined, undefined, 'UNAUTHENTICATED', 'UNAUTHENTICATED', undefined]);
    expect(await step(walker, 'next')).toBe(2);
  });

  test('no task is handed out, listed or taken for settled, and no reading is confirmed', async () => {
    const { master, replica, env } = await startPair();
    const store = await open(env);
    await write(store, 'a', [{ op: 'schedule', name: 'settled', payload: '', afterMs: HOUR }]);
    replica.freeze();
    // By another client, so that the waiting store's own connection has written nothing that is behind.
    const hasty = await open({ REDIS_URL: master.url });
    const receipt = { key: 'r', value: 'outcome', ttlMs: HOUR };
    await write(hasty, 'a', [{ op: 'schedule', name: 'due', payload: '', afterMs: 0 }], {
      receipt,
      version: 'v',
    });
    await hasty.settleTask({ aggregate: 'a', name: 'settled' });

    const calls = () => [
      store.read('a', { receipt: 'r' }),
      store.commit(commitOf('a', [], { receipt })),
      store.confirm('a', 'v'),
      store.readTasks('a', 'settled', 1),
      store.settleTask({ aggregate: 'a', name: 'settled' }),
    ];
    expect(await Promise.allSettled(calls())).toMatchObject(Array(5).fill({ reason: UNAVAILABLE }));
    expect((await store.claimTasks(1, 1)).tasks).toEqual([]);

    replica.thaw();
    await until('the replica has caught up', () => store.confirm('a', 'v'));
    expect(await Promise.all(calls())).toMatchObject([
      { receipt: 'outcome' },
      { status: 'repeated' },
      true,
      [],
      undefined,
    ]);
    expect((await store.claimTasks(1, HOUR)).tasks).toMatchObject([{ name: 'due' }]);
    expect(await store.confirm('a', 'earlier')).toBe(false);
  });

  test('a commit that Redis had to be sent again is waited for too', async () => {
    const { master, replica, env } = await startPair();
    const store = await open(env);
    await write(store, 'a', []);
    await master.command('SCRIPT', 'FLUSH');
    replica.freeze();
    await expect(store.commit(commitOf('c', []))).rejects.toMatchObject(UNAVAILABLE);
    expect((await store.read('c', {})).version).not.toBeNull();
  });
});

describe.skipIf(!programs.redis)('waiting for replicas', () => {
  test('is warned of unless it is for just as many as there are', async () => {
    const { master } = await startPair(DURABLE);
    const warnings = async (REDIS_MIN_REPLICAS) =>
      (await open({ REDIS_URL: master.url, REDIS_MIN_REPLICAS })).warnings();
    expect(await warnings('')).toEqual([
      expect.stringMatching(/1 replica and REDIS_MIN_REPLICAS is not set/),
    ]);
    expect(await warnings('1')).toEqual([]);
    expect(await warnings('2')).toEqual([expect.stringMatching(/is 2, so its mutations fail/)]);
    await forThisTest(startReplica(master));
    await expect.poll(() => warnings('1')).toEqual([expect.stringMatching(/can lose.*Set it to 2/)]);
  });

  test('works under the documented ACL and on a full Redis, and a user without WAIT is refused', async () => {
    const { master } = await startPair();
    const env = { REDIS_URL: `redis://game:secret@127.0.0.1:${master.port}`, ...WAITING };
    await master.command('ACL', 'SETUSER', 'game', 'on', '>secret', ...documentedRules());
    const store = await open(env);
    await write(store, 'a', [], { receipt: { key: 'r', value: 'outcome', ttlMs: HOUR } });
    await master.command('CONFIG', 'SET', 'maxmemory', 1);
    expect((await store.read('a', { receipt: 'r' })).receipt).toBe('outcome');

    await master.command('ACL', 'SETUSER', 'game', '-wait');
    expect(await refusalOf(env)).toMatch(/WAIT is not allowed/);
    await open({ REDIS_URL: env.REDIS_URL });
  });
});
