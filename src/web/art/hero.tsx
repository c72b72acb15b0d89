import type { VNode } from 'preact';
import type { CharacterClass } from '../../client/index.ts';

type Shape = [fill: string, path: string];

const WOOD = '#a9743f';
const STEEL = '#cfd9e0';
const GOLD = '#ffd45e';

const outfits: Record<CharacterClass, { cloth: string; gear: Shape[] }> = {
  WARRIOR: {
    cloth: '#d9594c',
    gear: [
      ['#d9594c', 'M48 17Q46 2 32 6 38 9 38 18z'],
      [STEEL, 'M29 40C26 8 70 8 67 40L62 47V32H51V39H45V32H34V47z'],
      [STEEL, 'M75 60V26L79 18 83 26V60z'],
      [GOLD, 'M70 60H88V64H81V74H77V64H70z'],
      ['#4f7fc9', 'M16 57 30 53 44 57Q45 77 30 84 15 77 16 57z'],
      [GOLD, 'M30 61 35 68 30 75 25 68z'],
    ],
  },
  MAGE: {
    cloth: '#7d68d8',
    gear: [
      ['#f4f1ea', 'M34 46Q48 52 62 46 60 62 48 69 36 62 34 46z'],
      ['#7d68d8', 'M33 26Q40 4 60 2 56 12 63 26 76 29 74 33H22Q20 29 33 26z'],
      [GOLD, 'M34 23H62L64 28H32z'],
      [WOOD, 'M77 36H81V90H77z'],
      ['#ff9a52', 'M79 39C67 37 73 26 80 18 80 26 92 36 79 39z'],
    ],
  },
  ARCHER: {
    cloth: '#45a065',
    gear: [
      ['#45a065', 'M28 48C22 22 40 14 52 9 60 18 74 26 68 48L63 42Q60 30 48 27 36 30 33 42z'],
      ['#f0705a', 'M60 22Q64 8 76 8 74 20 60 22z'],
      [WOOD, 'M73 32Q104 60 73 88 94 60 73 32z'],
      ['none', 'M73 32V88M60 60H94M90 56 95 60 90 64'],
    ],
  },
};

export function Hero({ kind }: { kind: CharacterClass }): VNode {
  const { cloth, gear } = outfits[kind];
  return (
    <svg class="hero" viewBox="0 0 100 100" stroke="#2a2438" stroke-width="2" aria-hidden="true">
      <ellipse cx="48" cy="91" rx="26" ry="5" fill="#0002" stroke="none" />
      <path d="M37 78V90H46V78M51 78V90H60V78" fill="#5b4636" />
      <path d="M58 56 76 62 74 69 56 66z" fill={cloth} />
      <path d="M36 52H60L66 82H30z" fill={cloth} />
      <path d="M33 69H63L64 74H32z" fill="#5b4636" />
      <circle cx="48" cy="38" r="17" fill="#f2c59b" />
      <path d="M42 39v3M56 39v3" stroke-width="3.5" />
      {gear.map(([fill, path]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
