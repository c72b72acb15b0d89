import { declare } from '../kernel/declaration.ts';
import { unlessRefused } from '../kernel/refusals.ts';
import type { AggregateKind, Game, Hook, Message, Task, Transaction } from './game.ts';

/** Makes a kind of task. Give it a handler in the feature's `handlers`. Its payload is JSON. */
export function defineTask<Payload = null>(name: string): Task<Payload> {
  return declare('task', name);
}

/** Makes a kind of message to aggregates of one kind. Give it a handler in the feature's `handlers`. Its payload is JSON. */
export function defineMessage<Payload = null>(
  name: string,
  to: AggregateKind,
  { isAwaited = true }: { isAwaited?: boolean } = {},
): Message<Payload> {
  return declare('message', name, { to, isAwaited });
}

/** Makes a hook, for `tx.trigger` in one feature and `on` in any number of others. */
export function defineHook<Facts = null>(name: string): Hook<Facts> {
  return declare('hook', name);
}

/** What a feature does when a task is due, a message arrives or a hook is triggered. `on` and `outside` make them. */
export interface Handler {
  readonly of: Task | Message | Hook;
  decide?(tx: Transaction, payload: unknown): unknown;
  run?(game: Game, id: string, payload: unknown): Promise<unknown>;
  undelivered?(tx: Transaction, payload: unknown, id: string): unknown;
}

/**
 * Handles a task, a message or a hook in a transaction, which takes effect once: on the task's aggregate,
 * on the message's addressee, or in the commit that triggers the hook. If `decide` throws, a task or message
 * is tried again later, and a hook's commit is abandoned.
 *
 * A message to a deleted player is dropped. `undelivered` then runs on the sender, with that player's id.
 */
export function on<Payload>(
  of: Task<Payload> | Message<Payload> | Hook<Payload>,
  decide: (tx: Transaction, payload: NoInfer<Payload>) => unknown,
  options: { undelivered?(tx: Transaction, payload: NoInfer<Payload>, id: string): unknown } = {},
): Handler {
  return {
    of,
    decide: async (tx, payload) => unlessRefused(await decide(tx, payload as Payload)),
    ...options,
  };
}

/**
 * Handles a task outside any transaction, for work that is slow, has several steps or calls another service.
 * `run` gets the id of the task's aggregate. It runs at least once, and again if it throws or its node dies.
 */
export function outside<Payload>(
  task: Task<Payload>,
  run: (game: Game, id: string, payload: Payload) => Promise<unknown>,
): Handler {
  return { of: task, run };
}
