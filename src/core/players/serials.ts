import type { Transaction } from '../../engine/game.ts';
import { definePart, type Part } from '../../engine/storage.ts';

export const serialsPart: Part<Record<string, number>> = definePart('serials');

/** The next number for an `ownedId` of this kind. None is given twice, even after a deletion. */
export function nextSerial(tx: Transaction, kind: string): number {
  const serials = tx.part(serialsPart);
  const serial = (serials?.[kind] ?? 0) + 1;
  tx.set(serialsPart, { ...serials, [kind]: serial });
  return serial;
}
