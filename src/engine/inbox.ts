import { HOUR } from '../kernel/clock.ts';
import { numberKey } from '../kernel/ids.ts';
import type { Store, TaskAddress } from '../store/store.ts';
import { type Envelope, OUTBOX } from './envelope.ts';
import type { ItemAddress, Task } from './game.ts';
import { defineTask, type Handler, on } from './handlers.ts';
import { Receipt } from './receipts.ts';
import { type Collection, defineCollection } from './storage.ts';
import { type OpenTransaction, opened } from './transaction.ts';
import type { LoadedView } from './view.ts';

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

const taskOf = ([key, aggregate]: [string, string]): TaskAddress => ({
  aggregate,
  name: OUTBOX + key.slice(key.indexOf(':') + 1),
});

export async function isPending(store: Store, { aggregate, name }: TaskAddress): Promise<boolean> {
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
  // A note goes only after its message has, so a slow node may hold a copy of one that has neither.
  return !(await isPending(tx.game.store, task));
}

/** A commit that erases the addressee cannot keep a note, and leaves this instead. */
export function erasureReceipt({ name }: TaskAddress): Receipt {
  return new Receipt({ key: name, request: null });
}

/** Before an erasure takes the notes with it, their senders let go of the messages. */
export async function settleNoted(view: LoadedView): Promise<void> {
  let after: string | undefined;
  do {
    const notes = await view.range(inbox, { after, limit: BATCH });
    await Promise.all(notes.map((note) => view.game.store.settleTask(taskOf(note))));
    after = notes[BATCH - 1]?.[0];
  } while (after);
}

export function noteActedOn(tx: OpenTransaction, task: TaskAddress, envelope: Envelope): void {
  if (!tx.exists) return;
  tx.put(inbox, noteOf(task, envelope).key, task.aggregate);
  tx.schedule(forget, hourOf(envelope), KEPT_MS, hourOf(envelope));
}

export const forgetMessages: Handler = on(forget, async (tx, hour) => {
  const notes = await tx.range(inbox, { after: `${hour}:`, before: `${hour};`, limit: BATCH });
  const pending = await Promise.all(notes.map((note) => isPending(opened(tx).game.store, taskOf(note))));
  for (const [index, [key]] of notes.entries()) if (!pending[index]) tx.delete(inbox, key);
  if (pending.includes(true)) tx.schedule(forget, hour, KEPT_MS, hour);
  else if (notes.length === BATCH) tx.schedule(forget, hour, 0, hour);
});
