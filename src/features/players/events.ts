import type { Transaction } from '../../engine/transaction.ts';
import type { Log } from '../../realtime/log.ts';

export interface PlayerEvent {
  type: string;
  sequence: number;
  at: number;
  message: string;
  idempotencyKey?: string;
}

/** A kind of event, named in the past tense as its GraphQL type is. */
export interface EventKind<Facts extends object> {
  readonly name: string;
  /** Never set: it carries the type. */
  readonly of?: Facts;
}

export const playerEvents: Log<PlayerEvent> = { name: 'events', keep: 1000 };

/** Adds an event to the player's private feed. The facts are stored as they are, so a replay equals the live feed. */
export function emit<Facts extends object>(
  tx: Transaction,
  kind: EventKind<Facts>,
  message: string,
  facts: NoInfer<Facts> & Partial<Record<keyof PlayerEvent, never>>,
): void {
  const { now: at, idempotencyKey } = tx;
  tx.append(playerEvents, (sequence) => ({
    type: kind.name,
    sequence,
    at,
    message,
    idempotencyKey,
    ...facts,
  }));
}
