import {
  act,
  type Context,
  emit,
  type Keyed,
  nextSerial,
  refuse,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import type { Day } from './calendar.ts';
import { totalsAfter } from './editing.ts';
import { GoalsImported, type ImportMode } from './events.ts';
import { doublesWarning } from './files/doubles.ts';
import { readGoals } from './files/read.ts';
import type { ChecklistField, GoalWithHistory, Reading, SavedGame } from './files/saved-game.ts';
import { carriesBonus, pointsPerDay } from './ledger.ts';
import { addToScore, count } from './rules.ts';
import { goalRules } from './settings.ts';
import {
  allGoals,
  daysOf,
  pointsCalendar,
  putGoal,
  putRecord,
  readDays,
  recordKey,
  removeGoal,
  type StoredGoal,
  setTotals,
  totalsOf,
} from './storage.ts';
import { streakOf } from './streaks.ts';

interface ImportArgs extends Keyed {
  text: string;
  mode: ImportMode;
  checklistOrder?: readonly ChecklistField[] | null;
  dryRun: boolean;
}

/** Half of what the store can count to, which leaves the other half for records. */
const MOST_POINTS_A_DAY = 2 ** 52;
const SCORE_STAYS = { line: null, message: 'The file has no score, so yours stays as it is.' };

export async function importGoals(context: Context, args: ImportArgs): Promise<Reading & { player: View }> {
  const { game } = context;
  const { text, mode, checklistOrder, dryRun } = args;
  // A repeat reads the file again, which keeps its megabytes out of the receipt.
  let reading: Reading | undefined;
  const read = () => {
    reading ??= readGoals(text, {
      checklistOrder,
      maxPoints: game.rules.of(goalRules).maxPoints,
      now: game.clock(),
    });
    return reading;
  };
  const { view, outcome: doubles } = await act(context, {
    name: 'importGoals',
    // A dry run leaves no receipt, so its key is still free for the import itself.
    args: dryRun ? {} : args,
    async decide(tx) {
      const file = read();
      const owned = await allGoals(tx);
      const commit = await prepare(tx, file, mode, owned);
      if (!dryRun) commit();
      // It goes in the receipt, since a repeat would find the goals that the first one added.
      return mode === 'MERGE' ? doublesWarning(file.goals, owned) : null;
    },
  });
  const saved = read();
  const warnings = doubles ? [doubles, ...saved.warnings] : [...saved.warnings];
  if (mode === 'REPLACE' && saved.score === null) warnings.push(SCORE_STAYS);
  return { ...saved, warnings, player: view };
}

/** Makes every check, and returns the writes for later. */
async function prepare(
  tx: Transaction,
  saved: SavedGame,
  mode: ImportMode,
  owned: StoredGoal[],
): Promise<() => void> {
  const totals = totalsOf(tx);
  const replaces = mode === 'REPLACE';
  const days = calendarOf(saved);
  const removed = replaces ? owned : [];
  const calendar = replaces || days.size === 0 ? [] : await readDays(tx, pointsCalendar);
  const list = totalsAfter(totals, saved.goals, removed, 'text');
  const score = replaces ? (saved.score ?? totals.score) : addToScore(totals.score, saved.score ?? 0, 'text');
  const kept = new Map(calendar);
  for (const [day, points] of days) {
    if (points + (kept.get(day) ?? 0) > MOST_POINTS_A_DAY) {
      throw refuse.limitReached(`${day} would have more than ${count(MOST_POINTS_A_DAY)} points.`, 'text');
    }
  }

  return () => {
    for (const goal of removed) removeGoal(tx, goal);
    if (replaces) tx.clear(pointsCalendar);
    for (const goal of saved.goals) addGoal(tx, goal);
    for (const [day, points] of days) if (points > 0) tx.increment(pointsCalendar, day, points);
    setTotals(tx, { ...list, score });
    const goalCount = saved.goals.length;
    const goals = goalCount === 1 ? '1 goal' : `${count(goalCount)} goals`;
    const message = replaces ? `You loaded a saved game with ${goals}.` : `You imported ${goals}.`;
    emit(tx, GoalsImported, message, { importMode: mode, goalCount, score });
  };
}

function calendarOf({ goals, deletedGoalPoints }: SavedGame): Map<Day, number> {
  const days = pointsPerDay(goals.flatMap((goal) => goal.records));
  for (const [day, points] of deletedGoalPoints) days.set(day, (days.get(day) ?? 0) + points);
  return days;
}

function addGoal(tx: Transaction, { records: history, ...fields }: GoalWithHistory): void {
  const number = nextSerial(tx, 'goal');
  const records = history.map((record, index) => ({ number: index + 1, ...record }));
  const days = new Map<Day, number>();
  for (const record of records) {
    putRecord(tx, number, record);
    if (!record.undone) days.set(record.day, (days.get(record.day) ?? 0) + 1);
  }
  for (const [day, standing] of days) tx.put(daysOf(number), day, standing);
  const carrier = records.find(carriesBonus);
  const bonusRecord = carrier && recordKey(carrier);
  putGoal(tx, { ...fields, number, recorded: records.length, streak: streakOf(days.keys()), bonusRecord });
}
