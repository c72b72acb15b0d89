import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type ApiError, badInput, type Context, type Game, type View } from '../../../kit/index.ts';
import {
  allGoals,
  pointsCalendar,
  readDays,
  readSkipYears,
  recordsOf,
  type StoredGoal,
  totalsOf,
  unpackRecord,
} from '../storage.ts';
import { blankRecords, firstRecords, type RecordColumns, setRecord } from './columns.ts';
import { writeSaveFile } from './save-file.ts';
import { MAX_JSON_EXPORT_BYTES } from './saved-game.ts';
import { runJob } from './worker/pool.ts';
import { type History, writeHistory } from './write-history.ts';

export type ExportFormat = 'TEXT' | 'JSON' | 'CSV';

// With these, a history that is too large is refused before it is read.
const LEAST_JSON_RECORD_BYTES = 70;
const JSON_SKIP_BYTES = 13;
const CSV_ROW_BYTES = 64;
const MAX_CSV_BYTES = 64 * 1024 * 1024;

const RECORDS_PER_TRIP = 1000;
/** Counted in goals. */
const SKIPS_PER_TRIP = 20;
/** A longer history is written in the worker. */
const SHORT_HISTORY = 2000;
/** A longer one takes so much memory that a process makes one export of it at a time. */
const LONG_HISTORY = 50_000;
const inTurn = pLimit(1);

const tooLarge: Record<History['format'], () => ApiError> = {
  JSON: () =>
    badInput(
      'format',
      'cannot be JSON: this history is over the 16 MB that an import takes. Use TEXT for the goals and CSV for their history.',
    ),
  CSV: () =>
    badInput('format', "cannot be CSV: this history is over 64 MB. Page through each goal's `records`."),
};

export function exportGoals(context: Context, player: View, format: ExportFormat): Promise<string> {
  const { game } = context;
  return context.once(`goals of ${player.id} as ${format}`, async () => {
    if (format === 'TEXT') {
      return atOneMoment(game, player, async (view) =>
        writeSaveFile(totalsOf(view).score, await allGoals(view)),
      );
    }
    const length = sum(await allGoals(player), (goal) => goal.recorded + skipCount(goal));
    const write = async (): Promise<string> => {
      const history = await atOneMoment(game, player, (view) => readHistory(view, format));
      const text = length > SHORT_HISTORY ? await runJob('writeHistory', history) : writeHistory(history);
      if (format === 'JSON' && Buffer.byteLength(text) > MAX_JSON_EXPORT_BYTES) throw tooLarge.JSON();
      return text;
    };
    return length > LONG_HISTORY ? inTurn(write) : write();
  });
}

/** As a command that writes nothing, so that the score, the goals and their records add up. */
async function atOneMoment<T>(game: Game, player: View, read: (player: View) => Promise<T>): Promise<T> {
  return (await game.aggregates.run(player.aggregate, { decide: read })).outcome;
}

async function readHistory(player: View, format: History['format']): Promise<History> {
  const stored = await allGoals(player);
  const isTooLarge =
    format === 'JSON'
      ? sum(stored, (goal) => goal.recorded * LEAST_JSON_RECORD_BYTES + skipCount(goal) * JSON_SKIP_BYTES) >
        MAX_JSON_EXPORT_BYTES
      : sum(stored, (goal) => goal.recorded * (CSV_ROW_BYTES + Buffer.byteLength(goal.name))) > MAX_CSV_BYTES;
  if (isTooLarge) throw tooLarge[format]();
  const [goals, calendar] = await Promise.all([
    withRecords(player, stored),
    format === 'JSON' ? readDays(player, pointsCalendar) : [],
  ]);
  const skipping = format === 'JSON' ? goals : [];
  for (let start = 0; start < skipping.length; start += SKIPS_PER_TRIP) {
    await Promise.all(
      skipping.slice(start, start + SKIPS_PER_TRIP).map(async (each, index) => {
        each.skipYears = await readSkipYears(player, stored[start + index] as StoredGoal);
      }),
    );
  }
  return { format, score: totalsOf(player).score, goals, calendar };
}

/** Short histories share a round trip and a long one takes several, so that no read holds up the store. */
async function withRecords(player: View, stored: readonly StoredGoal[]): Promise<History['goals']> {
  const goals = stored.map((goal) => ({ goal, reader: readerOf(player, goal) }));
  let reads: Promise<void>[] = [];
  let room = RECORDS_PER_TRIP;
  for (const { goal, reader } of goals) {
    for (let left = goal.recorded; left > 0; ) {
      const limit = Math.min(left, room);
      reads.push(reader.more(limit));
      left -= limit;
      room -= limit;
      if (room > 0) continue;
      await Promise.all(reads);
      // The embedded store answers without a turn of the event loop.
      await nextTurn();
      reads = [];
      room = RECORDS_PER_TRIP;
    }
  }
  await Promise.all(reads);
  return goals.map(({ goal, reader }) => ({ goal, records: reader.records() }));
}

/** `records` has only those that were found, should a damaged store hold fewer than the goal counts. */
function readerOf(
  player: View,
  goal: StoredGoal,
): { more(limit: number): Promise<void>; records(): RecordColumns } {
  const columns = blankRecords(goal.recorded);
  let after: string | undefined;
  let found = 0;
  return {
    async more(limit) {
      for (const [key, packed] of await player.range(recordsOf(goal.number), { after, limit })) {
        setRecord(columns, found++, unpackRecord(key, packed));
        after = key;
      }
    },
    records: () => firstRecords(columns, found),
  };
}

function skipCount(goal: StoredGoal): number {
  return goal.skips?.count ?? 0;
}

function sum(goals: readonly StoredGoal[], of: (goal: StoredGoal) => number): number {
  return goals.reduce((total, goal) => total + of(goal), 0);
}
