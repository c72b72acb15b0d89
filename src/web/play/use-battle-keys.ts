import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const moves: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const isUsable = (button: HTMLElement): boolean => button.getAttribute('aria-disabled') !== 'true';

/**
 * Lets the arrow keys choose among the element's buttons. At each new `stage` it focuses the first usable one of class
 * `usual`, or else the element itself: nothing that would be regretted gets the focus unasked.
 */
export function useBattleKeys(stage: unknown): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const find = (selector: string) => [...(area.current?.querySelectorAll<HTMLElement>(selector) ?? [])];
    function onKey(event: KeyboardEvent): void {
      const move = moves[event.key];
      const target = event.target as HTMLElement;
      if (!move || event.altKey || event.metaKey || target.closest('[role=log], dialog')) return;
      // The key that walked into the battle is often still down, and would scroll the page.
      event.preventDefault();
      if (event.repeat) return;
      // A ball that has run out keeps the focus, and the arrows go on from its place.
      const buttons = find('button').filter((button) => button === target || isUsable(button));
      const from = buttons.includes(target) ? buttons.indexOf(target) : Math.min(0, -move);
      buttons.at((from + move) % buttons.length)?.focus();
    }
    (find('.usual').find(isUsable) ?? area.current)?.focus({ preventScroll: true });
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [stage]);
  return area;
}
