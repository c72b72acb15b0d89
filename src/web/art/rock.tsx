import type { VNode } from 'preact';

/** About 40 units wide, resting on (x, y). */
export function Rock({ x, y, size }: { x: number; y: number; size: number }): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width="3">
      <ellipse rx="20" ry="5" fill="#0002" />
      <path d="M-18-1-16-19-5-32 9-29 17-16 18-1z" fill="var(--leaves)" stroke="var(--leaves)" />
      <path d="M-18-1-16-19-5-32 9-29 1-17-4-1z" fill="var(--leaves-lit)" stroke="var(--leaves-lit)" />
    </g>
  );
}
