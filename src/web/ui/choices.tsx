import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  label: string;
  options: Record<Value, ComponentChildren>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Choices<Value extends string>({ label, options, value, onChange }: Props<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choices" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option} class="pick">
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}
