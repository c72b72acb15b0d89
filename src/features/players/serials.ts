import type { Transaction } from '../../engine/transaction.ts';
import type { Part } from '../../engine/view.ts';

const serialsPart: Part<Record<string, number>> = { name: 'serials' };

/** The next number for an `ownedId` of this kind. None is given twice, even after a deletion. */
export function nextSerial(tx: Transaction, kind: string): number {
  const serials = tx.part(serialsPart);
  const serial = (serials?.[kind] ?? 0) + 1;
  tx.set(serialsPart, { ...serials, [kind]: serial });
  return serial;
}
