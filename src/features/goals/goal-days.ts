import { badInput, checkDaySpan, dayRange, mondayOf } from '../../kit/index.ts';
import { type Day, daysBetween, daysFrom, sundayOf } from './calendar.ts';
import type { OwnedGoal } from './reading.ts';
import { isComplete } from './rules.ts';
import { fallsOn } from './schedule.ts';
import { daysOf, readSkips } from './storage.ts';

export interface GoalDay {
  goal: OwnedGoal;
  day: Day;
  isDue: boolean;
  isDone: boolean;
  isSkipped: boolean;
  /** For `timesPerWeek`: how many days of its week are recorded or skipped. */
  weekTotal: number | null;
}

export const MOST_DAYS_SHOWN = 366;
/** Whole weeks around a day must have years of four digits. */
const [EARLIEST, LATEST] = ['1900-01-01', '9000-01-01'];

export async function goalDays(goal: OwnedGoal, from: Day, to: Day): Promise<GoalDay[]> {
  const length = checkDaySpan(from, to, MOST_DAYS_SHOWN);
  if (from < EARLIEST || from > LATEST) throw badInput('from', `must be from ${EARLIEST} to ${LATEST}.`);
  const times = goal.schedule?.timesPerWeek;
  const [first, last] = times ? [mondayOf(from), sundayOf(to)] : [from, to];
  const [done, skips] = await Promise.all([
    recordedDays(goal, first, last),
    readSkips(goal.owner, goal, first, last),
  ]);
  const totals = new Map<Day, number>();
  for (const day of times ? new Set([...done, ...skips]) : []) {
    const monday = mondayOf(day);
    totals.set(monday, (totals.get(monday) ?? 0) + 1);
  }
  const takesRecords = !goal.archived && !isComplete(goal);
  return (length === 1 ? [from] : daysFrom(from, length)).map((day) => {
    const total = times ? (totals.get(mondayOf(day)) ?? 0) : null;
    const isDue = takesRecords && (times ? Number(total) < times : fallsOn(goal.schedule, day));
    const isDone = done.has(day);
    return { goal, day, isDue, isDone, isSkipped: !isDone && skips.has(day), weekTotal: total };
  });
}

async function recordedDays(
  { owner, number, streak: { lastDay } }: OwnedGoal,
  first: Day,
  last: Day,
): Promise<Set<Day>> {
  if (lastDay === null || lastDay < first) return new Set();
  if (lastDay === first) return new Set([first]);
  const days = await owner.range(daysOf(number), {
    ...dayRange(first, last),
    limit: daysBetween(first, last) + 1,
  });
  return new Set(days.map(([day]) => day));
}
