import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { ServerTimeDocument } from '../generated.ts';
import { client } from './api.ts';
import { savedSignal } from './saved.ts';
import { useNow } from './time.ts';

const ASK_EVERY_MS = 20_000;

/** What the server's clock read when `performance.now()` was 0. Unlike `Date`, that one cannot be set. */
const origin = signal<number | undefined>(undefined);

/** How far the server's clock is ahead of the device's. It outlasts sleep and a reload, so the calendar goes by it. */
const lead = savedSignal('tallgrass.clockLead');

export function askTheTime(): void {
  client.request(ServerTimeDocument).then(
    ({ serverInfo }) => {
      origin.value = Date.parse(serverInfo.now) - performance.now();
      lead.value = String(Date.parse(serverInfo.now) - Date.now());
    },
    // The last answer serves until the next.
    () => {},
  );
}

/** What the server's clock read when the device's read `time`. */
export function byServer(time: number): number {
  return time + (Number(lead.value) || 0);
}

/** The time by the server's clock, which deadlines go by. Undefined until the server has told it. */
export function useServerNow(everyMs: number): number | undefined {
  useNow(everyMs);
  useEffect(() => {
    askTheTime();
    // `performance.now()` may stand still while the device sleeps.
    const timer = setInterval(askTheTime, ASK_EVERY_MS);
    document.addEventListener('visibilitychange', askTheTime);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', askTheTime);
    };
  }, []);
  return origin.value === undefined ? undefined : origin.value + performance.now();
}
