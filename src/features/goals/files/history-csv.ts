import type { LedgerEntry } from '../ledger.ts';
import type { Goal } from '../rules.ts';
import type { List } from './columns.ts';
import { quote } from './save-file.ts';

const HEADER = 'day,occurredAt,goal,kind,points,bonus,undone';
const ROWS_AT_ONCE = 1000;

/** One row a record, oldest first. There may be a million, so it keeps no object for each. */
export function writeHistoryCsv(goals: readonly (Goal & { records: List<LedgerEntry> })[]): string {
  const total = goals.reduce((sum, { records }) => sum + records.length, 0);
  const [times, goalOf, indexOf] = [new Float64Array(total), new Uint32Array(total), new Uint32Array(total)];
  let row = 0;
  for (const [goal, { records }] of goals.entries()) {
    for (let index = 0; index < records.length; index++, row++) {
      [times[row], goalOf[row], indexOf[row]] = [(records.at(index) as LedgerEntry).occurredAt, goal, index];
    }
  }
  const order = Uint32Array.from(times.keys()).sort((a, b) => Number(times[a]) - Number(times[b]) || a - b);
  const writers = goals.map(({ name, kind, records }) => {
    const cell = textCell(name);
    return (index: number): string => {
      const { day, occurredAt, points, bonus, undone } = records.at(index) as LedgerEntry;
      return `${day},${new Date(occurredAt).toISOString()},${cell},${kind},${points},${bonus},${undone}\r\n`;
    };
  });
  const blocks = [`${HEADER}\r\n`];
  for (let start = 0; start < total; start += ROWS_AT_ONCE) {
    const rows = order.subarray(start, start + ROWS_AT_ONCE);
    blocks.push(Array.from(rows, (at) => writers[Number(goalOf[at])]?.(Number(indexOf[at]))).join(''));
  }
  return blocks.join('');
}

export function isHistoryCsv(text: string): boolean {
  return /^"?day"?[,;\t]"?occurredAt\b/.test(text);
}

/** A spreadsheet runs a cell that starts like a formula, quoted or not. An apostrophe keeps it text. */
function textCell(text: string): string {
  const safe = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? quote(safe) : safe;
}
