import { splitOnce } from '../text.ts';
import type { Database } from './database.ts';
import { EXPIRIES, SORTABLE_LENGTH, sectionOf, sortable } from './keys.ts';

/** More than the one that each commit adds, so that expired receipts cannot pile up. */
const SWEPT_PER_COMMIT = 4;

export function findReceipt(database: Database, aggregate: string, key: string): string | null {
  const stored = database.get(sectionOf(aggregate, 'receipt') + key);
  if (stored === null) return null;
  const { value, expiresAt } = parseReceipt(stored);
  return expiresAt === null || expiresAt > database.now() ? value : null;
}

export function keepReceipt(
  database: Database,
  aggregate: string,
  key: string,
  value: string,
  expiresAt: number | null,
): void {
  const path = sectionOf(aggregate, 'receipt') + key;
  database.set(path, `${expiresAt ?? ''}\0${value}`);
  if (expiresAt !== null) database.set(EXPIRIES + sortable(expiresAt) + path, '');
}

export function sweepReceipts(database: Database): void {
  const now = database.now();
  for (const [entry] of [...database.scan(EXPIRIES, { before: sortable(now), limit: SWEPT_PER_COMMIT })]) {
    database.set(EXPIRIES + entry, null);
    const path = entry.slice(SORTABLE_LENGTH);
    const stored = database.get(path);
    // The key may have been used again since.
    if (stored !== null && (parseReceipt(stored).expiresAt ?? now) < now) database.set(path, null);
  }
}

export function parseReceipt(stored: string): { value: string; expiresAt: number | null } {
  const [expiry, value] = splitOnce(stored);
  return { value, expiresAt: expiry === '' ? null : Number(expiry) };
}
