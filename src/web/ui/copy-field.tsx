import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { toast } from '../state/toasts.ts';
import { Button } from './button.tsx';

export function CopyField({ label, value, hint }: { label: string; value: string; hint?: string }): VNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      toast('Copied.');
    } catch {
      // A page served over plain HTTP has no clipboard.
      toast('It is selected: copy it with your keyboard or menu.');
    }
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <input
          ref={input}
          id={id}
          class="grow"
          aria-describedby={hint && `${id}-hint`}
          readOnly
          value={value}
        />
        <Button icon="copy" label={`Copy: ${label}`} onClick={copy} />
      </div>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
