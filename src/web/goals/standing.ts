import { addDays, placeInWeek } from '../../client/days.ts';
import { WEEKDAYS } from '../../client/schedules.ts';
import type { GoalFactsFragment } from '../generated.ts';

export interface Standing {
  /** Whether today is one of its days, however it has gone since the day began. */
  isPlanned: boolean;
  isDone: boolean;
  isSkipped: boolean;
  /** For a goal of so many times a week: its days done or skipped. */
  weekTotal: number;
}

/** Offline, what the server last said may be of an earlier day. Today's is then worked out from the schedule. */
export function standingOn(
  today: string,
  { schedule, today: known }: Pick<GoalFactsFragment, 'schedule' | 'today'>,
): Standing {
  const isDone = known.day === today && known.isDone;
  const isSkipped = known.day === today && known.isSkipped;
  const place = placeInWeek(today);
  const weekTotal = known.day >= addDays(today, -place) ? (known.weekTotal ?? 0) : 0;
  const isPlanned = schedule?.timesPerWeek
    ? weekTotal - Number(isDone || isSkipped) < schedule.timesPerWeek
    : (schedule?.weekdays?.some((day) => day === WEEKDAYS[place]) ?? true);
  return { isPlanned, isDone, isSkipped, weekTotal };
}
