// Keeps a stored goal's streak up. Only what rewrites its past reads its history.
import { mondayOf, type View } from '../../kit/index.ts';
import type { Day } from './calendar.ts';
import { daysOf, readDays, readSkips, type StoredGoal } from './storage.ts';
import { extendStreak, habitOf, isBackDated, type Streak, streakOf } from './streaks.ts';

/** Once a record for `day` stands. */
export async function streakWith(player: View, goal: StoredGoal, day: Day): Promise<Streak> {
  const { streak, schedule, skips } = goal;
  // During an upgrade, an older server may have counted it as if it were due every day.
  const isMiscounted = (schedule || skips) && streak.lastDay !== null && !streak.holdsUntil;
  if (isMiscounted || isBackDated(streak, day))
    return recount(player, goal, { days: (days) => days.add(day) });
  return extendStreak(
    streak,
    day,
    habitOf(schedule, skips && (await readSkips(player, goal, mondayOf(day)))),
  );
}

/** Once one of the records for `day` is undone. */
export async function streakWithout(player: View, goal: StoredGoal, day: Day): Promise<Streak> {
  if ((await player.get(daysOf(goal.number), day)) !== 1) return goal.streak;
  return recount(player, goal, { days: (days) => days.delete(day) });
}

/** From the whole history, by the goal's schedule. `changed` has what is not stored yet. */
export async function recount(
  player: View,
  goal: StoredGoal,
  changed: { days?: (days: Set<Day>) => void; skips?: Set<Day> } = {},
): Promise<Streak> {
  const [recorded, skips] = await Promise.all([
    goal.recorded > 0 ? readDays(player, daysOf(goal.number)) : [],
    changed.skips ?? readSkips(player, goal),
  ]);
  const days = new Set(recorded.map(([day]) => day));
  changed.days?.(days);
  return streakOf(days, habitOf(goal.schedule, skips.size > 0 ? skips : undefined));
}
