// What makes a batched message take effect once, at no cost for each message in the usual case.
//
// The node that committed a message tries to deliver it once. Any other delivery is a rescue, by its task. So unless
// something as new has been rescued, that node need not check. A commit lists what it delivered in a task of the
// addressee, which goes only after their own tasks have: a message is new if it is in no list and still has its task.
import { SECOND } from '../kernel/clock.ts';
import type { Store, TaskAddress } from '../store/store.ts';
import type { Envelope } from './envelope.ts';
import type { Task } from './game.ts';
import { defineTask, type Handler, outside } from './handlers.ts';
import { isPending } from './inbox.ts';
import { definePart, type Part } from './storage.ts';
import type { OpenTransaction } from './transaction.ts';
import type { Host } from './view.ts';

export interface Batched {
  task: TaskAddress;
  envelope: Envelope;
  isRescue: boolean;
}

type Delivered = [sender: string, taskName: string][];

/** When the newest message that has been rescued was sent. */
export const rescuedPart: Part<number> = definePart('tallgrass.rescued');

const release: Task<Delivered> = defineTask('tallgrass.releaseBatch');
const RELEASE_AFTER_MS = 5 * SECOND;

const listOf = (messages: readonly Batched[]): Delivered =>
  messages.map(({ task }) => [task.aggregate, task.name]);

/** Those that the addressee has not acted on, each once. */
export async function newAmong(tx: OpenTransaction, batch: readonly Batched[]): Promise<Batched[]> {
  const rescuedThrough = tx.part(rescuedPart) ?? Number.NEGATIVE_INFINITY;
  const isSurelyNew = ({ isRescue, envelope }: Batched): boolean =>
    !isRescue && envelope.sentAt > rescuedThrough;
  if (batch.every(isSurelyNew)) return [...batch];

  const { store } = tx.game;
  // The lists first, since a message's task goes first.
  const lists = await store.readTasks(tx.aggregate, `${release.name}/`, Number.MAX_SAFE_INTEGER);
  const seen = new Set(
    lists.flatMap(({ payload }) => (JSON.parse(payload) as Delivered).map(([, name]) => name)),
  );
  const unlisted = batch.filter(({ task }) => !seen.has(task.name) && seen.add(task.name));
  const areNew = await Promise.all(unlisted.map((one) => isSurelyNew(one) || isPending(store, one.task)));
  return unlisted.filter((_, index) => areNew[index]);
}

/** Returns the task that holds the list. */
export function noteDelivered(tx: OpenTransaction, messages: readonly Batched[]): TaskAddress {
  const rescued = messages.flatMap(({ isRescue, envelope }) => (isRescue ? envelope.sentAt : []));
  if (rescued.length > 0) tx.set(rescuedPart, Math.max(tx.part(rescuedPart) ?? 0, ...rescued));
  tx.schedule(release, listOf(messages), RELEASE_AFTER_MS, tx.version);
  return { aggregate: tx.aggregate, name: `${release.name}/${tx.version}` };
}

async function releaseSenders(store: Store, delivered: Delivered): Promise<void> {
  await Promise.all(delivered.map(([aggregate, name]) => store.settleTask({ aggregate, name })));
}

/** What the list's task would do, by the node that has just made it. */
export async function releaseNow(
  store: Store,
  messages: readonly Batched[],
  list: TaskAddress,
): Promise<void> {
  await releaseSenders(store, listOf(messages));
  await store.settleTask(list);
}

export const releaseBatch: Handler = outside(release, (game, _, delivered) =>
  releaseSenders((game as Host).store, delivered),
);
