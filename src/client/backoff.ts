const FIRST_MS = 200;
const LONGEST_MS = 5000;

/** Doubles with each failure. The jitter keeps the clients of a dead node from all coming back at once. */
export function backoffMs(failures: number, retryAfterSeconds = 0): number {
  const ceiling = Math.min(LONGEST_MS, FIRST_MS * 2 ** failures);
  return retryAfterSeconds * 1000 + (ceiling * (1 + Math.random())) / 2;
}

/** Resolves early if the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', finish);
  });
}
