import { describe, expect, test } from 'vitest';
import type { Range, Store, Write } from '../../../src/store/store.ts';
import { commitOf, HOUR, itemsOf, part, put, write } from '../support.ts';

const MAX = Number.MAX_SAFE_INTEGER;
const increment = (key: string, by: number): Write => ({ op: 'increment', collection: 'n', key, by });

export function aggregateTests(fresh: () => Promise<Store>) {
  describe('aggregates', () => {
    test('one that was never written has no version and nothing in it', async () => {
      const store = await fresh();
      const selects = [
        { op: 'get', collection: 'c', key: 'k' },
        { op: 'range', collection: 'c', limit: 5 },
        { op: 'count', collection: 'c' },
      ] as const;
      expect(await store.read('a', { selects, receipt: 'r' })).toEqual({
        version: null,
        parts: new Map(),
        selected: [null, [], 0],
        receipt: null,
      });
    });

    test('the versions of many can be read at once', async () => {
      const store = await fresh();
      const names = Array.from({ length: 20_000 }, (_, index) => `a${index}`);
      for (const name of ['a0', 'a19999'])
        await write(store, name, [part('x', '1')], { version: `of ${name}` });
      const versions = await store.readVersions(names);
      expect(versions.size).toBe(names.length);
      expect(Object.fromEntries([...versions].filter(([, version]) => version !== null))).toEqual({
        a0: 'of a0',
        a19999: 'of a19999',
      });
    });

    test('a read gives the parts asked for, or all of them', async () => {
      const store = await fresh();
      await write(store, 'a', [part('x', '1'), part('y', ''), part('z', '3'), part('z', null)], {
        version: 'v1',
      });
      const read = async (parts?: string[]) => Object.fromEntries((await store.read('a', { parts })).parts);
      expect(await read()).toEqual({ x: '1', y: '' });
      expect(await read(['y', 'z'])).toEqual({ y: '' });
      expect(await store.read('a', { parts: [] })).toMatchObject({ version: 'v1', parts: new Map() });
    });

    test.each(['', '\0', 'a\0b\x01', '"\\/\r\n', '\ufeffFlabébé ♀ 🐉 \u2028', 'false', 'é'.repeat(100_000)])(
      'any text comes back as it went in (%#)',
      async (value) => {
        const store = await fresh();
        const task: Write = { op: 'schedule', name: 't', payload: value, afterMs: 0 };
        const receipt = { key: 'r', value, ttlMs: HOUR };
        await write(store, 'a', [part('p', value), put('c', 'k', value), task], { receipt });
        const read = await store.read('a', {
          receipt: 'r',
          selects: [{ op: 'get', collection: 'c', key: 'k' }],
        });
        const { tasks } = await store.claimTasks(1, HOUR);
        expect([read.parts.get('p'), read.selected[0], read.receipt, tasks[0].payload]).toEqual(
          Array(4).fill(value),
        );
        expect(await itemsOf(store, 'a', 'c')).toEqual([['k', value]]);
      },
    );

    test('of many commits on one version, exactly one is applied', async () => {
      const store = await fresh();
      const commits = Array.from({ length: 20 }, (_, i) => commitOf('a', [put('c', `k${i}`, '')]));
      const results = await Promise.all(commits.map((commit) => store.commit(commit)));
      expect(results.filter(({ status }) => status === 'conflict')).toHaveLength(19);
      expect(await itemsOf(store, 'a', 'c')).toHaveLength(1);
    });

    test('a range is bytewise, leaves out its bounds, and stays in its collection', async () => {
      const store = await fresh();
      const keys = ['1', '10', '2', 'B', 'a', 'a b', 'ab', '~'];
      await write(store, 'a', [
        put('b', 'x', ''),
        put('cc', 'x', ''),
        ...keys.map((key) => put('c', key, '~')),
      ]);
      const range = async (bounds: Partial<Range>) => {
        const { selected } = await store.read('a', {
          selects: [{ op: 'range', collection: 'c', limit: 99, ...bounds }],
        });
        return (selected[0] as string[][]).map(([key]) => key);
      };
      expect(await range({})).toEqual(keys);
      expect(await range({ after: '1', before: 'ab' })).toEqual(['10', '2', 'B', 'a', 'a b']);
      expect(await range({ after: 'B', before: 'ab', reverse: true })).toEqual(['a b', 'a']);
      expect(await range({ reverse: true, limit: 2 })).toEqual(['~', 'ab']);
      expect(await range({ after: 'a', limit: 1 })).toEqual(['a b']);
      expect(await range({ after: 'b', before: 'a' })).toEqual([]);
      expect(await range({ limit: 0 })).toEqual([]);
      expect(await range({ limit: Number.POSITIVE_INFINITY })).toEqual(keys);
    });

    test('increments are exact up to 2^53, and an item that reaches 0 goes', async () => {
      const store = await fresh();
      await write(store, 'a', [increment('big', MAX - 1), increment('low', -MAX), increment('zero', 3)]);
      await write(store, 'a', [increment('big', 1), increment('low', 1), increment('zero', -3)]);
      expect(await itemsOf(store, 'a', 'n')).toEqual([
        ['big', '9007199254740991'],
        ['low', '-9007199254740990'],
      ]);
    });

    test.each([
      ['text', increment('text', 1)],
      ['an overflow', increment('big', 1)],
      ['a fraction', increment('new', 0.5)],
      ['a score that is no integer', { op: 'index', index: 'i', member: 'm', score: Number.NaN } as const],
    ])('a commit that ends in an impossible write changes nothing: %s', async (_, impossible) => {
      const store = await fresh();
      await write(store, 'a', [put('n', 'text', '1e3'), increment('big', MAX)], { version: 'v1' });
      const writes: Write[] = [part('p', 'x'), { op: 'counter', name: 'c', by: 1 }, impossible];
      await expect(store.commit(commitOf('a', writes, { expected: 'v1' }))).rejects.toThrow(RangeError);
      expect(await store.read('a', {})).toMatchObject({ version: 'v1', parts: new Map() });
      expect(await store.readCounters()).toEqual({});
    });

    test('erase leaves only tasks, index entries and its own receipt', async () => {
      const store = await fresh();
      await write(store, 'a', [part('p', '1'), put('c', 'k', 'v')], {
        receipt: { key: 'r1', value: '', ttlMs: null },
      });
      const lasting: Write[] = [
        { op: 'index', index: 'i', member: 'a', score: 1 },
        { op: 'schedule', name: 't', payload: '', afterMs: 0 },
      ];
      await write(store, 'a', lasting, { receipt: { key: 'r2', value: '', ttlMs: HOUR } });
      await write(store, 'a', [{ op: 'erase' }], { receipt: { key: 'r3', value: 'erased', ttlMs: HOUR } });

      const reads = await Promise.all(['r1', 'r2', 'r3'].map((receipt) => store.read('a', { receipt })));
      expect(reads.map(({ receipt }) => receipt)).toEqual([null, null, 'erased']);
      expect(reads[0]).toMatchObject({ version: null, parts: new Map() });
      expect(await itemsOf(store, 'a', 'c')).toEqual([]);
      expect([await store.countIndex('i'), await store.countOverdueTasks(0)]).toEqual([1, 1]);
    });

    test('a commit takes 200,000 writes', async () => {
      const store = await fresh();
      const writes = Array.from({ length: 200_000 }, (_, i) =>
        put(`c${i % 2}`, `k${i}`, `value ${i}`.padEnd(60)),
      );
      await write(store, 'a', writes);
      const selects = [
        { op: 'count', collection: 'c1' },
        { op: 'get', collection: 'c1', key: 'k199999' },
      ] as const;
      expect((await store.read('a', { selects })).selected).toEqual([100_000, 'value 199999'.padEnd(60)]);
    });
  });

  describe('receipts', () => {
    test.each([HOUR, null])(
      'a repeat gets the first receipt, though its version is stale (ttl %s)',
      async (ttlMs) => {
        const store = await fresh();
        const commit = commitOf('a', [increment('k', 1)], { receipt: { key: 'r', value: 'first', ttlMs } });
        await store.commit(commit);
        const again = { ...commit, receipt: { key: 'r', value: 'second', ttlMs } };
        expect(await store.commit(again)).toEqual({ status: 'repeated', receipt: 'first' });
        expect(await itemsOf(store, 'a', 'n')).toEqual([['k', '1']]);
        expect((await store.read('b', { receipt: 'r' })).receipt).toBeNull();
      },
    );

    test('an expired key can be used again, and a short receipt does not cut a long one short', async () => {
      const store = await fresh();
      const receiptOf = async (receipt: string) => (await store.read('a', { receipt })).receipt;
      await write(store, 'a', [], { receipt: { key: 'long', value: 'kept', ttlMs: HOUR } });
      for (const key of 'abcdefgh')
        await write(store, 'a', [], { receipt: { key, value: 'old', ttlMs: 200 } });
      await expect.poll(() => receiptOf('h')).toBeNull();

      await write(store, 'a', [], { receipt: { key: 'h', value: 'new', ttlMs: HOUR } });
      await write(store, 'a', []);
      expect([await receiptOf('h'), await receiptOf('long')]).toEqual(['new', 'kept']);
    });
  });

  describe('hits', () => {
    test('they are counted by aggregate and name, without creating the aggregate', async () => {
      const store = await fresh();
      const hit = (aggregate: string, name: string) =>
        store.read(aggregate, { hit: { name, windowMs: HOUR } });
      const reads = [await hit('a', 'x'), await hit('a', 'x'), await hit('a', 'y'), await hit('b', 'x')];
      expect(reads.map(({ hits }) => hits?.count)).toEqual([1, 2, 1, 1]);
      expect(reads[1].version).toBeNull();
      expect(reads[1].hits?.resetsInMs).toBeGreaterThan(HOUR - 60_000);
      expect(reads[1].hits?.resetsInMs).toBeLessThanOrEqual(HOUR);
    });

    test('a hit that prolongs a window adds to what is left of it', async () => {
      const store = await fresh();
      const hours = [];
      for (const windowMs of [0, HOUR, 0, 2 * HOUR]) {
        const { hits } = await store.read('a', { hit: { name: 'x', windowMs, prolongs: true } });
        hours.push(Math.round(hits.resetsInMs / HOUR));
      }
      expect(hours).toEqual([0, 1, 1, 3]);
    });

    test('further hits do not keep a window open', async () => {
      const store = await fresh();
      const hit = async () => (await store.read('a', { hit: { name: 'x', windowMs: 200 } })).hits?.count;
      await Promise.all([hit(), hit()]);
      await expect.poll(hit).toBe(1);
    });
  });
}
