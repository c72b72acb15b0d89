import {
  addDays,
  type Collection,
  dayOf,
  defineCollection,
  definePart,
  type Part,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { type CheckInDay, NO_CHECK_INS } from './rules.ts';

/** By day, and for good: a record of any age can be undone. */
export const checkInDays: Collection<CheckInDay> = defineCollection('checkIns');

/** Copies of those that can still be a player's today or yesterday, so that a check-in reads nothing more. */
export const recentDaysPart: Part<Record<string, CheckInDay>> = definePart('recentCheckIns');

/** The earliest yesterday anywhere is two days before UTC's today. One more allows for clocks that differ. */
const RECENT_DAYS = 3;

/** For the player's today or yesterday, in any zone. */
export function recentDay(player: View, day: string): CheckInDay {
  return player.part(recentDaysPart)?.[day] ?? NO_CHECK_INS;
}

export function saveDay(tx: Transaction, day: string, checkIns: CheckInDay): void {
  tx.put(checkInDays, day, checkIns);
  const earliest = addDays(dayOf(tx.now, 'UTC'), -RECENT_DAYS);
  const days = Object.entries({ ...tx.part(recentDaysPart), [day]: checkIns });
  tx.set(recentDaysPart, Object.fromEntries(days.filter(([each]) => each >= earliest)));
}
