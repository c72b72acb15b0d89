import { describe, expect, test } from 'vitest';
import type { IndexEntry, Store, Write } from '../../../src/store/store.ts';
import { commitOf, HOUR, listen, part, publish, write } from '../support.ts';

const MAX = Number.MAX_SAFE_INTEGER;
const schedule = (name: string, afterMs: number, payload = ''): Write => ({
  op: 'schedule',
  name,
  payload,
  afterMs,
});
const rank = (member: string, score: number | null): Write => ({ op: 'index', index: 'i', member, score });

/** What aggregates share: indexes, counters, the task queue and topics. */
export function sharedTests(fresh: () => Promise<Store>) {
  describe('indexes and counters', () => {
    test('pages go by score and then member, through ties and over all partitions', async () => {
      const store = await fresh();
      const entries = Array.from({ length: 120 }, (_, i) => ({
        member: `${'aB_'[i % 3]}${i}`,
        score: i % 2,
      }));
      await Promise.all(entries.map(({ member, score }) => write(store, member, [rank(member, score)])));
      const read: IndexEntry[] = [];
      for (let page = 0; page < 19; page++)
        read.push(...(await store.readIndex('i', { after: read.at(-1), limit: 7 })));
      expect(read).toEqual(entries.toSorted((a, b) => a.score - b.score || (a.member < b.member ? -1 : 1)));
      expect(await store.readIndex('i', { before: read[70], limit: 25 })).toEqual(read.slice(45, 70));
      expect(await Promise.all([undefined, 0, 1, 2].map((below) => store.countIndex('i', below)))).toEqual([
        120, 0, 60, 120,
      ]);
    });

    test('scores are exact up to 2^53', async () => {
      const store = await fresh();
      await write(store, 'a', [
        rank('w', MAX),
        rank('x', MAX - 1),
        rank('y', -MAX),
        rank('z', 5),
        rank('z', null),
      ]);
      expect(await store.readIndex('i', { limit: 9 })).toEqual([
        { member: 'y', score: -MAX },
        { member: 'x', score: MAX - 1 },
        { member: 'w', score: MAX },
      ]);
      expect(await store.readIndex('i', { after: { member: 'x', score: MAX - 1 }, limit: 9 })).toHaveLength(
        1,
      );
      expect(await store.countIndex('i', MAX)).toBe(2);
    });

    test('counters add up over all aggregates', async () => {
      const store = await fresh();
      await write(store, 'big', [{ op: 'counter', name: 'n', by: MAX - 40 }]);
      for (let i = 0; i < 20; i++) await write(store, `a${i}`, [{ op: 'counter', name: 'n', by: 2 }]);
      expect(await store.readCounters()).toEqual({ n: MAX });
    });
  });

  describe('tasks', () => {
    test('only a due task is claimed, and the wait for the next is given', async () => {
      const store = await fresh();
      expect(await store.claimTasks(9, HOUR)).toEqual({ tasks: [], nextInMs: null });
      await write(store, 'a', [schedule('now', 0, 'p'), schedule('later', HOUR)]);
      const { tasks, nextInMs } = await store.claimTasks(9, 2 * HOUR);
      expect(tasks).toEqual([
        { aggregate: 'a', name: 'now', payload: 'p', attempt: 1, lease: expect.any(String) },
      ]);
      expect(nextInMs).toBeGreaterThan(HOUR - 60_000);
      expect(nextInMs).toBeLessThanOrEqual(HOUR);
    });

    test('rival claims share the tasks out, and settling removes them', async () => {
      const store = await fresh();
      await Promise.all(Array.from({ length: 30 }, (_, i) => write(store, `a${i}`, [schedule('t', 0)])));
      expect([await store.countOverdueTasks(0), await store.countOverdueTasks(HOUR)]).toEqual([30, 0]);
      const claims = await Promise.all([1, 1, 30].map((limit) => store.claimTasks(limit, HOUR)));
      const tasks = claims.flatMap((claim) => claim.tasks);
      expect([tasks.length, new Set(tasks.map(({ aggregate }) => aggregate)).size]).toEqual([30, 30]);
      await Promise.all(tasks.map((task) => store.settleTask(task)));
      expect(await store.claimTasks(9, HOUR)).toEqual({ tasks: [], nextInMs: null });
    });

    test('a lapsed lease makes the task due again, and the next claim voids it', async () => {
      const store = await fresh();
      await write(store, 'a', [schedule('t', 0)]);
      const [first] = (await store.claimTasks(1, 20)).tasks;
      await expect.poll(() => store.countOverdueTasks(0)).toBe(1);
      const [second] = (await store.claimTasks(1, HOUR)).tasks;
      await store.settleTask(first);
      await store.settleTask(second, 0);
      await store.settleTask(second);
      expect((await store.claimTasks(1, HOUR)).tasks).toMatchObject([{ attempt: 3 }]);
    });

    test('a renewed lease lasts, and a void one is not renewed', async () => {
      const store = await fresh();
      await write(store, 'a', [schedule('t', 0)]);
      const [lapsed] = (await store.claimTasks(1, 0)).tasks;
      const [held] = (await store.claimTasks(1, 0)).tasks;
      await store.renewLease(lapsed, HOUR);
      expect((await store.claimTasks(0, 0)).nextInMs).toBe(0);
      await store.renewLease(held, HOUR);
      expect((await store.claimTasks(1, 0)).tasks).toEqual([]);
      await store.settleTask(held);
      expect((await store.claimTasks(0, 0)).nextInMs).toBeNull();
    });

    test("an aggregate's tasks are listed by the start of their names, and can be settled without a lease", async () => {
      const store = await fresh();
      await write(store, 'a', [schedule('m/2', HOUR, 'two'), schedule('m/1', 0, 'one'), schedule('n', HOUR)]);
      await write(store, 'ab', [schedule('m/3', HOUR)]);
      const [{ lease }] = (await store.claimTasks(1, HOUR)).tasks;
      expect(await store.readTasks('a', 'm/', 9)).toEqual([
        { aggregate: 'a', name: 'm/1', payload: 'one', lease },
        { aggregate: 'a', name: 'm/2', payload: 'two' },
      ]);
      for (const name of ['m/1', 'm/2', 'absent']) await store.settleTask({ aggregate: 'a', name });
      expect(await store.readTasks('a', '', 9)).toMatchObject([{ name: 'n' }]);
    });

    test('scheduling again voids the lease and the attempts, and cancel removes the task', async () => {
      const store = await fresh();
      await write(store, 'a', [schedule('t', 0, 'old')]);
      const [old] = (await store.claimTasks(1, HOUR)).tasks;
      await write(store, 'a', [schedule('t', 0, 'new')]);
      await store.settleTask(old);
      const { tasks } = await store.claimTasks(1, HOUR);
      expect(tasks).toMatchObject([{ payload: 'new', attempt: 1 }]);
      await write(store, 'a', [{ op: 'cancel', name: 't' }]);
      await store.settleTask(tasks[0], 0);
      expect(await store.claimTasks(1, HOUR)).toEqual({ tasks: [], nextInMs: null });
    });
  });

  describe('topics', () => {
    test('a listener hears, in order, only what applied commits send to its topic', async () => {
      const store = await fresh();
      const heard = await listen(store, { aggregate: 'a', name: 't' });
      const first = commitOf('a', [
        publish('t', '1'),
        publish('u', 'x'),
        publish('t', 'x', true),
        publish('t', '🐉\0'),
      ]);
      await store.commit(first);
      await store.commit(first);
      await store.commit(commitOf('a', [publish('t', 'conflict')]));
      await write(store, 'b', [publish('t', 'x')]);
      await write(store, 'a', [publish('t', '3')]);
      await expect.poll(() => heard.messages).toEqual(['1', '🐉\0', '3']);
      expect(heard.connections).toBe(1);
    });

    test('what a message announces can already be read', async () => {
      const store = await fresh();
      let committed: Promise<unknown> | undefined;
      const read = new Promise((resolve) => {
        store.subscribe(
          { aggregate: 'a', name: 't' },
          {
            connected() {
              committed = store.commit(commitOf('a', [part('p', 'new'), publish('t', '')]));
            },
            message: () => resolve(store.read('a', {})),
          },
        );
      });
      expect(await read).toMatchObject({ parts: new Map([['p', 'new']]) });
      expect(await committed).toEqual({ status: 'committed' });
    });

    test('a broadcast is heard from every aggregate', async () => {
      const store = await fresh();
      const heard = await listen(store, { name: 'world' });
      const names = Array.from({ length: 80 }, (_, i) => `a${i}`);
      await Promise.all(names.map((name) => write(store, name, [publish('world', name, true)])));
      await expect.poll(() => heard.messages.toSorted()).toEqual(names.toSorted());
      expect(heard.connections).toBe(1);
    });

    test('listeners come, go and throw without harm to each other', async () => {
      const store = await fresh();
      const topic = { aggregate: 'a', name: 't' };
      const fail = () => {
        throw new Error('A broken listener');
      };
      store.subscribe(topic, { connected: fail, message: fail })();
      const left = await listen(store, topic);
      store.subscribe(topic, { connected: fail, message: fail });
      const stayed = await listen(store, topic);
      left.stop();
      left.stop();
      await write(store, 'a', [publish('t', 'm')]);
      await expect.poll(() => stayed.messages).toEqual(['m']);
      expect(left).toMatchObject({ messages: [], connections: 1 });
    });
  });
}
