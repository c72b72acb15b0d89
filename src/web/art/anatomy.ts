import { diceFor } from './dice.ts';

// Paths for one side of the body, drawn from where they join it. The other side is their mirror image.

const EARS = [
  'M-7 5Q-4-10 6-15 11-4 7 8z',
  'M-5 5C-10-12 14-15 11 0Q9 7 4 8z',
  'M-5 4C-9-24 12-30 5 6z',
  'M-3 0C12-8 24 8 18 17 10 18 8 8 0 8z',
  'M-3 5Q8-2 5-14 17-2 5 10z',
  'M0 5 14-6 12 2 19 4 12 8 15 14 2 13z',
  '',
];
const ARMS = ['M-3-4Q12 0 8 9 2 11-4 4z', 'M-3-2Q8-14 12-7 12 2-3 7z', 'M-3-5Q14-2 15 10 4 10-4 5z', ''];
const FEET = ['M4 90C3 79 22 78 23 90z', 'M7 80V87Q12 93 17 87V78z', 'M2 90Q6 76 11 90 17 74 23 88L14 90z'];
const MOUTHS = ['M-4 0Q0 4 4 0', 'M-6 0Q-3 4 0 0 3 4 6 0', 'M-7 0Q0 4 7 0M2 2 3.5 5 5 1', 'M-3 2Q0 0 3 2'];
const MARKS = ['belly', 'belly', 'spots', 'stripes', 'mask'] as const;

export interface Anatomy {
  /** The outline, about x = 0, standing on y = 86. */
  body: string;
  top: number;
  /** Half the width at the hips, and at the brow. */
  hips: number;
  brow: number;
  eyeLine: number;
  eyeGap: number;
  eyeSize: number;
  frowns: boolean;
  ear: string;
  arm: string;
  foot: string;
  mouth: string;
  mark: (typeof MARKS)[number];
  hasTail: boolean;
  /** How much of its second type's colour is in its skin, in percent. */
  blend: number;
}

/** An invented body for a species. It owes nothing to the real one but its number. */
export function anatomyOf(number: number): Anatomy {
  const { between, pick } = diceFor(number);
  const top = between(24, 42);
  const hips = between(20, 32);
  const brow = between(17, 28);
  const cheek = top + 19;
  const waist = ((hips + brow) / 2) * pick([1.04, 1.04, 0.86]);
  const middle = (cheek + 72) / 2;
  const side = (s: number): string =>
    `C${s * brow * 0.6} ${top} ${s * brow} ${top + 8} ${s * brow} ${cheek}` +
    `Q${s * brow} ${middle - 3} ${s * waist} ${middle}Q${s * hips} ${middle + 4} ${s * hips} 72` +
    `C${s * hips} 84 ${s * hips * 0.5} 86 0 86`;
  return {
    body: `M0 ${top}${side(1)}M0 ${top}${side(-1)}`,
    top,
    hips,
    brow,
    eyeLine: top + between(16, 20),
    eyeGap: brow * between(0.4, 0.52),
    eyeSize: between(3.2, 5),
    frowns: pick([true, false, false]),
    ear: pick(EARS),
    arm: pick(ARMS),
    foot: pick(FEET),
    mouth: pick(MOUTHS),
    mark: pick(MARKS),
    hasTail: pick([true, true, false]),
    blend: between(0, 22),
  };
}
