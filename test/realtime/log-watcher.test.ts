import { expect, onTestFinished, test, vi } from 'vitest';
import { playerEvents } from '../../src/core/players/events.ts';
import { START } from '../../src/realtime/log.ts';
import { LogWatcher } from '../../src/realtime/log-watcher.ts';
import { SharedPool } from '../../src/realtime/shared.ts';
import { rules, step } from '../engine/rig.ts';
import { onStore } from '../support/world.ts';

onStore('embedded', "a node's hold on a log", { rules }, (world) => {
  test('lets go of delivered entries within seconds, and keeps its place', async () => {
    const player = await world.newPlayer();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const reports = { arrived: () => {}, failed: () => {} };
    const create = () =>
      new LogWatcher(world.game.store, `player:${player.id}`, playerEvents, START, reports);
    const { shared: watcher, leave } = new SharedPool<LogWatcher>().join('key', () => {}, create);
    await step(player);
    await expect.poll(() => watcher.at(1)).toBeDefined();

    vi.advanceTimersByTime(5000);

    expect([watcher.at(1), watcher.last.number]).toEqual([undefined, 1]);
    leave();
  });
});
