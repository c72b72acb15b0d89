// Each webhook has two tasks, so a dead receiver holds up nobody else. One tries the log's new events, and sleeps when
// there are none. The other tries again those that failed, so one bad event holds up no later one.
import {
  defineMessage,
  defineTask,
  type Game,
  type Handler,
  keyNumber,
  type Message,
  MINUTE,
  numberKey,
  on,
  outside,
  readWorldEvents,
  sendOnWorldEvent,
  type Task,
  type Transaction,
  type View,
} from '../../kit/index.ts';
import { nextTry } from './backoff.ts';
import { type Failure, post } from './request.ts';
import {
  type Delivery,
  retriesOf,
  WEBHOOKS,
  WEBHOOKS_ID,
  type Webhook,
  webhookList,
  webhooksAggregate,
} from './storage.ts';

// The payload and the key of each is the webhook's id.
const deliverNew: Task<string> = defineTask('deliverWebhook');
const deliverAgain: Task<string> = defineTask('retryWebhook');
/** In case a failover takes the alarm of one that sleeps. */
const rouse: Task<string> = defineTask('rouseWebhook');
const wake: Message<string> = defineMessage('wakeWebhook', webhooksAggregate);

const AT_ONCE = 20;
/** With this many waiting, a round that fails is the last for a minute. The rest stay in the world's log. */
const MOST_WAITING = 10_000;
const LONGEST_SLEEP_MS = 10 * MINUTE;
/** After a round that left nothing to send, so that a busy world's events go together. */
const GATHER_MS = 200;

type Tried = Delivery & { failure: Failure | 'withheld' | undefined };

const hasFailed = ({ failure }: Tried): boolean => typeof failure === 'object';
const dueAtOf = (key: string): number => keyNumber(key.slice(0, key.indexOf(' ')));

export function startDelivering(tx: Transaction, id: string): void {
  tx.cancel(rouse, id);
  tx.schedule(deliverNew, id, 0, id);
}

export function stopDelivering(tx: Transaction, id: string): void {
  for (const task of [deliverNew, deliverAgain, rouse]) tx.cancel(task, id);
  tx.clear(retriesOf(id));
}

function tryAll(game: Game, webhook: Webhook, deliveries: readonly Delivery[]): Promise<Tried[]> {
  return Promise.all(
    deliveries.map(async (one) => ({ ...one, failure: await post(game, webhook, one.event) })),
  );
}

/** Puts the failures in the queue, and gives the webhook as they leave it. `waiting` were there besides. */
function noteTries(tx: Transaction, before: Webhook, tried: readonly Tried[], waiting: number): Webhook {
  const webhook = { ...before };
  for (const { failure, event, failures, firstTriedAt } of tried) {
    if (failure === 'withheld') continue;
    if (!failure) {
      webhook.lastDeliveredAt = tx.now;
      continue;
    }
    const delivery = { event, failures: failures + 1, firstTriedAt };
    const dueAt = nextTry(delivery, tx.now);
    if (!webhook.isStopped) Object.assign(webhook, { lastError: failure.problem, isStopped: failure.isGone });
    if (dueAt === undefined) webhook.givenUp++;
    else {
      tx.put(retriesOf(webhook.id), `${numberKey(Math.ceil(dueAt))} ${event.id}`, delivery);
      webhook.retryAt = Math.min(dueAt, webhook.retryAt ?? dueAt);
    }
  }
  if (waiting === 0 && tried.some(({ failure }) => !failure) && !tried.some(hasFailed))
    webhook.lastError = undefined;
  return webhook;
}

function save(tx: Transaction, webhook: Webhook, scheduledAt: number | undefined): void {
  const { id, retryAt, isStopped } = webhook;
  tx.put(webhookList, id, webhook);
  if (isStopped) stopDelivering(tx, id);
  else if (retryAt !== undefined && retryAt !== scheduledAt)
    tx.schedule(deliverAgain, id, retryAt - tx.now, id);
}

/** Undefined for a webhook that has been deleted or stopped. */
async function running(view: View, id: string): Promise<Webhook | undefined> {
  const webhook = await view.get(webhookList, id);
  return webhook?.isStopped ? undefined : webhook;
}

const tryNew = outside(deliverNew, async (game, _, id) => {
  const webhook = await running(await game.aggregates.view(WEBHOOKS), id);
  if (!webhook) return;
  const { events, cursor, hasGap } = await readWorldEvents(game, webhook, AT_ONCE, { skipGaps: true });
  if (events.length === 0 && !hasGap) {
    await game.aggregates.run(WEBHOOKS, { decide: (tx) => tx.schedule(rouse, id, LONGEST_SLEEP_MS, id) });
    return sendOnWorldEvent(game, { kinds: webhook.kinds, cursor }, wake, WEBHOOKS_ID, id);
  }

  const firstTriedAt = game.clock();
  const tried = await tryAll(
    game,
    webhook,
    events.map((event) => ({ event, failures: 0, firstTriedAt })),
  );
  await noteNew(game, webhook, { cursor, tried, hasGap });
});

function noteNew(
  game: Game,
  { id, cursor: from }: Webhook,
  round: { cursor: string; tried: Tried[]; hasGap?: true },
): Promise<unknown> {
  return game.aggregates.run(WEBHOOKS, {
    async decide(tx) {
      const [before, waiting] = await Promise.all([running(tx, id), tx.count(retriesOf(id))]);
      if (!before) return;
      const isHeldBack = waiting >= MOST_WAITING && round.tried.some(hasFailed);
      tx.schedule(deliverNew, id, isHeldBack ? MINUTE : round.tried.length < AT_ONCE ? GATHER_MS : 0, id);
      // Another node has made this round too.
      if (before.cursor !== from) return;
      const webhook = { ...noteTries(tx, before, round.tried, waiting), cursor: round.cursor };
      if (round.hasGap) webhook.lastGapAt = tx.now;
      save(tx, webhook, before.retryAt);
    },
  });
}

const tryAgain = outside(deliverAgain, async (game, _, id) => {
  const view = await game.aggregates.view(WEBHOOKS);
  const before = numberKey(Math.ceil(game.clock()) + 1);
  const [webhook, due] = await Promise.all([
    running(view, id),
    view.range(retriesOf(id), { before, limit: AT_ONCE }),
  ]);
  if (!webhook) return;
  const tried = await tryAll(
    game,
    webhook,
    due.map(([, delivery]) => delivery),
  );
  await game.aggregates.run(WEBHOOKS, {
    async decide(tx) {
      const [latest, queue] = await Promise.all([
        running(tx, id),
        tx.range(retriesOf(id), { limit: AT_ONCE + 1 }),
      ]);
      if (!latest) return;
      // Another node may have made this round too.
      const areLeft = await Promise.all(due.map(([key]) => tx.get(retriesOf(id), key)));
      for (const [key] of due) tx.delete(retriesOf(id), key);
      const others = queue.filter(([key]) => !due.some(([own]) => own === key));
      const retryAt = others[0] && dueAtOf(others[0][0]);
      const own = tried.filter((_, index) => areLeft[index]);
      save(tx, noteTries(tx, { ...latest, retryAt }, own, others.length), undefined);
    },
  });
});

export const deliveryHandlers: Handler[] = [
  tryNew,
  tryAgain,
  on(wake, startDelivering),
  on(rouse, startDelivering),
];
