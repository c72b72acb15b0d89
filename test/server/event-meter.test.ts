import { expect, onTestFinished, test, vi } from 'vitest';
import { EventMeter } from '../../src/server/limits/meters.ts';

test("a caller's events wait for a slice of time to be paid for, and then flow without waiting for each other", async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => void vi.restoreAllMocks());
  const bill = { account: {}, spendTime: vi.fn(), isLowOnTime: () => false };
  const [first, ...others] = Array.from({ length: 100 }, () => new EventMeter(bill, 0));
  first.run(() => (now += 6));

  const waiting = [first, ...others].map((meter) => meter.run(() => 'late'));
  expect(waiting.every((result) => result instanceof Promise)).toBe(true);
  await waiting[0];

  expect(first.run(() => 'at once')).toBe('at once');
  expect(await Promise.all(waiting)).toEqual(Array(100).fill('late'));
  expect(bill.spendTime).toHaveBeenCalledOnce();
});
