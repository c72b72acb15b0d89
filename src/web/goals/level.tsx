import type { VNode } from 'preact';
import { count, plural } from '../../client/numbers.ts';
import type { MeWith } from '../state/player.ts';
import { Figures } from '../ui/figures.tsx';
import { Meter } from '../ui/meter.tsx';

const scoreFor = (level: number): number => 100 * (level - 1) ** 2;

export function Level({ me: { level, score, coins } }: { me: MeWith<'goals'> }): VNode {
  const [from, to] = [scoreFor(level), scoreFor(level + 1)];
  return (
    <section class="card level" aria-label="Score">
      <p class="medal">
        Level <b>{count(level)}</b>
      </p>
      <div class="stack grow">
        <Figures of={{ Score: count(score), Coins: count(coins) }} />
        <Meter
          label="Progress to the next level"
          value={Math.max(0, score - from)}
          max={to - from}
          colour="#f0b429"
        />
        <small>
          {plural(to - score, 'point')} to level {count(level + 1)}
        </small>
      </div>
    </section>
  );
}
