import { ApiError, isUnavailable } from '../kernel/errors.ts';
import type { Store } from '../store/store.ts';
import type { LiveLists } from './live-lists.ts';
import { END, isPolled, type Polled, polled } from './polled.ts';
import { sharedRead } from './shared-reads.ts';

const RETRY_MS = 250;

/** One caller's leave to follow something private. It holds while they are among its `holders`. */
export interface Pass {
  holder: string;
  /** Names what it is for. A commit that takes a holder away calls `touch` with it. */
  subject: string;
  /** All who have leave now. A node reads this once for all who follow the subject together. */
  holders(): Promise<string[]>;
}

/**
 * Nothing is given out before a check that began after it had arrived. So whoever has lost their pass gets nothing that was
 * committed later, on whichever node, though the notice of their loss may be slow.
 */
export function guarded<T>(store: Store, lists: LiveLists, events: AsyncIterable<T>, pass: Pass): Polled<T> {
  if (!isPolled(events))
    throw new TypeError('Only what `feeds.follow` or `liveLists.watch` gave can be guarded.');
  const key = `holders of ${pass.subject}`;
  const holders = (): Promise<string[]> => sharedRead({ store }, key, 0, () => pass.holders());
  return polled((wake) => {
    let hasWoken = true;
    let isInDoubt = false;
    let isChecking = false;
    let isStopped = false;
    let listed: string[] | undefined;
    /** Only one waits for a check, so that the feed's cursor stays with what has been sent. */
    let waiting: T | undefined;
    let failure: unknown;

    async function check(): Promise<void> {
      hasWoken = isInDoubt = false;
      isChecking = true;
      try {
        if (!(await holders()).includes(pass.holder))
          failure = new ApiError('FORBIDDEN', 'This is private, and no longer yours to follow.', {
            reason: 'NO_LONGER_HELD',
          });
      } catch (error) {
        if (isUnavailable(error)) return void setTimeout(() => isStopped || check(), RETRY_MS).unref();
        failure = error;
      }
      isChecking = false;
      if (!isStopped) wake();
    }

    const source = events.start(() => {
      hasWoken = true;
      wake();
    });
    // This ends a feed on which nothing happens. The list may be older than the pass, so it only raises a doubt.
    const list = lists
      .watch({ key, subjects: [pass.subject], load: holders }, Number.MAX_SAFE_INTEGER)
      .start(() => {
        isInDoubt = true;
        wake();
      });
    return {
      poll() {
        if (failure) throw failure;
        if (isChecking) return undefined;
        const checked = waiting;
        waiting = undefined;
        if (checked !== undefined) return checked;
        const value = source.poll();
        if (value === END || (value !== undefined && !hasWoken)) return value;
        waiting = value;
        listed = (list.poll() as string[] | undefined) ?? listed;
        if (value !== undefined || (isInDoubt && !listed?.includes(pass.holder))) void check();
        return undefined;
      },
      stop() {
        isStopped = true;
        source.stop();
        list.stop();
      },
    };
  });
}
