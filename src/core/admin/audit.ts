import { defineAggregate } from '../../engine/aggregate-kinds.ts';
import type { AggregateKind, AggregateName, Game, Message, Transaction } from '../../engine/game.ts';
import { defineMessage, type Handler, on } from '../../engine/handlers.ts';
import { type Collection, defineCollection } from '../../engine/storage.ts';
import { opened } from '../../engine/transaction.ts';
import { numberKey } from '../../kernel/ids.ts';
import { collectionPage, type Page, type PageArgs } from '../paging.ts';
import { nextSerial } from '../players/serials.ts';

/** One thing that the operator did. */
export interface AuditEntry {
  id: string;
  at: number;
  /** The mutation's name. */
  action: string;
  playerId?: string;
  reason?: string;
  details?: string;
}

export const operatorAggregate: AggregateKind = defineAggregate('tallgrass.operator');
const OPERATOR_ID = 'audit';
/** It has the audit log, and the receipts of the operator's keys. */
export const OPERATOR: AggregateName = operatorAggregate(OPERATOR_ID);

export const auditEntries: Collection<AuditEntry> = defineCollection('tallgrass.audit');
const acted: Message<AuditEntry> = defineMessage('tallgrass.acted', operatorAggregate);

/** In the commit that does it, so that the log has it exactly if it happened. */
export function audit(tx: Transaction, entry: Omit<AuditEntry, 'id' | 'at'>): void {
  tx.send(acted, OPERATOR_ID, { id: `audit_${opened(tx).version}`, at: tx.now, ...entry });
}

export const keepAuditEntry: Handler = on(acted, (tx, entry) => {
  opened(tx).evenIfFull = true;
  tx.put(auditEntries, numberKey(nextSerial(tx, 'audit')), entry);
});

/** The audit log, newest first. It looks at no key, so it is for the operator's fields. */
export async function auditPage(game: Game, args: PageArgs): Promise<Page<AuditEntry>> {
  return collectionPage(await game.aggregates.view(OPERATOR), auditEntries, args, 'descending');
}
