import { hash } from 'node:crypto';
import { badInput } from '../kernel/errors.ts';
import type { Entry, Log, Logged, LogPosition } from './log.ts';

// A cursor is an entry's number, a dot, and a digest of its log and its stamp. The stamp alone would not do: one
// commit stamps entries of several logs, and the start of every log has the same. The typed client reads the number.

const CURSOR = /^(\d{1,15})\.[0-9a-z]{1,32}$/;

export function cursorAt(aggregate: string, log: Log, { number, stamp }: LogPosition): string {
  return `${number}.${hash('sha256', `${aggregate} ${log.name} ${number} ${stamp}`, 'hex').slice(0, 12)}`;
}

export function isCursor(text: string): boolean {
  return CURSOR.test(text);
}

export function numberIn(cursor: string): number {
  const [, number] = CURSOR.exec(cursor) ?? [];
  if (number) return Number(number);
  throw badInput('cursor', 'must be the `cursor` of an event of this feed, unchanged.');
}

/** An entry's value as features get it. All who follow the entry get one object, and so can share its result. */
export function logged<T extends object>(aggregate: string, log: Log, entry: Entry<T>): Logged<T> {
  entry.logged ??= Object.assign({}, entry.value, { cursor: cursorAt(aggregate, log, entry) });
  return entry.logged;
}
