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
  waiting: readonly string[] = [],
): Standing {
  const isDone = known.day === today && known.isDone;
  const isSkipped = known.day === today && known.isSkipped;
  const place = placeInWeek(today);
  const monday = addDays(today, -place);
  const isCounted = (day: string): boolean => day === known.day && (known.isDone || known.isSkipped);
  const added = new Set(waiting.filter((day) => day >= monday && !isCounted(day)));
  const weekTotal = (known.day >= monday ? (known.weekTotal ?? 0) : 0) + added.size;
  const isPlanned = schedule?.timesPerWeek
    ? weekTotal - Number(isDone || isSkipped || added.has(today)) < schedule.timesPerWeek
    : (schedule?.weekdays?.some((day) => day === WEEKDAYS[place]) ?? true);
  return { isPlanned, isDone, isSkipped, weekTotal };
}
