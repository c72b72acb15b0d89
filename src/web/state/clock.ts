import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { ServerTimeDocument } from '../generated.ts';
import { client } from './api.ts';
import { useNow } from './time.ts';

const ASK_EVERY_MS = 20_000;

/** What the server's clock read when `performance.now()` was 0. Unlike `Date`, that one cannot be set. */
const origin = signal<number | undefined>(undefined);

function ask(): void {
  client.request(ServerTimeDocument).then(
    ({ serverInfo }) => {
      origin.value = Date.parse(serverInfo.now) - performance.now();
    },
    // The last answer serves until the next.
    () => {},
  );
}

/** The time by the server's clock, which deadlines go by. Undefined until the server has told it. */
export function useServerNow(everyMs: number): number | undefined {
  useNow(everyMs);
  useEffect(() => {
    ask();
    // `performance.now()` may stand still while the device sleeps.
    const timer = setInterval(ask, ASK_EVERY_MS);
    document.addEventListener('visibilitychange', ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', ask);
    };
  }, []);
  return origin.value === undefined ? undefined : origin.value + performance.now();
}
