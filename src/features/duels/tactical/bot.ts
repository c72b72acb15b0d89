import { digest } from '../../../kit/index.ts';
import { classes } from '../../characters/index.ts';
import type { Field, Move } from '../field.ts';
import { after, legalMoves } from './moves.ts';

/** Turns that it looks ahead. A count and not a time, so that it plays the same on any machine. */
const DEPTH = 5;
/** It picks by chance among moves that are this close, so that one winning line does not win for ever. */
const WHIM = 0.02;
const WON = 100;

/** Searches with alpha-beta pruning. It counts on no critical hit, and cannot tell when one will come. */
export function botMove(field: Field, seed: string): Move {
  const whims = Buffer.from(digest(`whim ${seed}`), 'base64url');
  let best: { move?: Move; score: number } = { score: Number.NEGATIVE_INFINITY };
  for (const [index, { move, next }] of optionsOf(field).entries()) {
    const whim = (WHIM * (whims[index] ?? 0)) / 256;
    const ceiling = whim - best.score;
    const reply = search(next, DEPTH - 1, Number.NEGATIVE_INFINITY, ceiling);
    // Not `whim - reply > best.score`: a search that was cut off gives the ceiling, and rounding could let that win.
    if (reply < ceiling) best = { move, score: whim - reply };
  }
  return best.move as Move;
}

/** The most promising first, which lets the search skip the most. */
function optionsOf(field: Field): { move: Move; next: Field; score: number }[] {
  return legalMoves(field)
    .map((move) => {
      const next = after(field, move);
      return { move, next, score: -standing(next) };
    })
    .sort((a, b) => b.score - a.score);
}

/** For the side to act. What is at most `floor` or at least `ceiling` need not be exact. */
function search(field: Field, depth: number, floor: number, ceiling: number): number {
  const now = standing(field);
  // The sooner a loss, the worse.
  if (now === -WON) return now - depth;
  if (depth === 0) return now;
  let best = floor;
  for (const option of depth === 1 ? legalMoves(field) : optionsOf(field)) {
    const next = 'next' in option ? option.next : after(field, option);
    best = Math.max(best, -search(next, depth - 1, -ceiling, -best));
    if (best >= ceiling) break;
  }
  return best;
}

/** A team strikes once a turn however many it has, so its strength is what it can take times its mean attack. */
function strengthOf({ fighters }: Field, side: number): number {
  let [endurance, attack, count] = [0, 0, 0];
  for (const { side: own, health, mana, class: kind, isDazed, isMarked } of fighters) {
    if (own !== side || health === 0) continue;
    const { attackPower, defense } = classes[kind];
    endurance += health * (1 + defense / 40) * (isMarked ? 0.85 : 1) + (mana ?? 0) / 10 + 10;
    attack += attackPower * (isDazed ? 0.85 : 1);
    count++;
  }
  return count && (endurance * attack) / count;
}

/** From -1 to 1 for the side to act, or -WON once it has fallen. */
export function standing(field: Field): number {
  const [own, other] = [strengthOf(field, field.toAct), strengthOf(field, 1 - field.toAct)];
  return own === 0 ? -WON : (own - other) / (own + other);
}
