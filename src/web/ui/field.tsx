import type { ComponentProps, VNode } from 'preact';
import { useId } from 'preact/hooks';

type Props = ComponentProps<'input'> & { label: string; hint?: string };

export function Field({ label, hint, ...input }: Props): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
