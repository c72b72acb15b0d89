import { setImmediate } from 'node:timers/promises';
import { END, type Polled, polled } from '../../realtime/polled.ts';

/** A value in a box, since any value may be yielded, undefined too. */
export interface Yielded {
  value: unknown;
}

/** Any async iterable, such as a generator, as the pipeline polls it. It is asked for one value at a time. */
export function fromIterator(iterator: AsyncIterator<unknown>): Polled<Yielded> {
  return polled((wake) => {
    let ready: Yielded | typeof END | undefined;
    let failure: { error: unknown } | undefined;
    let isAsking = false;
    const ask = async (): Promise<void> => {
      isAsking = true;
      try {
        const { done, value } = await iterator.next();
        // A source that never waits for anything would otherwise keep the event loop from every other client.
        await setImmediate();
        ready = done ? END : { value };
      } catch (error) {
        failure = { error: error ?? new Error('A subscription threw nothing.') };
      }
      isAsking = false;
      wake();
    };
    return {
      poll: () => {
        if (failure) throw failure.error;
        const next = ready;
        ready = undefined;
        if (!next && !isAsking) void ask();
        return next;
      },
      stop: () => {},
    };
  });
}
