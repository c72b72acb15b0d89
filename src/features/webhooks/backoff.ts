import { DAY, HOUR, MINUTE, SECOND } from '../../kit/index.ts';
import type { Delivery } from './storage.ts';

const WAITS_MS = [2 * SECOND, 10 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR];
const LONGEST_WAIT_MS = 4 * HOUR;

/** When to try a delivery that has just failed again. The last try is a day after the first. */
export function nextTry({ failures, firstTriedAt }: Delivery, now: number): number | undefined {
  const lastAt = firstTriedAt + DAY;
  return now >= lastAt ? undefined : Math.min(lastAt, now + (WAITS_MS[failures - 1] ?? LONGEST_WAIT_MS));
}
