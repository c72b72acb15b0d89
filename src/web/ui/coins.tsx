import type { VNode } from 'preact';
import { count } from '../../client/numbers.ts';

export function Coins({ amount }: { amount: number }): VNode {
  return (
    <span class="coins">
      {count(amount)}
      <span class="unseen"> coins</span>
    </span>
  );
}
