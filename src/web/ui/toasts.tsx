import type { VNode } from 'preact';
import { toasts } from '../state/toasts.ts';

export function Toasts(): VNode {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(({ id, text, tone }) => (
        <p key={id} class={tone}>
          {text}
        </p>
      ))}
    </div>
  );
}
