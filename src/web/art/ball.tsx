import type { VNode } from 'preact';
import type { BallKind } from '../../client/index.ts';

const PLAIN = ['#f0705a', 'M0-3a3 3 0 1 0 .01 0z'];

// A kind that is not listed is drawn plain, so a new ball needs nothing here.
const looks: Partial<Record<BallKind, string[]>> = {
  GREAT: ['#559bf0', 'M0-5 5 3H-5z'],
  ULTRA: ['#f2b632', 'M0-6 5 0 0 6-5 0z'],
  MASTER: ['#a572e8', 'M-6 4V-4L-3-1 0-6 3-1 6-4V4z'],
  FAST: ['#f58f3b', 'M2-7-5 1H-1L-2 7 5-1H1z'],
  HEAVY: ['#7d8fa0', 'M-3-4H3L5 4H-5z'],
  HEAL: ['#f582b4', 'M-2-5H2V-2H5V2H2V5H-2V2H-5V-2H-2z'],
};

export function Ball({ kind }: { kind: BallKind }): VNode {
  const [colour, emblem] = looks[kind] ?? PLAIN;
  return (
    <svg class="ball" viewBox="-16 -16 32 32" aria-hidden="true">
      <circle r="14" fill={colour} />
      <path d="M13-5A14 14 0 0 1-8 11.5 16 16 0 0 0 13-5" fill="#0003" />
      <circle r="14" fill="none" stroke="#2a2438" stroke-width="2" />
      <path d={emblem} fill="#fffbe8" />
      <path d="M-10-4A11 11 0 0 1-4-10" fill="none" stroke="#fffb" stroke-width="2" />
    </svg>
  );
}
