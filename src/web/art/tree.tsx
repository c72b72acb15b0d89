import type { VNode } from 'preact';

interface Props {
  x: number;
  y: number;
  size: number;
  isPine: boolean;
}

/** About 40 units wide, rooted at (x, y). */
export function Tree({ x, y, size, isPine }: Props): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <ellipse rx="17" ry="5" fill="#0002" />
      <rect x="-3.5" y="-12" width="7" height="13" rx="2" fill="light-dark(#85583a, #43342e)" />
      <path
        fill="var(--leaves)"
        d={
          isPine
            ? 'M0-48 13-29H9L17-17H13L20-7Q0-2-20-7L-13-17H-17L-9-29H-13z'
            : 'M-11-7C-25-8-24-24-16-27-17-46 17-46 16-27 24-24 25-8 11-7Q0-3-11-7z'
        }
      />
      <path
        fill="var(--leaves-lit)"
        d={
          isPine
            ? 'M0-48 2-29-2-27 2-17-3-15 0-5Q-10-5-20-7L-13-17H-17L-9-29H-13z'
            : 'M-16-27C-17-44 10-45 13-33 14-24 6-21 2-22 0-13-24-10-16-27z'
        }
      />
    </g>
  );
}
