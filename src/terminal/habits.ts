import { addDays, daysUpTo, isDay, momentOn } from '../client/days.ts';
import {
  ArchiveGoalDocument,
  GoalDaysDocument,
  type HabitFieldsFragment,
  HabitsDocument,
  RecordEventDocument,
  RecordOfDayDocument,
  type ScheduleInput,
  SkipDayDocument,
  UndoRecordDocument,
  UpdateGoalDocument,
  UpdatePlayerDocument,
  unwrap,
} from '../client/index.ts';
import { scheduleText, shortName, streakText, WEEKDAYS } from '../client/schedules.ts';
import { type Action, allPages, BACK, type Game, menu, pickGoal } from './game.ts';
import { choice } from './screen.ts';

type Habit = HabitFieldsFragment;

const boxOf = ({ isDone, isSkipped }: Habit['today']): string => (isDone ? '[X]' : isSkipped ? '[-]' : '[ ]');

function readHabits({ client }: Game, archived = false): Promise<Habit[]> {
  return allPages(async (page) => (await client.request(HabitsDocument, { ...page, archived })).me.goals);
}

function lineOf({ name, schedule, streak, today }: Habit): string {
  const facts = [
    schedule && scheduleText(schedule),
    today.weekTotal != null && `${today.weekTotal} this week`,
    streak.current > 0 && `streak of ${streakText(streak.current, streak.unit)}`,
  ];
  return [name, ...facts.filter(Boolean)].join('; ');
}

async function pick(game: Game, title: string, habits: Habit[], line = lineOf): Promise<Habit | undefined> {
  if (habits.length === 0) return void game.screen.note(`${title}: there is no goal for that.`);
  return pickGoal(game, title, habits, line);
}

/** Asks for goals to tick, one after another. */
export async function today(game: Game): Promise<void> {
  for (;;) {
    const habits = (await readHabits(game)).filter(
      ({ today }) => today.isDue || today.isDone || today.isSkipped,
    );
    if (habits.length === 0) return game.screen.note('Nothing is due today.');
    const due = habits.filter(({ today }) => !today.isSkipped);
    const title = `Today: ${due.filter(({ today }) => today.isDone).length} of ${due.length} done`;
    const habit = await pick(game, title, habits, (each) => `${boxOf(each.today)} ${lineOf(each)}`);
    if (!habit) return;
    if (habit.today.isDone)
      game.screen.note(`${habit.name} is done already. To count it again, choose record.`);
    else await tick(game, habit);
  }
}

async function tick({ client, screen }: Game, { id, name, today }: Habit, day = today.day): Promise<void> {
  if (day > today.day) return screen.note(`${day} is still to come.`);
  const when = day < today.day && momentOn(day, Date.now());
  const { record } = unwrap((await client.request(RecordEventDocument, { goalId: id, ...when })).recordEvent);
  screen.note(`You earned ${record.points} points for ${name} on ${record.day}.`);
}

/** Under a calendar of the last four weeks. Gives how the goal stands on the day chosen. */
async function askDay(
  { client, screen }: Game,
  habit: Habit,
  usual: string,
): Promise<Habit['today'] | undefined> {
  const read = async (from: string, to: string): Promise<Habit['today'][]> =>
    (await client.request(GoalDaysDocument, { goalId: habit.id, from, to })).me.goal?.days ?? [];
  const days = await read(daysUpTo(habit.today.day, 4)[0] as string, habit.today.day);
  const weeks = [0, 7, 14, 21].map((start) => days.slice(start, start + 7));
  screen.show(habit.name, [
    `Week from   ${WEEKDAYS.map(shortName).join(' ')}`,
    ...weeks.map((week) => `${week[0]?.day}  ${week.map(boxOf).join(' ')}`),
  ]);
  const day = (await screen.ask(`Day (${usual})`)).trim() || usual;
  return isDay(day) ? (await read(day, day))[0] : void screen.note(`Write a day as ${usual}.`);
}

async function tickOrUndo(game: Game, habit: Habit): Promise<void> {
  const { client, screen } = game;
  const { day, isDone } = (await askDay(game, habit, addDays(habit.today.day, -1))) ?? {};
  if (!day) return;
  if (!isDone) return tick(game, habit, day);
  const { me } = await client.request(RecordOfDayDocument, { goalId: habit.id, day });
  const recordId = me.goal?.days[0]?.lastRecord?.id;
  screen.note(`${habit.name} is done on ${day}.`);
  if (!recordId || !(await screen.confirm('Take that back?'))) return;
  unwrap((await client.request(UndoRecordDocument, { recordId })).undoRecord);
  screen.note('Undone, and its points taken back.');
}

async function skip(game: Game, habit: Habit): Promise<void> {
  const { client, screen } = game;
  const { day, isDone, isSkipped } = (await askDay(game, habit, habit.today.day)) ?? {};
  if (!day) return;
  if (isDone) return screen.note(`${habit.name} is done on ${day}, so it needs no skip.`);
  unwrap((await client.request(SkipDayDocument, { goalId: habit.id, day, skipped: !isSkipped })).skipDay);
  screen.note(`${habit.name} is ${isSkipped ? 'no longer skipped' : 'skipped'} on ${day}.`);
}

async function askSchedule({ screen }: Game): Promise<ScheduleInput | undefined> {
  const kind = await screen.choose([
    choice('e', 'every day', 'daily'),
    choice('w', 'on weekdays', 'weekdays'),
    choice('t', 'times a week', 'times'),
    BACK,
  ]);
  if (kind === 'times') {
    const timesPerWeek = await screen.askNumber('Times a week');
    return timesPerWeek === undefined ? undefined : { timesPerWeek };
  }
  if (kind !== 'weekdays') return kind && {};
  const words = (await screen.ask('Days, such as mon wed fri')).toUpperCase().match(/[^\s,;]+/g) ?? [];
  const found = words.map((word) => WEEKDAYS.filter((day) => day.startsWith(word)));
  const unclear = words.find((_, index) => found[index]?.length !== 1);
  if (unclear) screen.note(`"${unclear.toLowerCase()}" is not one day of the week.`);
  return unclear || words.length === 0 ? undefined : { weekdays: found.flat() };
}

async function reschedule(game: Game, { id: goalId, name }: Habit): Promise<void> {
  const schedule = await askSchedule(game);
  if (!schedule) return;
  unwrap((await game.client.request(UpdateGoalDocument, { goalId, input: { schedule } })).updateGoal);
  game.screen.note(`${name} has its new schedule.`);
}

async function archive({ client, screen }: Game, { id: goalId, name, isArchived }: Habit): Promise<void> {
  unwrap((await client.request(ArchiveGoalDocument, { goalId, archived: !isArchived })).archiveGoal);
  screen.note(`${name} is ${isArchived ? 'back' : 'archived'}.`);
}

async function setDayStart({ client, screen }: Game): Promise<void> {
  const dayStartHour = await screen.askNumber('Hour at which your day begins, 0 to 12');
  if (dayStartHour !== undefined)
    unwrap((await client.request(UpdatePlayerDocument, { dayStartHour })).updatePlayer);
}

/** Asks which of the goals that `fit` it is for. */
function forOne(
  title: string,
  act: (game: Game, habit: Habit) => Promise<void>,
  fits: (habit: Habit) => boolean,
  archived = false,
): Action {
  return async (game) => {
    const habit = await pick(game, title, (await readHabits(game, archived)).filter(fits));
    if (habit) await act(game, habit);
  };
}

export function habitsMenu(game: Game): Promise<void> {
  const isOpen = ({ isComplete }: Habit): boolean => !isComplete;
  return menu(game, async () => {
    const { today, dayStartHour } = (await game.client.request(HabitsDocument, { first: 0 })).me;
    game.screen.show('Habits', [`Today is ${today}. Your day begins at ${dayStartHour}:00.`]);
    return [
      choice(
        'c',
        'schedule',
        forOne('Change a schedule', reschedule, ({ kind }) => kind !== 'SIMPLE'),
      ),
      choice(
        'p',
        'tick or undo a day',
        forOne('Tick a day, or take a tick back', tickOrUndo, () => true),
      ),
      choice('s', 'skip a day', forOne('Skip a day, or take a skip back', skip, isOpen)),
      choice(
        'a',
        'archive',
        forOne('Archive a goal', archive, () => true),
      ),
      choice(
        'u',
        'unarchive',
        forOne('Bring a goal back', archive, () => true, true),
      ),
      choice('d', 'start of day', setDayStart),
    ];
  });
}
