import type { VNode } from 'preact';
import { useNow } from '../state/time.ts';
import { Icon } from '../ui/icon.tsx';

const URGENT_SECONDS = 10;

/** `since` bounds what is shown, should this device's clock be slow. */
export function Countdown({ since, until }: { since?: string; until: string }): VNode {
  const now = Math.max(useNow(250), since ? Date.parse(since) : 0);
  const seconds = Math.max(0, Math.ceil((Date.parse(until) - now) / 1000));
  return (
    <span
      class={seconds <= URGENT_SECONDS ? 'countdown urgent' : 'countdown'}
      role="timer"
      aria-label="Time left"
    >
      <Icon name="clock" />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
