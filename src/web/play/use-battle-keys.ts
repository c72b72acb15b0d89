import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const moves: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Focuses the first usable button in the element at each new `stage`, and lets the arrow keys choose another. */
export function useBattleKeys(stage: unknown): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const usable = () => [
      ...(area.current?.querySelectorAll<HTMLElement>('button:not([aria-disabled=true])') ?? []),
    ];
    function onKey(event: KeyboardEvent): void {
      const move = moves[event.key];
      const target = event.target as HTMLElement;
      if (!move || event.altKey || event.metaKey || target.matches('[role=log]')) return;
      // The key that walked into the battle is often still down, and would scroll the page.
      event.preventDefault();
      if (event.repeat) return;
      const buttons = usable();
      buttons.at((buttons.indexOf(target) + move) % buttons.length)?.focus();
    }
    usable()[0]?.focus({ preventScroll: true });
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [stage]);
  return area;
}
