import type { VNode } from 'preact';

interface Props {
  label: string;
  value: number;
  max: number;
  colour?: string;
}

export function Meter({ label, value, max, colour }: Props): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter cannot be animated in every browser
    <span
      class="meter"
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
    >
      <span style={{ width: `${Math.min(100, (100 * value) / max)}%`, '--tone': colour }} />
    </span>
  );
}
