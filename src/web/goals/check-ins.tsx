import type { VNode } from 'preact';
import { visit } from '../state/player.ts';
import { Candy } from '../ui/candy.tsx';

/** What was read before midnight says nothing of today. */
export function paidOn(today: string, { day, paid }: { day: string; paid: number }): number {
  return day === today ? paid : 0;
}

export function CheckIns({ today }: { today: string }): VNode | null {
  const { checkInsToday, candy = 0 } = visit.value.me ?? {};
  if (!checkInsToday) return null;
  const { limit } = checkInsToday;
  const paid = paidOn(today, checkInsToday);
  return (
    <p class="row spread">
      <small>
        {paid < limit
          ? `Each goal’s first tick of a day is a check-in, and pays a candy: ${paid} of ${limit} today.`
          : `Today’s ${limit} check-ins have all paid. More ticks still earn points.`}
      </small>
      <Candy amount={candy} />
    </p>
  );
}
