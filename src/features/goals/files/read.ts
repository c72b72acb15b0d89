import { type Refusal, refuse } from '../../../kit/index.ts';
import { count, MAX_GOALS } from '../rules.ts';
import { isHistoryCsv } from './history-csv.ts';
import { inferFromJson, inferFromText } from './infer/infer.ts';
import { isJsonExport, readJsonExport } from './json-export.ts';
import { refuseOtherTrackers } from './other-trackers.ts';
import {
  checklistFields,
  MAX_JSON_EXPORT_BYTES,
  MAX_SAVE_FILE_BYTES,
  type Reading,
  type ReadOptions,
  unreadable,
} from './saved-game.ts';

/** Reads a JSON export, or a save file of whatever shape. Refuses a file that is too large or holds nothing. */
export function readGoals(file: string, options: ReadOptions): Reading {
  const order = options.checklistOrder;
  if (order && (order.length !== checklistFields.length || new Set(order).size !== order.length)) {
    const message = 'Name POINTS, BONUS, TARGET and DONE once each, in the order of the file.';
    throw refuse.invalidInput(message, 'checklistOrder');
  }
  const text = file.replace(/^\uFEFF/, '');
  const isOurs = text.includes('"tallgrass-goals"');
  if (!isOurs) refuseOtherTrackers(text);
  const bytes = Buffer.byteLength(text);
  const opensLikeJson = /^\s*(?:\{|\[\s*[{"]|\[\])/.test(text);
  if (bytes > (opensLikeJson ? MAX_JSON_EXPORT_BYTES : MAX_SAVE_FILE_BYTES)) throw tooLarge();
  // Parsing megabytes of other JSON would only hold up the server before the same refusal.
  if (bytes > MAX_SAVE_FILE_BYTES && !isOurs) throw tooLarge();

  if (bytes > MAX_SAVE_FILE_BYTES) checkValues(text);

  const json = opensLikeJson ? parseJson(text) : undefined;
  if (isJsonExport(json)) return readJsonExport(json, options);
  if (bytes > MAX_SAVE_FILE_BYTES) throw tooLarge();
  if (json !== undefined) return inferFromJson(json, options);
  if (/"format": ?"tallgrass-goals"/.test(text)) {
    throw unreadable('This is a JSON export with other text around it. Leave only the JSON, from { to }.');
  }
  if (isHistoryCsv(text)) {
    throw unreadable(
      'This is the CSV history, which is for spreadsheets. Import the TEXT or the JSON export.',
    );
  }
  return inferFromText(text, options);
}

/** Parsed, `[{},{},…]` takes forty times its size. The shortest entry of an export has 32 bytes and two values. */
function checkValues(text: string): void {
  let containers = 0;
  let commas = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === ',') commas++;
    else if (character === '{' || character === '[') containers++;
  }
  if (containers <= MAX_JSON_EXPORT_BYTES / 30 && commas <= MAX_JSON_EXPORT_BYTES / 8) return;
  const message = `The file holds far more values than an export can. A player has at most ${count(MAX_GOALS)} goals.`;
  throw refuse.limitReached(message, 'text');
}

/** Undefined for a file with a JSON object on each line, which is read line by line. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (/^\s*\{[^\r\n]*\}[ \t,]*[\r\n]+\s*\S/.test(text)) return undefined;
    const position = /position (\d+)/.exec(String(error))?.[1];
    const where = position === undefined ? '' : ` near character ${position}`;
    throw unreadable(`The file starts as JSON but is cut short or damaged${where}. Save it again.`);
  }
}

export function tooLarge(): Refusal {
  const message = 'The file is too large: the limit is 1 MB for a save file and 16 MB for a JSON export.';
  return refuse.limitReached(message, 'text');
}
