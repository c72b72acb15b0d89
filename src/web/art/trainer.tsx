import type { VNode } from 'preact';
import type { Direction } from '../../client/index.ts';

const glances: Record<Direction, number> = { UP: 0, DOWN: 0, LEFT: -3, RIGHT: 3 };

/** A walker in a straw hat, about 40 units tall, standing on (0, 0). */
export function Trainer({ facing }: { facing: Direction }): VNode {
  return (
    <g stroke="#2a2438" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
      <ellipse rx="11" ry="3.5" fill="#0003" stroke="none" />
      <rect class="leg" x="-6" y="-9" width="5" height="9" rx="2" fill="#3b4a78" />
      <rect class="leg other" x="1" y="-9" width="5" height="9" rx="2" fill="#3b4a78" />
      <path d="M-5-20Q-12-16-10-9H-7V-6H7V-9H10Q12-16 5-20z" fill="#ef6a4c" />
      <circle cy="-25" r="8" fill={facing === 'UP' ? '#6b4630' : '#f6cba2'} />
      {facing === 'UP' ? (
        <rect x="-6" y="-18" width="12" height="12" rx="3.5" fill="#4f8fd0" />
      ) : (
        <path d={`M${glances[facing] - 3}-24v1.5m6-1.5v1.5`} stroke-width="2" />
      )}
      <path d="M-7-31C-7-41 7-41 7-31Q15-30 13-27H-13Q-15-30-7-31z" fill="#ffd97a" />
      <path d="M-6-31.5H6" stroke="#d9594c" stroke-width="2" />
    </g>
  );
}
