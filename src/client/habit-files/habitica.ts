// Habitica's user data and task list. The first holds its account's secrets, so no error may quote the file.
import { addDays, dayIn } from '../days.ts';
import { WEEKDAYS } from '../schedules.ts';
import { type Habit, type Here, UnreadableFile, USUAL_POINTS, type Warnings } from './habits.ts';

type Fields = Record<string, unknown>;

/** Habitica's names for `WEEKDAYS`. */
const REPEAT = ['m', 't', 'w', 'th', 'f', 's', 'su'];
const HOUR_MS = 3_600_000;
/** From 2001 to the year 9000. Any other number is not in milliseconds. */
const TIMES = { first: 1e12, last: 2.2e14 };

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}` : '';
/** A tool that has rewritten the file may have put a flag in quotes. */
const flagOf = (value: unknown): boolean | undefined =>
  value == null ? undefined : /^(true|1)$/i.test(`${value}`);

function timeOf(value: unknown): number | undefined {
  const time = /^\d+$/.test(textOf(value)) ? Number(value) : Date.parse(textOf(value));
  return time >= TIMES.first && time < TIMES.last ? time : undefined;
}

interface Calendar {
  dayOf(time: number): string;
  /** The day that a daily's tick is for: one made before that day's rollover is for the day before. */
  dayOfTick(time: number): string;
}

export function readHabitica(text: string, here: Here, warnings: Warnings): Habit[] {
  const root = parse(text);
  const user = fieldsOf(fieldsOf(root).data ?? root);
  const tasks = Array.isArray(user)
    ? listOf(user)
    : ['habits', 'dailys', 'todos', 'rewards'].flatMap((kind) => listOf(fieldsOf(user.tasks ?? user)[kind]));
  const calendar = calendarOf(user, tasks, here, warnings);
  const habits = tasks.flatMap((task) => {
    if (task.type === 'habit' || task.type === 'daily' || task.type === 'todo')
      return readTask(task, calendar, here.now, warnings);
    warnings.add(
      task.type === 'reward'
        ? 'Rewards are left out.'
        : 'This is no habit, daily or to-do, so it is left out.',
      textOf(task.text),
    );
    return [];
  });
  if (habits.length > 0) return habits;
  throw new UnreadableFile(
    'This Habitica file holds no habits, dailies or to-dos. Export the user data as JSON, under Settings > Site Data.',
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const cause = /^\s*</.test(text)
      ? "is Habitica's user data as XML"
      : 'is from Habitica, but is cut short or damaged';
    throw new UnreadableFile(`This file ${cause}. Export the user data as JSON, under Settings > Site Data.`);
  }
}

function minutesBehindIn(timeZone: string, time: number): number {
  const shown = new Date(time).toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(shown) ?? [];
  return (sign === '+' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function calendarOf(user: Fields, tasks: Fields[], { now, timeZone }: Here, warnings: Warnings): Calendar {
  const preferences = fieldsOf(user.preferences);
  const minutesBehind = Number(preferences.timezoneOffset ?? Number.NaN);
  const startHour = Number(preferences.dayStart) % 24 || 0;
  const hasZone = Math.abs(minutesBehind) < 24 * 60;
  if (!hasZone)
    warnings.add(
      `The file has no time zone or start of day, so its days begin at midnight in ${timeZone}. Habitica's user data has both.`,
    );
  if (startHour > 0)
    warnings.add(
      `Your day began at ${startHour}:00 in Habitica. Importing does not change when it begins here: set that under Account.`,
    );
  // The file has only today's offset. A zone that agrees with it also knows when the clocks changed.
  const isOwnZone = !hasZone || minutesBehind === minutesBehindIn(timeZone, timeOf(user.lastCron) ?? now);
  if (!isOwnZone)
    warnings.add(
      `The file's time zone is not ${timeZone}, and it does not say when its clocks change. A tick within an hour of the day's start may be a day off.`,
    );
  const dayOf = (time: number): string =>
    isOwnZone
      ? dayIn(timeZone, time, startHour)
      : new Date(time - (minutesBehind / 60 + startHour) * HOUR_MS).toISOString().slice(0, 10);

  // The rollover is also what writes that a daily was not done.
  const notDone = tasks
    .flatMap((task) => listOf(task.history))
    .filter(({ completed }) => flagOf(completed) === false);
  const rollovers = new Map<string, number>();
  for (const { date } of [...listOf(fieldsOf(user.history).exp), { date: user.lastCron }, ...notDone]) {
    const time = timeOf(date);
    if (time !== undefined) rollovers.set(dayOf(time), Math.min(time, rollovers.get(dayOf(time)) ?? time));
  }
  if (!user.history && tasks.some(({ type }) => type === 'daily'))
    warnings.add(
      "The file does not list each morning's rollover, so a daily that was ticked for yesterday may count a day late. Habitica's user data does.",
    );
  return {
    dayOf,
    dayOfTick: (time) =>
      time < (rollovers.get(dayOf(time)) ?? time) ? addDays(dayOf(time), -1) : dayOf(time),
  };
}

function readTask(task: Fields, calendar: Calendar, now: number, warnings: Warnings): Habit {
  const name = textOf(task.text);
  const warn = (cause: string): void => warnings.add(cause, name);
  const extras = { checklist: 'Checklists', reminders: 'Reminders', tags: 'Tags' };
  for (const [field, what] of Object.entries(extras))
    if (listOf(task[field]).length > 0) warn(`${what} are left out.`);
  const weight = Number(task.priority);
  const points = weight > 0 && weight <= 2 ? Math.ceil(weight * USUAL_POINTS) : USUAL_POINTS;
  const common = { name, description: textOf(task.notes), points };
  if (task.type !== 'todo') {
    const schedule = task.type === 'daily' ? scheduleOf(task, warn) : undefined;
    const days = daysDone(task, calendar, warn);
    if ((timeOf(task.startDate) ?? now) > now) warn('Its start date is left out, so it is due from now on.');
    if (Number(task.streak) > days.length)
      warn('Its streak is longer than the days that the file lists. Only those count here.');
    return { kind: 'ETERNAL', ...common, schedule, days };
  }
  const doneAt = timeOf(task.dateCompleted);
  const isDone = flagOf(task.completed) === true;
  if (!isDone && task.date) warn('Due dates are left out.');
  return {
    kind: 'SIMPLE',
    ...common,
    isDone,
    days: isDone && doneAt !== undefined ? [calendar.dayOf(doneAt)] : [],
  };
}

function daysDone(task: Fields, { dayOf, dayOfTick }: Calendar, warn: (cause: string) => void): string[] {
  const isDaily = task.type === 'daily';
  if (!isDaily && flagOf(task.up) === false)
    warn('It has only a minus, which has no equal here. Tick it on the days that you resist.');
  return listOf(task.history).flatMap(({ date, completed, scoredUp, scoredDown }) => {
    const time = timeOf(date);
    if (Number(scoredUp) > 1) warn('Several clicks on one day count as one.');
    if (Number(scoredDown) > 0) warn('Clicks on the minus are left out.');
    if (time === undefined) {
      warn('History whose date cannot be read is left out.');
      return [];
    }
    if ((isDaily ? completed : (scoredUp ?? scoredDown)) == null) {
      warn(
        'Habitica has averaged its older history, or kept it without saying what was done. That part is left out.',
      );
      return [];
    }
    if (isDaily) return flagOf(completed) ? dayOfTick(time) : [];
    return Number(scoredUp) > 0 ? dayOf(time) : [];
  });
}

function scheduleOf({ frequency, everyX, repeat }: Fields, warn: (cause: string) => void): Habit['schedule'] {
  const isEach = Number(everyX ?? 1) === 1;
  const weekdays = WEEKDAYS.filter((_, place) => flagOf(fieldsOf(repeat)[REPEAT[place] as string]));
  if (isEach && frequency === 'daily') return undefined;
  if (isEach && (frequency ?? 'weekly') === 'weekly' && weekdays.length > 0)
    return weekdays.length < 7 ? { weekdays } : undefined;
  warn(
    'Its schedule is neither weekdays nor times a week, so here it is due every day. Edit the goal to choose another.',
  );
  return undefined;
}
