import type { VNode } from 'preact';
import { visit } from '../state/player.ts';
import { count } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';

export function CheckIns({ today }: { today: string }): VNode | null {
  const { checkInsToday, candy = 0 } = visit.value.me ?? {};
  if (!checkInsToday) return null;
  const { day, limit } = checkInsToday;
  const paid = day === today ? checkInsToday.paid : 0;
  return (
    <p class="row spread">
      <small>
        {paid < limit
          ? `Each goal’s first tick of a day is a check-in, and pays a candy: ${paid} of ${limit} today.`
          : `Today’s ${limit} check-ins have all paid. More ticks still earn points.`}
      </small>
      <span class="tag gold">
        <Icon name="candy" />
        {count(candy)} candy
      </span>
    </p>
  );
}
