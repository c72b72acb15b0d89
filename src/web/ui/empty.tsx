import type { ComponentChildren, VNode } from 'preact';
import { Tuft } from '../art/tuft.tsx';

interface Props {
  title: string;
  hint?: string;
  isLoading?: boolean;
  children?: ComponentChildren;
}

export function Empty({ title, hint, isLoading, children }: Props): VNode {
  return (
    <div class={isLoading ? 'empty loading' : 'empty'} aria-busy={isLoading}>
      <svg viewBox="-30 -30 60 34" aria-hidden="true">
        <ellipse rx="29" ry="4" fill="var(--meadow)" />
        <Tuft x={-15} y={0} size={0.85} />
        <Tuft x={15} y={0} size={0.95} />
        <Tuft x={0} y={1} size={1.4} />
      </svg>
      <strong>{title}</strong>
      {hint && <p>{hint}</p>}
      {children}
    </div>
  );
}
