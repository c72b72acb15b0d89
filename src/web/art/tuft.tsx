import type { VNode } from 'preact';

/** A clump of tall grass, about 20 units wide, rooted at (x, y). */
export function Tuft({ x, y, size }: { x: number; y: number; size: number }): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <g class="blades">
        <path d="M-7 0Q-7-8-12-13-5-11-3-5-4-13 0-20 4-13 3-5 5-11 12-14 7-8 7 0z" fill="var(--blade)" />
        <path d="M-4 0Q-4-6-6-11-1-8 0-3 1-9 6-12 4-6 4 0z" fill="var(--blade-tip)" />
      </g>
    </g>
  );
}
