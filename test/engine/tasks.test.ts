import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { NoHandler, TaskRunner } from '../../src/engine/task-runner.ts';
import { unavailable } from '../../src/kernel/errors.ts';
import { createLogger } from '../../src/server/logger.ts';
import { openStore } from '../../src/store/open.ts';
import { readStoreSettings } from '../../src/store/settings.ts';
import { write } from '../store/support.ts';
import { onEachStore } from '../support/world.ts';
import { range } from './rig.ts';

onEachStore('a task', {}, (world) => {
  // The world's own node would claim these tasks, for which it has no handler.
  beforeAll(() => world.stopNodes());
  const stops: (() => Promise<unknown>)[] = [];
  afterEach(async () => {
    for (const stop of stops.splice(0).reverse()) await stop();
  });

  async function startNode() {
    const logs: { msg: string }[] = [];
    const log = createLogger('warn', { write: (line) => logs.push(JSON.parse(line)) });
    const store = await openStore(readStoreSettings(world.env), log);
    const runners: TaskRunner[] = [];
    let closed: Promise<void> | undefined;
    const die = () => (closed ??= store.close());
    stops.push(die);
    return {
      logs,
      store,
      die,
      async schedule(id, payload, afterMs = 0) {
        await write(store, `test:${id}`, [
          { op: 'schedule', name: 'chore', payload: String(payload), afterMs },
        ]);
        runners[0]?.lookIn(afterMs);
      },
      /** Whether no task is left, due or not. */
      idle: async () => (await store.claimTasks(0, 0)).nextInMs === null,
      serve(run?: (id: string, payload: number) => unknown) {
        const runner = new TaskRunner(store, log, async ({ aggregate, name, payload }) => {
          if (!run) throw new NoHandler(name);
          return run(aggregate.slice('test:'.length), Number(payload));
        });
        runners.push(runner);
        stops.push(() => runner.stop());
        runner.start();
        return runner;
      },
    };
  }

  test('runs once among three runners when nothing fails, and not before it is due', async () => {
    const node = await startNode();
    const ran: number[] = [];
    const times: number[] = [];
    for (const _ of range(1, 3)) {
      node.serve((_id, payload) => {
        ran.push(payload);
        times.push(Date.now());
      });
    }

    const due = Date.now() + 200;
    await Promise.all(range(1, 400).map((i) => node.schedule(i, i, 200)));

    await expect.poll(node.idle).toBe(true);
    expect(ran.sort((a, b) => a - b)).toEqual(range(1, 400));
    expect(Math.min(...times)).toBeGreaterThanOrEqual(due);
  });

  test('that fails is logged and tried again, after longer each time', async () => {
    const node = await startNode();
    const times: number[] = [];
    node.serve(() => {
      if (times.push(Date.now()) < 3) throw new Error('Not yet.');
    });

    await node.schedule('a', 1);

    await expect.poll(node.idle).toBe(true);
    expect(times).toHaveLength(3);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(500);
    expect(times[2] - times[1]).toBeGreaterThanOrEqual(1000);
    expect(node.logs.map(({ msg }) => msg)).toEqual(['A task failed', 'A task failed']);
  });

  test('that fails in an outage is put off by 2 s at most, however often it has failed', async () => {
    const node = await startNode();
    const settle = vi.spyOn(node.store, 'settleTask');
    let tries = 0;
    node.serve(() => {
      if (++tries < 5) throw unavailable();
    });

    await node.schedule('a', 1);

    await expect.poll(node.idle).toBe(true);
    expect(settle.mock.calls.map(([, afterMs]) => afterMs)).toEqual([500, 1000, 2000, 2000, undefined]);
  });

  test('that is scheduled again while it runs also runs again', async () => {
    const node = await startNode();
    const ran: number[] = [];
    node.serve((id, payload) => ran.push(payload) === 1 && node.schedule(id, 2));

    await node.schedule('a', 1);

    await expect.poll(node.idle).toBe(true);
    expect(ran).toEqual([1, 2]);
  });

  test('is kept by a node that has no handler for it', async () => {
    const node = await startNode();
    const older = node.serve();
    await node.schedule('a', 1);
    await expect.poll(() => node.logs).not.toEqual([]);
    await older.stop();

    expect(await new Promise((resolve) => node.serve(resolve))).toBe('a');
  });

  test('that is running is finished before its runner stops', async () => {
    const node = await startNode();
    await node.schedule('a', 1);

    await new Promise((stopped) => {
      const runner = node.serve(() => {
        stopped(runner.stop());
        return sleep(50);
      });
    });

    expect(await node.idle()).toBe(true);
  });

  test('that outlasts its lease is run once, though another runner looks for work', async () => {
    const node = await startNode();
    let runs = 0;
    const slow = () => {
      runs++;
      return sleep(7000);
    };
    node.serve(slow);
    node.serve(slow);

    await node.schedule('a', 1);

    await expect.poll(node.idle).toBe(true);
    expect(runs).toBe(1);
  });

  test('whose node died holding the lease is run by the next node', async () => {
    const doomed = await startNode();
    await doomed.schedule('a', 7);
    await new Promise((dead) => {
      const runner = doomed.serve(async () => {
        await doomed.die();
        dead(runner.stop());
      });
    });

    const heir = await startNode();

    expect(await new Promise((resolve) => heir.serve((...task) => resolve(task)))).toEqual(['a', 7]);
  });
});
