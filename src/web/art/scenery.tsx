import type { VNode } from 'preact';
import { diceFor } from './dice.ts';
import { Tree } from './tree.tsx';
import { Tuft } from './tuft.tsx';

const { between, pick } = diceFor(7);
const spaced = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => ((index + between(0, 0.8)) * 800) / count);

const trees = spaced(26).map((x) => ({
  x,
  y: between(196, 204),
  size: between(0.7, 1.25),
  isPine: pick([true, true, false]),
}));
const tufts = [
  ...spaced(12).map((x) => ({ x, y: between(225, 350), size: between(0.6, 1) })),
  ...spaced(24).map((x) => ({ x, y: 404, size: between(1.5, 2.4) })),
];
const stars = spaced(30).map((x) => `M${x} ${between(5, 130)}h0`);

/** Hills and a meadow, filling the positioned element that holds them. */
export function Scenery(): VNode {
  return (
    <svg class="scenery" viewBox="0 0 800 400" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path class="stars" d={stars.join('')} stroke-width="1.8" stroke-linecap="round" />
      <circle cx="700" cy="70" r="24" fill="light-dark(#fff0a8, #e9edda)" />
      <path
        class="clouds"
        d="M90 90h80m-55-13h30M420 60h90m-65-13h35M670 104h70"
        stroke-width="22"
        stroke-linecap="round"
      />
      <path d="M0 160Q110 95 250 155T520 140 800 150V400H0z" fill="var(--hill)" />
      <path d="M0 195Q400 180 800 195V400H0z" fill="var(--meadow)" />
      <path d="M0 310Q250 260 480 320T800 300V400H0z" fill="var(--meadow-shade)" />
      {trees.map((tree) => (
        <Tree key={tree.x} {...tree} />
      ))}
      {tufts.map((tuft) => (
        <Tuft key={tuft.x} {...tuft} />
      ))}
    </svg>
  );
}
