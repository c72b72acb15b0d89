import { useLayoutEffect, useState } from 'preact/hooks';
import { directionOf } from './use-walking.ts';

const STILL_MS = 700;

/**
 * True from the start until the player has stopped tapping and pressing the walking keys. A battle appears where the
 * pad was, and on a slow line long after the step that began it, so no fixed wait would do.
 */
export function useSettling(): boolean {
  const [isSettling, setSettling] = useState(true);
  useLayoutEffect(() => {
    if (!isSettling) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(() => setSettling(false), STILL_MS);
    }
    const stop = new AbortController();
    addEventListener('pointerdown', wait, stop);
    addEventListener('pointerup', wait, stop);
    addEventListener('keydown', (event) => directionOf(event) && wait(), stop);
    wait();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [isSettling]);
  return isSettling;
}
