import type { VNode } from 'preact';
import { count } from '../../client/numbers.ts';
import { Icon } from './icon.tsx';

export function Candy({ amount }: { amount: number }): VNode {
  return (
    <span class="tag gold">
      <Icon name="candy" />
      {count(amount)} candy
    </span>
  );
}
