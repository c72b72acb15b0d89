import type { VNode } from 'preact';
import { useCell } from '../state/cell.ts';
import { toasts } from '../state/toasts.ts';

export function Toasts(): VNode {
  return (
    <div class="toasts" aria-live="polite">
      {useCell(toasts).map(({ id, text, tone }) => (
        <p key={id} class={tone}>
          {text}
        </p>
      ))}
    </div>
  );
}
