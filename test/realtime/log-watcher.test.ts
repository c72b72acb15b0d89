import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playerEvents } from '../../src/core/players/events.ts';
import { START } from '../../src/realtime/log.ts';
import { LogWatcher } from '../../src/realtime/log-watcher.ts';
import { Patrol } from '../../src/realtime/patrol.ts';
import { SharedPool } from '../../src/realtime/shared.ts';
import { rules, step } from '../engine/rig.ts';
import { onEachStore } from '../support/world.ts';

onEachStore("a node's hold on a log", { rules }, (world) => {
  /** Each player's watcher, on a store of which some calls are replaced. */
  function watch(players, replaced = {}) {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const store = { ...world.game.store, ...replaced };
    const parts = { store, patrol: new Patrol(store), reports: { arrived() {}, failed() {} } };
    return players.map(({ id }) => {
      const create = () => new LogWatcher(parts, `player:${id}`, playerEvents, START);
      const { shared, leave } = new SharedPool<LogWatcher>().join('key', () => {}, create);
      onTestFinished(leave);
      return shared;
    });
  }

  async function round(watchers) {
    const before = watchers.map(({ readings }) => readings);
    vi.advanceTimersByTime(5000);
    while (watchers.some(({ readings }, index) => readings === before[index])) await sleep(10);
  }

  const deaf = () => () => {};

  test('lets go of delivered entries within seconds, and keeps its place', async () => {
    const player = await world.newPlayer();
    const [watcher] = watch([player]);
    await step(player);
    await expect.poll(() => watcher.at(1)).toBeDefined();

    await round([watcher]);
    expect(watcher.at(1), 'a follower may be about to take it').toBeDefined();
    await round([watcher]);

    expect([watcher.at(1), watcher.last.number]).toEqual([undefined, 1]);
  });

  test('finds an entry whose message was lost, and reads no log that has not changed', async () => {
    const players = await Promise.all(Array.from({ length: 20 }, () => world.newPlayer()));
    const read = vi.fn(world.game.store.read);
    const watchers = watch(players, { read, subscribe: deaf });
    await round(watchers);
    await step(players[7]);
    read.mockClear();

    await round(watchers);

    expect(watchers.map(({ last }) => last.number)).toEqual(players.map((_, index) => (index === 7 ? 1 : 0)));
    expect(read.mock.calls.map(([aggregate]) => aggregate)).toEqual([`player:${players[7].id}`]);
  });

  test('reads its log when the versions cannot be had, as with one master of a cluster away', async () => {
    const player = await world.newPlayer();
    const watchers = watch([player], { subscribe: deaf, readVersions: () => Promise.reject(new Error()) });
    await round(watchers);
    await step(player);

    await round(watchers);

    expect(watchers[0].last.number).toBe(1);
  });
});
