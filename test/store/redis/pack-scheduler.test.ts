import { expect, onTestFinished, test, vi } from 'vitest';
import { unavailable } from '../../../src/kernel/errors.ts';
import { PackScheduler } from '../../../src/store/redis/pack-scheduler.ts';
import { silent } from '../support.ts';

function setUp() {
  vi.useFakeTimers();
  const pack = vi.fn(async (_: string): Promise<number | undefined> => 0);
  const packer = new PackScheduler(pack, silent);
  onTestFinished(() => {
    packer.stop();
    vi.useRealTimers();
  });
  return { pack, packer };
}

test('an aggregate that grows a little is packed once, after it has been left alone', async () => {
  const { pack, packer } = setUp();
  for (let i = 0; i < 12; i++) {
    packer.grew('a', 100);
    await vi.advanceTimersByTimeAsync(5000);
  }
  expect(pack).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(pack.mock.calls).toEqual([['a']]);
});

test('a packing that an outage or a backup stopped is tried again', async () => {
  const { pack, packer } = setUp();
  pack.mockRejectedValueOnce(unavailable(new Error('away'))).mockResolvedValueOnce(undefined);
  packer.grew('a', 100);
  await vi.advanceTimersByTimeAsync(120_000);
  expect(pack).toHaveBeenCalledTimes(3);
});
