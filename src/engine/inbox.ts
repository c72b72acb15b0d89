import { HOUR } from '../kernel/clock.ts';
import { numberKey } from '../kernel/ids.ts';
import type { Store, TaskAddress } from '../store/store.ts';
import { type Envelope, OUTBOX } from './envelope.ts';
import type { ItemAddress, Task } from './game.ts';
import { defineTask, type Handler, on } from './handlers.ts';
import { type Collection, defineCollection } from './storage.ts';
import { type OpenTransaction, opened } from './transaction.ts';

// What makes a message take effect once. The commit that acts on it notes it, and the note stays for as long as
// the sender has the message. A receipt would not do: it expires, and an outage or a backup can outlast it.

/** The sender of each message acted on, by the hour in which it was sent and its id. */
export const inbox: Collection<string> = defineCollection('inbox');

/** One for each hour that has notes. */
const forget: Task<string> = defineTask('forgetMessages');

/** At least. A failover or a backup can bring back a message that its sender had just let go of. */
const KEPT_MS = HOUR;
const BATCH = 200;

const hourOf = ({ sentAt }: Envelope): string => numberKey(Math.floor(sentAt / HOUR));

async function isPending(store: Store, { aggregate, name }: TaskAddress): Promise<boolean> {
  return (await store.readTasks(aggregate, name, 1))[0]?.name === name;
}

/** For the load to prefetch. */
export function noteOf({ name }: TaskAddress, envelope: Envelope): ItemAddress {
  return { collection: inbox, key: `${hourOf(envelope)}:${name.slice(OUTBOX.length)}` };
}

export async function hasActedOn(
  tx: OpenTransaction,
  task: TaskAddress,
  envelope: Envelope,
): Promise<boolean> {
  if (tx.peek(inbox, noteOf(task, envelope).key) !== undefined) return true;
  // A node that was paused may hold a message so old that its note has gone.
  return tx.now - envelope.sentAt > KEPT_MS / 2 && !(await isPending(tx.game.store, task));
}

export function noteActedOn(tx: OpenTransaction, task: TaskAddress, envelope: Envelope): void {
  if (!tx.exists) return;
  tx.put(inbox, noteOf(task, envelope).key, task.aggregate);
  tx.schedule(forget, hourOf(envelope), KEPT_MS, hourOf(envelope));
}

export const forgetMessages: Handler = on(forget, async (tx, hour) => {
  const notes = await tx.range(inbox, { after: `${hour}:`, before: `${hour};`, limit: BATCH });
  const pending = await Promise.all(
    notes.map(([key, aggregate]) =>
      isPending(opened(tx).game.store, { aggregate, name: OUTBOX + key.slice(hour.length + 1) }),
    ),
  );
  for (const [index, [key]] of notes.entries()) if (!pending[index]) tx.delete(inbox, key);
  if (pending.includes(true)) tx.schedule(forget, hour, KEPT_MS, hour);
  else if (notes.length === BATCH) tx.schedule(forget, hour, 0, hour);
});
