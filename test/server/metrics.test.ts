import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { monitorEventLoopDelay, PerformanceObserver } from 'node:perf_hooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MeDocument } from '../../src/client/generated.ts';
import { programs } from '../support/programs.ts';
import { onEachStore, onStore, World } from '../support/world.ts';

const scrape = async ({ url }) => (await fetch(`${url}/metrics`)).text();

onEachStore('the metrics', {}, (world) => {
  test("time the store's calls by kind", async () => {
    const calls = (call) => world.metric(`tallgrass_store_seconds_count{call="${call}"}`);
    const player = await world.newPlayer();
    const [reads, commits] = [await calls('read'), await calls('commit')];

    await player.get(MeDocument);
    await fetch(`${world.url}/readyz`);

    expect(await calls('read')).toBeGreaterThan(reads);
    expect([await calls('commit'), await calls('ping')]).toEqual([commits, 1]);
    expect(await world.metric('tallgrass_store_seconds_sum{call="commit"}')).toBeGreaterThan(0);
  });

  test.skipIf(!programs.promtool)('pass promtool without a remark', async () => {
    await world.newPlayer();
    const input = await scrape(world);
    const { status, stderr } = spawnSync(programs.promtool, ['check', 'metrics'], {
      input,
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});

onStore('redis', 'the metrics of two servers in one process', {}, (world) => {
  test('have the version, and the standard names beside the released ones', async () => {
    const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
    expect(await world.metric(`tallgrass_build_info{version="${version}"}`)).toBe(1);
    for (const name of [
      'process_cpu_seconds_total',
      'process_resident_memory_bytes',
      'nodejs_heap_size_used_bytes',
      'nodejs_eventloop_lag_seconds',
      'tallgrass_resident_memory_bytes',
      'tallgrass_heap_used_bytes',
    ]) {
      expect(await world.metric(name), name).toBeGreaterThan(0);
    }
  });

  test('show a blocked event loop on each, though the other was scraped or closed', async () => {
    const other = await world.addNode();
    const longest = async (node) =>
      Number(/^nodejs_eventloop_lag_max_seconds (.*)/m.exec(await scrape(node))[1]);
    const turns = () => new Promise((resolve) => setTimeout(resolve, 30));
    await turns();

    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);

    await turns();
    expect(await longest(other)).toBeGreaterThan(0.29);
    await other.close();
    expect(await longest(world)).toBeGreaterThan(0.29);
  });

  test('time a call that fails too', async () => {
    const pings = () => world.metric('tallgrass_store_seconds_count{call="ping"}');
    const before = await pings();
    await world.redis.kill();
    expect((await fetch(`${world.url}/readyz`)).status).toBe(503);
    expect([await pings(), await world.metric('tallgrass_overdue_tasks')]).toEqual([before + 1, Number.NaN]);
  });
});

test('a server that closes leaves no sampler of the event loop and no observer behind', async () => {
  const enable = vi.spyOn(Object.getPrototypeOf(monitorEventLoopDelay()), 'enable');
  const observe = vi.spyOn(PerformanceObserver.prototype, 'observe');
  onTestFinished(() => void vi.restoreAllMocks());

  await (await new World('embedded').start()).stop();

  // `disable` says whether it was still running.
  expect(enable.mock.contexts.map((sampler) => sampler.disable())).toEqual([false]);
  expect(observe).not.toHaveBeenCalled();
});
