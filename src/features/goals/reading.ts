import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type Context,
  checkDaySpan,
  collectionPage,
  DAY,
  type Done,
  dayRange,
  mapPage,
  numberKey,
  type Page,
  type PageArgs,
  todayOf,
  type View,
} from '../../kit/index.ts';
import type { Day } from './calendar.ts';
import {
  findGoal,
  findRecord,
  goalList,
  type PackedRecord,
  parseGoalId,
  pointsCalendar,
  readDays,
  recordId,
  recordsOf,
  type StoredGoal,
  type StoredRecord,
  unpackRecord,
} from './storage.ts';
import { type StreakLengths, streakLengths } from './streaks.ts';

export interface OwnedGoal extends StoredGoal {
  owner: View;
}

export interface OwnedRecord extends StoredRecord {
  id: string;
}

const SCANNED_AT_ONCE = 100;

export interface DayPoints {
  day: Day;
  points: number;
}

export async function goalById(owner: View, id: string): Promise<OwnedGoal | undefined> {
  const goal = await findGoal(owner, parseGoalId(id));
  return goal && { owner, ...goal };
}

/** A goal of a command's outcome as it is now or, once deleted, as the outcome has it. */
export async function currentGoal(owner: View, goal: StoredGoal): Promise<OwnedGoal> {
  return { ...((await owner.get(goalList, numberKey(goal.number))) ?? goal), owner };
}

export async function recordPage(goal: OwnedGoal, args: PageArgs): Promise<Page<OwnedRecord>> {
  const page = await collectionPage(goal.owner, recordsOf(goal.number), args, 'descending');
  return mapPage(page, (packed, key) => {
    const record = unpackRecord(key, packed);
    return { id: recordId(goal.owner, goal, record), ...record };
  });
}

/** What an undo button should take back: the last record to be made that stands, or failing that the latest. */
export async function lastRecord(goal: OwnedGoal): Promise<OwnedRecord | undefined> {
  const key = goal.lastMade?.at(-1);
  const made = key && (await findRecord(goal.owner, goal.number, key));
  if (made) return { id: recordId(goal.owner, goal, made), ...made };
  // Without a day, no record stands.
  return goal.streak.lastDay === null ? undefined : latestStanding(goal, { before: '~' });
}

export function lastRecordOn(goal: OwnedGoal, day: Day): Promise<OwnedRecord | undefined> {
  // In any zone and with any start, a day lies within the UTC days on either side of it.
  const [start, end] = [Date.parse(day) - DAY, Date.parse(day) + 2 * DAY];
  return latestStanding(
    goal,
    { after: start > 0 ? numberKey(start) : undefined, before: numberKey(end) },
    day,
  );
}

async function latestStanding(
  goal: OwnedGoal,
  { after, before: end }: { after?: string; before: string },
  day?: Day,
): Promise<OwnedRecord | undefined> {
  for (let before: string | undefined = end; before; ) {
    const range = { after, before, limit: SCANNED_AT_ONCE, reverse: true };
    const items: [string, PackedRecord][] = await goal.owner.range(recordsOf(goal.number), range);
    const found = items
      .map((item) => unpackRecord(...item))
      .find((record) => !record.undone && record.day === (day ?? record.day));
    if (found) return { id: recordId(goal.owner, goal, found), ...found };
    before = items[SCANNED_AT_ONCE - 1]?.[0];
  }
  return undefined;
}

export function streakNow(owner: View, goal: StoredGoal, now: number): StreakLengths {
  return streakLengths(goal.streak, goal.schedule, todayOf(owner, now));
}

export async function pointsByDay(
  player: View,
  { from, to }: { from: Day; to: Day },
  context: Context,
): Promise<DayPoints[]> {
  checkDaySpan(from, to);
  const asked = context.once('calendars shown', () => ({ count: 0 }));
  let ahead = asked.count++;
  if (ahead === 0) return readCalendar(player, dayRange(from, to));
  // Each alias can have 20,000 days. They share one reading, and are shown in a turn of the event loop each.
  const days = await context.once(`calendar of ${player.id}`, () => readCalendar(player));
  for (; ahead > 0; ahead--) await nextTurn();
  return days.filter(({ day }) => day >= from && day <= to);
}

async function readCalendar(
  player: View,
  between?: { after?: string; before?: string },
): Promise<DayPoints[]> {
  return (await readDays(player, pointsCalendar, between)).map(([day, points]) => ({ day, points }));
}

export async function asItIsNow({ outcome, view }: Done<StoredGoal>): Promise<{ goal: OwnedGoal }> {
  return { goal: await currentGoal(view, outcome) };
}
