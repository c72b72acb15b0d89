import { type Context, emit, type Keyed, refuse, todayOf } from '../../kit/index.ts';
import { type Day, daysBetween } from './calendar.ts';
import { actOnGoal } from './editing.ts';
import { DaySkipped } from './events.ts';
import { type OwnedGoal, streakNow } from './reading.ts';
import { SKIP_REACH_DAYS } from './schedule.ts';
import { summaryOf, toSkipYears } from './skips.ts';
import { putGoal, readSkips, skipsOf } from './storage.ts';
import { recount } from './stored-streaks.ts';

export function skipDay(
  context: Context,
  args: { goalId: string; day: Day; skipped: boolean } & Keyed,
): Promise<{ goal: OwnedGoal }> {
  const { goalId, day, skipped } = args;
  return actOnGoal(context, 'skipDay', args, async (tx, before) => {
    if (skipped && Math.abs(daysBetween(todayOf(tx, tx.now), day)) > SKIP_REACH_DAYS) {
      throw refuse.invalidInput('A day can be skipped up to a year back or ahead.', 'day');
    }
    const skips = await readSkips(tx, before);
    if (skips.has(day) === skipped) return before;
    if (skipped) skips.add(day);
    else skips.delete(day);
    const goal = { ...before, skips: summaryOf(skips), streak: await recount(tx, before, { skips }) };

    const year = day.slice(0, 4);
    const days = new Map(toSkipYears(skips)).get(year);
    if (days) tx.put(skipsOf(goal.number), year, days);
    else tx.delete(skipsOf(goal.number), year);
    putGoal(tx, goal, before);
    const message = `You ${skipped ? 'skipped' : 'no longer skip'} ${goal.name} on ${day}.`;
    emit(tx, DaySkipped, message, { goalId, day, isSkipped: skipped, streak: streakNow(tx, goal, tx.now) });
    return goal;
  });
}
