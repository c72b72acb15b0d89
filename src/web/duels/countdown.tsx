import type { VNode } from 'preact';
import { useServerNow } from '../state/clock.ts';
import { Icon } from '../ui/icon.tsx';

const URGENT_SECONDS = 10;

/** `since` bounds what is shown, as the server's time arrives a little late. */
export function Countdown({ since, until }: { since?: string; until: string }): VNode {
  const now = useServerNow(250);
  if (now === undefined) {
    return (
      <span class="countdown" aria-hidden="true">
        <Icon name="clock" />
        –:––
      </span>
    );
  }
  const left = Date.parse(until) - Math.max(now, since ? Date.parse(since) : 0);
  const seconds = Math.max(0, Math.ceil(left / 1000));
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
