// Turns the exports of Habitica and Loop Habit Tracker into our own JSON, on the player's device. Not in the package's entry.
import type { ImportWarning } from '../generated.ts';
import { decodeGoalFile } from '../goal-files.ts';
import { readHabitica } from './habitica.ts';
import { readHabiticaHistory } from './habitica-history.ts';
import { type Habit, type Here, toExport, UnreadableFile, Warnings } from './habits.ts';
import { readLoopHabits, readLoopZip } from './loop.ts';
import { readAllCheckmarks } from './loop-checkmarks.ts';

export { UnreadableFile } from './habits.ts';

export interface FileToImport {
  /** For `importGoals`. */
  text: string;
  /** What converting it left out or assumed. */
  warnings: ImportWarning[];
}

/** A file that is cut short, quoted anew or wrapped in other text must be known too, or its secrets would be sent. */
function isHabiticaJson(text: string): boolean {
  const ofTasks = [/"type"\s*:\s*"(?:habit|daily|todo|reward)"/, /"text"\s*:/, /"priority"\s*:\s*[\d"]/];
  const ofUser =
    /"(?:apiToken|tasksOrder|lowerCaseUsername)"\s*:|"auth"\s*:\s*\{\s*"(?:local|timestamps|facebook|google|apple)"|apiToken.{1,24}[\da-f]{8}-[\da-f]{4}-/;
  const unquoted = [/\bdailys\b/, /\btimezoneOffset\b/];
  return ofUser.test(text) || [ofTasks, unquoted].some((signs) => signs.every((sign) => sign.test(text)));
}

const HABITICA_HISTORY = /^"?Task Name"? *[,;\t] *"?Task ID/im;
const LOOP_HABITS = /^"?Position"? *[,;\t].*(?:NumRepetitions|FrequencyNumerator)/im;
const LOOP_DAYS =
  /^"?Date"? *[,;\t].*[\r\n][\s,;]*"?\d[^,;\t\n]{5,20}[,;\t] *"?(?:-?\d[\d.]*"? *(?:[,;\t]|$)|YES_|NO\b|SKIP|UNKNOWN|Entry\()|^\d{4}-\d\d-\d\d,-?\d+\r?\n\d{4}-/im;

function habitsIn(text: string, here: Here, warnings: Warnings): Habit[] | undefined {
  const start = text.slice(0, 16_384);
  if (/^\s*\{\s*"format"\s*:\s*"tallgrass-goals"/.test(start)) return undefined;
  if (isHabiticaJson(text)) return readHabitica(text, here, warnings);
  if (HABITICA_HISTORY.test(start)) return readHabiticaHistory(text, warnings);
  if (LOOP_HABITS.test(start)) return readLoopHabits(text, warnings);
  return LOOP_DAYS.test(start) ? readAllCheckmarks(text, warnings) : undefined;
}

/** Any other file is only decoded. Throws `UnreadableFile`. */
export function prepareImport(bytes: Uint8Array, here: Here): FileToImport {
  const warnings = new Warnings();
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && Number(bytes[2]) < 9;
  const text = isZip ? '' : decodeGoalFile(bytes);
  const habits = isZip ? readLoopZip(bytes, warnings) : habitsIn(text, here, warnings);
  if (!habits) return { text, warnings: [] };
  // Or it would pass for a saved game with no goals, and replace them all.
  if (habits.length === 0) throw new UnreadableFile('This export holds no habits.');
  return {
    text: toExport(habits, here.now, warnings),
    warnings: warnings.list().map((message) => ({ line: null, message })),
  };
}
