import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  name?: string;
  options: { value: string; text: string }[];
  onChange?: (value: string) => void;
}

export function Select({ label, name, options, onChange }: Props): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} name={name} onChange={(event) => onChange?.(event.currentTarget.value)}>
        {options.map(({ value, text }) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
