// A tab learns late of another's change to localStorage, but all tabs see the same Web Locks.
// So a held lock marks a record as sent, until its removal has surely reached every tab.

const MARK_MS = 60_000;

/** Resolves once other tabs can see the mark. It ends after a minute, or with `closing`. */
export async function markSent(name: string, closing: AbortSignal): Promise<void> {
  const locks = globalThis.navigator?.locks;
  if (!locks) return;
  await new Promise<void>((marked, failed) => {
    const hold = (): Promise<unknown> =>
      new Promise((release) => {
        marked();
        if (closing.aborted) return release(null);
        const expiry = AbortSignal.timeout(MARK_MS);
        expiry.addEventListener('abort', release);
        closing.addEventListener('abort', release, { signal: expiry });
      });
    locks.request(name, { mode: 'shared' }, hold).catch(failed);
  });
}

export async function isMarkedSent(name: string): Promise<boolean> {
  const state = await globalThis.navigator?.locks?.query();
  return state?.held?.some((lock) => lock.name === name) ?? false;
}
