import { engineOf } from '../../engine/engine.ts';
import type { Transaction } from '../../engine/game.ts';
import { defineLog } from '../../engine/storage.ts';
import { type Declaration, declare, GRAPHQL_NAME } from '../../kernel/declaration.ts';
import type { Log } from '../../realtime/log.ts';
import { profileOf } from './profile.ts';

/** What every event of a player's feed has. An event's own facts cannot use these names, nor `cursor`. */
export interface PlayerEvent {
  type: string;
  sequence: number;
  at: number;
  message: string;
  idempotencyKey?: string;
}

/** A kind of event in `playerEvents`. */
export interface EventKind<Facts extends object = object> extends Declaration<'event', Facts> {}

export const playerEvents: Log<PlayerEvent> = defineLog('events', { keep: 1000 });

/** Makes a kind of event, named in the past tense as its GraphQL type will be. Pass it to `builder.event`. */
export function defineEvent<Facts extends object>(name: string): EventKind<Facts> {
  return declare('event', name, {}, GRAPHQL_NAME);
}

/**
 * In a player's transaction, adds an event to their private feed. The facts are JSON and are stored as they
 * are, so a replay equals the live feed. `idempotencyKey` is for an event that an earlier mutation caused.
 */
export function emit<Facts extends object>(
  tx: Transaction,
  kind: EventKind<Facts>,
  message: string,
  facts: NoInfer<Facts> & Partial<Record<keyof PlayerEvent | 'cursor', never>>,
  idempotencyKey: string | undefined = tx.idempotencyKey,
): void {
  const type = engineOf(tx.game).registry.nameOf(kind, 'event');
  // On any other aggregate, nobody would hear it.
  profileOf(tx);
  tx.append(playerEvents, (sequence) => ({ type, sequence, at: tx.now, message, idempotencyKey, ...facts }));
}
