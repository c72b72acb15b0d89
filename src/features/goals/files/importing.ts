import {
  act,
  type Context,
  emit,
  type Keyed,
  nextSerial,
  refuse,
  type Transaction,
  type View,
} from '../../../kit/index.ts';
import { GoalsImported, type ImportMode } from '../events.ts';
import { totalsAfter } from '../limits.ts';
import { unreadableFile } from '../refusals.ts';
import { addToScore, count, type Goal } from '../rules.ts';
import { goalRules } from '../settings.ts';
import {
  allGoals,
  daysOf,
  packRecord,
  pointsCalendar,
  putGoal,
  readDays,
  recordKey,
  recordsOf,
  removeGoal,
  type StoredGoal,
  type StoredRecord,
  setTotals,
  skipsOf,
  totalsOf,
} from '../storage.ts';
import { daysIn, recordsIn, toArray } from './columns.ts';
import { doublesWarning } from './doubles.ts';
import { type ImportedFile, type ImportedGoal, type RefusedFile, readForImport } from './read-for-import.ts';
import type { ChecklistField, FilePreview, Warning } from './saved-game.ts';
import { runJob } from './worker/pool.ts';

interface ImportArgs extends Keyed {
  text: string;
  mode: ImportMode;
  checklistOrder?: readonly ChecklistField[] | null;
  dryRun: boolean;
}

export interface Imported {
  score: number | null;
  goals: FilePreview[];
  warnings: Warning[];
  player: View;
}

/** A longer file is read in the worker. */
const SHORT_FILE = 8 * 1024;
/** Half of what the store can count to, which leaves the other half for records. */
const MOST_POINTS_A_DAY = 2 ** 52;
const SCORE_STAYS = { line: null, message: 'The file has no score, so yours stays as it is.' };

function accepted(file: ImportedFile | RefusedFile): ImportedFile {
  if (!('refused' in file)) return file;
  const { code, message, field } = file.refused;
  const refusal =
    [refuse.invalidInput, refuse.limitReached].find(({ name }) => name === code) ?? unreadableFile;
  throw refusal(message, field);
}

export async function importGoals(context: Context, args: ImportArgs): Promise<Imported> {
  const { game } = context;
  const { text, mode, checklistOrder, dryRun } = args;
  const name = 'importGoals';
  const isLong = text.length > SHORT_FILE;
  // The worker's time is only for those who may play.
  if (isLong) await act(context, { name, args: {}, decide: () => null });
  const options = { checklistOrder, maxPoints: game.rules.of(goalRules).maxPoints, now: game.clock() };
  // A repeat reads the file again, which keeps its megabytes out of the receipt. The player's other commands go on meanwhile.
  let reading = isLong ? await runJob('readForImport', { text, options }) : undefined;
  const read = (): ImportedFile => {
    reading ??= readForImport({ text, options });
    return accepted(reading);
  };
  const { view, outcome: doubles } = await act(context, {
    name,
    // A dry run leaves no receipt, so its key is still free for the import itself.
    args: dryRun ? {} : args,
    isCounted: isLong,
    async decide(tx) {
      const file = read();
      const owned = await allGoals(tx);
      const commit = await prepare(tx, file, mode, owned);
      if (!dryRun) commit();
      // It goes in the receipt, since a repeat would find the goals that the first one added.
      return mode === 'MERGE' ? doublesWarning(goalsOf(file), owned) : null;
    },
  });
  const file = read();
  const warnings = doubles ? [doubles, ...file.warnings] : [...file.warnings];
  if (mode === 'REPLACE' && file.score === null) warnings.push(SCORE_STAYS);
  return { score: file.score, goals: file.goals.map(({ preview }) => preview), warnings, player: view };
}

function goalsOf(file: ImportedFile): Goal[] {
  return file.goals.map(({ goal }) => goal);
}

/** Makes every check, and returns the writes for later. */
async function prepare(
  tx: Transaction,
  file: ImportedFile,
  mode: ImportMode,
  owned: StoredGoal[],
): Promise<() => void> {
  const totals = totalsOf(tx);
  const replaces = mode === 'REPLACE';
  const days = toArray(daysIn(file.calendar));
  const removed = replaces ? owned : [];
  const kept = new Map(replaces || days.length === 0 ? [] : await readDays(tx, pointsCalendar));
  const list = totalsAfter(totals, goalsOf(file), removed, 'text');
  const score = replaces ? (file.score ?? totals.score) : addToScore(totals.score, file.score ?? 0, 'text');
  const calendar = days.map(([day, points]): [string, number] => [day, points + (kept.get(day) ?? 0)]);
  const [crowded] = calendar.find(([, points]) => points > MOST_POINTS_A_DAY) ?? [];
  if (crowded) {
    throw refuse.limitReached(`${crowded} would have more than ${count(MOST_POINTS_A_DAY)} points.`, 'text');
  }

  return () => {
    for (const goal of removed) removeGoal(tx, goal);
    if (replaces) tx.clear(pointsCalendar);
    for (const goal of file.goals) addGoal(tx, goal);
    tx.putMany(pointsCalendar, calendar.length, (index) => calendar[index] as [string, number]);
    setTotals(tx, { ...list, score });
    const goalCount = file.goals.length;
    const goals = goalCount === 1 ? '1 goal' : `${count(goalCount)} goals`;
    const message = replaces ? `You loaded a saved game with ${goals}.` : `You imported ${goals}.`;
    emit(tx, GoalsImported, message, { importMode: mode, goalCount, score });
  };
}

function addGoal(tx: Transaction, imported: ImportedGoal): void {
  const { goal, streak, carrier, skips, skipYears } = imported;
  const number = nextSerial(tx, 'goal');
  const records = recordsIn(imported.records);
  const days = daysIn(imported.days);
  const recordAt = (index: number): StoredRecord => ({ number: index + 1, ...records.at(index) });
  tx.putMany(recordsOf(number), records.length, (index) => packRecord(recordAt(index)));
  tx.putMany(daysOf(number), days.length, days.at);
  for (const [year, skipped] of skipYears) tx.put(skipsOf(number), year, skipped);
  const bonusRecord = carrier < 0 ? undefined : recordKey(recordAt(carrier));
  putGoal(tx, { ...goal, number, recorded: records.length, streak, skips, bonusRecord });
}
