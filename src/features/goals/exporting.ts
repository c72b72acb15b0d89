import { badInput, type Context, type View } from '../../kit/index.ts';
import type { Day } from './calendar.ts';
import { writeHistoryCsv } from './files/history-csv.ts';
import { writeJsonExport } from './files/json-export.ts';
import { writeSaveFile } from './files/save-file.ts';
import { type GoalWithHistory, MAX_JSON_EXPORT_BYTES } from './files/saved-game.ts';
import { pointsPerDay } from './ledger.ts';
import {
  allGoals,
  pointsCalendar,
  readDays,
  recordKey,
  recordsOf,
  type StoredGoal,
  type StoredRecord,
  totalsOf,
  unpackRecord,
} from './storage.ts';

export type ExportFormat = 'TEXT' | 'JSON' | 'CSV';

// With these, a history that is too large is refused before it is read.
const LEAST_JSON_RECORD_BYTES = 70;
const CSV_ROW_BYTES = 64;
const MAX_CSV_BYTES = 64 * 1024 * 1024;

const RECORDS_PER_TRIP = 5000;

const writers: Record<ExportFormat, (player: View, goals: StoredGoal[]) => string | Promise<string>> = {
  TEXT: (player, goals) => writeSaveFile(totalsOf(player).score, goals),

  async JSON(player, stored) {
    const tooLarge = () =>
      badInput(
        'format',
        'cannot be JSON: this history is over the 16 MB that an import takes. Use TEXT for the goals and CSV for their history.',
      );
    if (sum(stored, (goal) => goal.recorded) * LEAST_JSON_RECORD_BYTES > MAX_JSON_EXPORT_BYTES)
      throw tooLarge();
    const [goals, calendar] = await Promise.all([
      withHistory(player, stored),
      readDays(player, pointsCalendar),
    ]);
    const standing = pointsPerDay(goals.flatMap((goal) => goal.records));
    const deletedGoalPoints = calendar
      .map(([day, points]): [Day, number] => [day, points - (standing.get(day) ?? 0)])
      .filter(([, points]) => points > 0);
    const json = writeJsonExport({ score: totalsOf(player).score, goals, deletedGoalPoints });
    if (Buffer.byteLength(json) > MAX_JSON_EXPORT_BYTES) throw tooLarge();
    return json;
  },

  async CSV(player, stored) {
    if (
      sum(stored, (goal) => goal.recorded * (CSV_ROW_BYTES + Buffer.byteLength(goal.name))) > MAX_CSV_BYTES
    ) {
      throw badInput(
        'format',
        "cannot be CSV: this history is over 64 MB. Page through each goal's `records`.",
      );
    }
    return writeHistoryCsv(await withHistory(player, stored));
  },
};

export function exportGoals(context: Context, player: View, format: ExportFormat): Promise<string> {
  return context.once(`goals of ${player.id} as ${format}`, async () => {
    // A command that writes nothing. It starts again if the player changes between its reads, so that
    // the score, the goals and their records are of one moment and the file adds up.
    const { outcome } = await context.game.aggregates.run(player.aggregate, {
      decide: async (tx) => await writers[format](tx, await allGoals(tx)),
    });
    return outcome;
  });
}

/** Short histories share a round trip and a long one takes several, so that no read holds up the store. */
async function withHistory(player: View, stored: readonly StoredGoal[]): Promise<GoalWithHistory[]> {
  const goals = stored.map((goal) => ({ ...goal, records: [] as StoredRecord[] }));
  let reads: Promise<void>[] = [];
  let room = RECORDS_PER_TRIP;
  for (const goal of goals) {
    for (let left = goal.recorded; left > 0; ) {
      const limit = Math.min(left, room);
      reads.push(readMore(player, goal.number, goal.records, limit));
      left -= limit;
      room -= limit;
      if (room > 0) continue;
      await Promise.all(reads);
      reads = [];
      room = RECORDS_PER_TRIP;
    }
  }
  await Promise.all(reads);
  return goals;
}

async function readMore(
  player: View,
  goalNumber: number,
  records: StoredRecord[],
  limit: number,
): Promise<void> {
  const last = records.at(-1);
  const items = await player.range(recordsOf(goalNumber), { after: last && recordKey(last), limit });
  for (const [key, packed] of items) records.push(unpackRecord(key, packed));
}

function sum(goals: readonly StoredGoal[], of: (goal: StoredGoal) => number): number {
  return goals.reduce((total, goal) => total + of(goal), 0);
}
