import type { VNode } from 'preact';
import type { PokemonType } from '../../client/index.ts';
import { anatomyOf } from './anatomy.ts';
import { looks, tintOf } from './type-looks.ts';

export interface Drawable {
  number: number;
  types: readonly PokemonType[];
}

const WING = 'M-4 6Q4-22 24-22 25-14 20-11 24-6 16-2 18 5 8 6 4 12-4 6z';
const WINGED: PokemonType[] = ['FLYING', 'DRAGON'];
const SIDES = ['scale(1 1)', 'scale(-1 1)'];

/** `shadowed` draws only its silhouette. */
export function Creature({ species, shadowed }: { species: Drawable; shadowed?: boolean }): VNode {
  const { body, top, hips, brow, eyeLine, eyeGap, eyeSize, mark, ...parts } = anatomyOf(species.number);
  const [first = 'NORMAL', second = first] = species.types;
  const isWinged = species.types.some((type) => WINGED.includes(type));
  const chest = (eyeLine + 97) / 2;
  return (
    <svg
      class={shadowed ? 'creature shadowed' : 'creature'}
      viewBox="-50 0 100 100"
      style={{ ...tintOf(species.types), '--blend': `${parts.blend}%` }}
      aria-hidden="true"
    >
      <ellipse cy="90" rx={hips + 4} ry="5" fill="#0002" stroke="none" />
      <g>
        {parts.hasTail && (
          <g transform={`translate(${hips - 5} 80)`}>
            <path d="M0 2Q16 2 16-10L12-10Q10-4 0-6z" />
            <path
              d={looks[second].emblem}
              fill="var(--second)"
              transform="translate(14 -9) rotate(15) scale(.75)"
            />
          </g>
        )}
        {SIDES.map((side) => (
          <g key={side} transform={side}>
            {isWinged && (
              <path d={WING} fill="var(--pale)" transform={`translate(${brow - 3} ${top + 26})`} />
            )}
            <path d={parts.ear} fill="var(--deep)" transform={`translate(${brow * 0.68} ${top + 3})`} />
            {!isWinged && <path d={parts.arm} transform={`translate(${hips - 2} 67)`} />}
            {first !== 'GHOST' && <path d={parts.foot} fill="var(--deep)" />}
          </g>
        ))}
        <path d={looks[first].emblem} fill="var(--second)" transform={`translate(0 ${top})`} />
        <path d={body} />
        <g stroke="none" fill="var(--pale)">
          {mark === 'belly' && <ellipse cy={chest} rx={hips * 0.58} ry={84 - chest} />}
          {mark === 'mask' && <ellipse cy={eyeLine + 3} rx={brow * 0.82} ry="11" />}
        </g>
        {SIDES.map((side) => (
          <g key={side} transform={side} stroke="none">
            {mark === 'spots' && (
              <path d={`M${hips - 8} 74h0m-7 5h0m-2-7h0`} stroke="var(--pale)" stroke-width="5" />
            )}
            {mark === 'stripes' && (
              <path d={`M${hips - 3} 70l-8 1m6 6l-7-1`} stroke="var(--deep)" stroke-width="3" />
            )}
            <ellipse cx={eyeGap} cy={eyeLine} rx={eyeSize * 0.85} ry={eyeSize} fill="#221c30" />
            {parts.frowns && <path d={`M${eyeGap - 4} ${eyeLine - eyeSize}l8-3`} stroke="#221c30" />}
            <ellipse cx={eyeGap + 4} cy={eyeLine + 7} rx="3" ry="1.8" fill="#ff5f7e55" />
          </g>
        ))}
        <path
          d={`M${1 - eyeGap} ${eyeLine - 1.5}h0m${eyeGap * 2} 0h0`}
          stroke="#fff"
          stroke-width={eyeSize * 0.7}
        />
        <path d={parts.mouth} fill="none" stroke-width="1.6" transform={`translate(0 ${eyeLine + 6})`} />
      </g>
    </svg>
  );
}
