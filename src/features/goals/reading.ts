import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  badInput,
  type Context,
  collectionPage,
  mapPage,
  numberKey,
  type Page,
  type PageArgs,
  profileOf,
  type View,
} from '../../kit/index.ts';
import { addDays, type Day, dayOf, FIRST_DAY } from './calendar.ts';
import {
  daysOf,
  findGoal,
  findRecord,
  goalKeys,
  goalList,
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

export interface GoalDay {
  day: Day;
  isDone: boolean;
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

export async function goalPage(
  owner: View,
  args: PageArgs & { completed?: boolean | null },
): Promise<Page<OwnedGoal>> {
  if (args.completed == null) {
    return mapPage(await collectionPage(owner, goalList, args), (goal) => ({ owner, ...goal }));
  }
  const page = await collectionPage(owner, goalKeys(args.completed), args);
  const goals = await Promise.all(page.edges.map(([key]) => owner.get(goalList, key)));
  // A goal may have been deleted between the two reads.
  const edges = goals.flatMap((goal) =>
    goal ? [[numberKey(goal.number), { owner, ...goal }] as const] : [],
  );
  return { ...page, edges };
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
  const owned = (record: StoredRecord): OwnedRecord => ({
    id: recordId(goal.owner, goal, record),
    ...record,
  });
  const key = goal.lastMade?.at(-1);
  const made = key && (await findRecord(goal.owner, goal.number, key));
  if (made) return owned(made);
  // Without a day, no record stands.
  let before: string | undefined = goal.streak.lastDay === null ? undefined : '~';
  while (before) {
    const items = await goal.owner.range(recordsOf(goal.number), {
      before,
      limit: SCANNED_AT_ONCE,
      reverse: true,
    });
    const standing = items.map((item) => unpackRecord(...item)).find(({ undone }) => !undone);
    if (standing) return owned(standing);
    before = items.at(-1)?.[0];
  }
  return undefined;
}

export async function todayOf(goal: OwnedGoal): Promise<GoalDay> {
  const { owner, number, streak } = goal;
  const day = dayOf(owner.game.clock(), profileOf(owner).timeZone);
  // The last day can lie after today, for a player who has travelled west.
  const isDone =
    streak.lastDay === day ||
    ((streak.lastDay ?? day) > day && (await owner.get(daysOf(number), day)) !== undefined);
  return { day, isDone };
}

export function streakNow(owner: View, goal: StoredGoal, now: number): StreakLengths {
  return streakLengths(goal.streak, dayOf(now, profileOf(owner).timeZone));
}

export async function pointsByDay(
  player: View,
  { from, to }: { from: Day; to: Day },
  context: Context,
): Promise<DayPoints[]> {
  if (to < from) throw badInput('to', 'must not be before `from`.');
  const asked = context.once('calendars shown', () => ({ count: 0 }));
  let ahead = asked.count++;
  if (ahead === 0) {
    // A range leaves out its ends, and "~" sorts after every digit.
    return readCalendar(player, {
      after: from > FIRST_DAY ? addDays(from, -1) : undefined,
      before: `${to}~`,
    });
  }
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
