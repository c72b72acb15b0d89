import type { VNode } from 'preact';
import type { Position } from '../../client/index.ts';
import { diceFor } from '../art/dice.ts';
import { Rock } from '../art/rock.tsx';
import { Tree } from '../art/tree.tsx';
import { Tuft } from '../art/tuft.tsx';
import { Camp } from './camp.tsx';
import type { Rows } from './paths.ts';
import type { Look } from './region-looks.ts';

const TILE = 40;
// In tiles: a little more than the widest view.
const REACH = 36;
const PETALS = ['light-dark(#fff, #cfe3d8)', 'light-dark(#ffdf5e, #e8f08a)', 'light-dark(#ff9db5, #8fa6d8)'];

/** What stands on the tile whose centre is (x, y). */
function tileArt(tile: string, x: number, y: number, barrier: Look['barrier']): VNode | null {
  const { between, pick } = diceFor(x * 0.37 + y * 1.91);
  if (tile === 'C') return <Camp x={x} y={y} />;
  if (tile === '#') {
    const stand = { x: x + between(-2, 2), y: y + 16, size: between(1, 1.2) };
    if (barrier === 'rocks') return <Rock {...stand} size={between(0.85, 1.25)} />;
    if (barrier !== 'water')
      return <Tree {...stand} isPine={barrier === 'woods' ? pick([true, false]) : barrier === 'pines'} />;
    const ripple = `M${x + between(-12, 0)} ${y + between(-8, 8)}q3 4 6 0 3 4 6 0`;
    return pick([<path key="ripple" d={ripple} fill="none" stroke="#fff7" stroke-width="1.6" />, null]);
  }
  if (tile === 'w') {
    return (
      <>
        <Tuft x={x - 9 + between(-2, 2)} y={y - between(1, 5)} size={between(0.8, 1)} />
        <Tuft x={x + 11} y={y + between(0, 5)} size={between(0.75, 0.95)} />
        <Tuft x={x - 3 + between(-4, 4)} y={y + 17} size={between(0.85, 1.05)} />
      </>
    );
  }
  const at = `M${x + between(-12, 8)} ${y + between(-10, 12)}`;
  return pick([
    <path key="flower" d={`${at}h0m4 0h0m-2-2h0m0 4h0`} stroke={pick(PETALS)} stroke-width="3.2" />,
    <path key="sprig" d={`${at}l-2-4m5 4v-6m3 6l2-4`} stroke="var(--thicket)" stroke-width="1.4" />,
    <path key="patch" d={`${at}h10m-14 5h9`} stroke="var(--meadow-shade)" stroke-width="6" />,
    null,
  ]);
}

/** A map may be 500 tiles a side, so only those `near` the trainer are drawn. */
export function Terrain({
  rows,
  near,
  barrier,
}: {
  rows: Rows;
  near: Position;
  barrier: Look['barrier'];
}): VNode {
  const [left, top] = [Math.max(0, near.x - REACH), Math.max(0, near.y - REACH)];
  const tiles = rows.slice(top, near.y + REACH).flatMap((row, y) =>
    [...row.slice(left, near.x + REACH)].map((tile, x) => ({
      tile,
      x: (left + x) * TILE,
      y: (top + y) * TILE,
    })),
  );
  // Squares under a thick round stroke run together into soft patches.
  const patches = (kind: string, colour: string, width: number): VNode => (
    <path
      d={tiles.map(({ tile, x, y }) => (tile === kind ? `M${x + 10} ${y + 10}h20v20h-20z` : '')).join('')}
      fill={colour}
      stroke={colour}
      stroke-width={width}
    />
  );
  return (
    <svg
      class="terrain"
      viewBox={`0 0 ${(rows[0]?.length ?? 0) * TILE} ${rows.length * TILE}`}
      stroke-linejoin="round"
      stroke-linecap="round"
      aria-hidden="true"
    >
      {patches('#', 'var(--meadow-shade)', 36)}
      {patches('w', 'var(--meadow-shade)', 38)}
      {patches('w', 'var(--thicket)', 27)}
      {barrier === 'water' && patches('#', 'light-dark(#fffa, #fff2)', 31)}
      {barrier === 'water' && patches('#', 'var(--leaves-lit)', 25)}
      {/* Flowers lie under whatever leans over them. */}
      {tiles
        .toSorted((a, b) => Number(b.tile === '.') - Number(a.tile === '.'))
        .map(({ tile, x, y }) => (
          <g key={`${x},${y}`}>{tileArt(tile, x + TILE / 2, y + TILE / 2, barrier)}</g>
        ))}
    </svg>
  );
}
