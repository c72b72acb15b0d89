import type { VNode } from 'preact';

/** A tent and a fire, behind the tile whose centre is (x, y). */
export function Camp({ x, y }: { x: number; y: number }): VNode {
  return (
    <g transform={`translate(${x} ${y})`} stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="-2" cy="2" rx="38" ry="25" fill="var(--earth)" />
      <circle cx="-27" cy="10" r="46" fill="light-dark(transparent, #ffb34718)" />
      <circle cx="-27" cy="10" r="26" fill="light-dark(transparent, #ffb34726)" />
      <g class="tent" stroke="#5a3424" stroke-width="1.5">
        {/* Wider than the tent, for a finger. */}
        <path d="M-24 0-12-54H16L30 0z" fill="transparent" stroke="none" />
        <path d="M-22-2 2-40 28-2z" fill="#f08a4b" />
        <path d="M2-40 28-2H14z" fill="#d96a38" />
        <path d="M-8-2 2-26 11-2z" fill="#4a2c22" />
        <path d="M2-40V-52L13-48 2-44" fill="#ffd45e" />
      </g>
      <path d="M-34 17-20 13M-34 13-20 17" stroke="#6b4630" stroke-width="3.5" />
      <path d="M-27 14C-37 12-31 3-27-4-24 2-17 12-27 14z" fill="#ff7a3c" />
      <path d="M-27 14C-32 12-29 8-27 5-25 8-22 12-27 14z" fill="#ffe07a" />
    </g>
  );
}
