/** A message waits as a task of its sender, whose name is this and the message's id. */
export const OUTBOX = 'message/';

/** Whoever commits a message delivers it at once. Its task steps in if that node dies first. */
export const RESEND_AFTER_MS = 1000;

/** The same two for a message that travels in a batch. */
export const BATCHED = 'batched/';
export const RESEND_BATCHED_AFTER_MS = 2000;

/** Such a task must outlive its sender, since its commit has happened. */
export function isMessageTask(name: string): boolean {
  return name.startsWith(OUTBOX) || name.startsWith(BATCHED);
}

/** The payload of such a task. */
export interface Envelope {
  kind: string;
  /** The addressee's full name. */
  to: string;
  payload: unknown;
  sentAt: number;
  /** Set if the addressee is the player whose mutation sent it. */
  idempotencyKey?: string;
}
