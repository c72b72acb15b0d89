import type { Day } from '../calendar.ts';
import type { LedgerEntry } from '../ledger.ts';

// Long lists as plain numbers. They take a fraction of the memory of objects, and pass to a worker as one copy.

/** What an array has too. */
export interface List<T> {
  readonly length: number;
  at(index: number): T | undefined;
}

export type RecordColumns = Float64Array;
/** Days, each with a number. */
export type DayColumns = Float64Array;

const RECORD_WIDTH = 5;

const dayNumber = (day: Day): number => Number(day.replaceAll('-', ''));

function dayText(number: number): Day {
  const digits = String(number);
  return `${digits.slice(0, 4)}-${digits.slice(4, 6)}-${digits.slice(6)}`;
}

export function blankRecords(count: number): RecordColumns {
  return new Float64Array(count * RECORD_WIDTH);
}

export function firstRecords(columns: RecordColumns, count: number): RecordColumns {
  return columns.subarray(0, count * RECORD_WIDTH);
}

export function setRecord(columns: RecordColumns, index: number, record: LedgerEntry): void {
  const { occurredAt, day, points, bonus, undone, imported } = record;
  const flags = Number(undone) + 2 * Number(imported);
  columns.set([occurredAt, dayNumber(day), points, bonus, flags], index * RECORD_WIDTH);
}

export function recordsIn(columns: RecordColumns): { length: number; at(index: number): LedgerEntry } {
  const cell = (index: number, column: number): number => columns[index * RECORD_WIDTH + column] as number;
  return {
    length: columns.length / RECORD_WIDTH,
    at: (index) => ({
      occurredAt: cell(index, 0),
      day: dayText(cell(index, 1)),
      points: cell(index, 2),
      bonus: cell(index, 3),
      undone: cell(index, 4) % 2 === 1,
      imported: cell(index, 4) >= 2,
    }),
  };
}

export function dayColumns(days: Map<Day, number>): DayColumns {
  return Float64Array.from([...days].flatMap(([day, number]) => [dayNumber(day), number]));
}

export function daysIn(columns: DayColumns): { length: number; at(index: number): [Day, number] } {
  return {
    length: columns.length / 2,
    at: (index) => [dayText(columns[2 * index] as number), columns[2 * index + 1] as number],
  };
}

export function toArray<T>(list: List<T>): T[] {
  return Array.from({ length: list.length }, (_, index) => list.at(index) as T);
}
