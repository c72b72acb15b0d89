import { isUnavailable } from '../kernel/errors.ts';
import { waitAtMost } from '../kernel/patience.ts';
import type { PendingTask } from '../store/store.ts';
import { idOf } from './aggregate-kinds.ts';
import type { Aggregates } from './aggregates.ts';
import { type Envelope, OUTBOX, RESEND_AFTER_MS } from './envelope.ts';
import type { Message } from './game.ts';
import { erasureReceipt, hasActedOn, noteActedOn, noteOf } from './inbox.ts';
import { NoHandler } from './task-runner.ts';
import type { OpenTransaction } from './transaction.ts';
import type { Host } from './view.ts';

const RESENT_AT_ONCE = 100;

/** Takes messages from the tasks of their senders to their addressees. */
export class Courier {
  /** For a test's clock: hears of a delivery that failed and was left to its task. */
  onFailure: ((task: PendingTask, error: unknown) => void) | undefined;
  readonly #game: Host;
  readonly #aggregates: Aggregates;
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(game: Host, aggregates: Aggregates) {
    this.#game = game;
    this.#aggregates = aggregates;
  }

  /** Safe to repeat. Whoever calls it removes the task afterwards. */
  async deliver(task: PendingTask): Promise<void> {
    const envelope = JSON.parse(task.payload) as Envelope;
    const { kind, to, payload, idempotencyKey: key } = envelope;
    const handler = this.#game.registry.handlerOf('message', kind);
    if (!handler) throw new NoHandler(kind);

    /** Resolves to false if the aggregate takes no more messages. */
    const actOnce = async (aggregate: string, act: (tx: OpenTransaction) => unknown): Promise<boolean> => {
      const { outcome } = await this.#aggregates.run(aggregate, {
        prefetch: [noteOf(task, envelope)],
        receipt: erasureReceipt(task),
        needsReceipt: (tx) => !tx.exists,
        cause: key === undefined ? undefined : { key },
        decide: async (tx) => {
          if (await hasActedOn(tx, task, envelope)) return true;
          if (this.#game.registry.isGone(tx)) return false;
          await act(tx);
          noteActedOn(tx, task, envelope);
          return true;
        },
      });
      return outcome;
    };
    if ((await actOnce(to, (tx) => handler.decide?.(tx, payload))) || !handler.undelivered) return;
    await actOnce(task.aggregate, (tx) => handler.undelivered?.(tx, payload, idOf(to)));
  }

  /** Delivers messages that have just been committed, so that a mutation's answer normally comes after their effects. */
  hurry(tasks: readonly PendingTask[]): Promise<void> {
    return this.#waitBriefly(this.#deliverAll(tasks));
  }

  /** The same for a repeated command, whose first try may have died before it delivered. */
  hurryPending(aggregate: string): Promise<void> {
    const pending = this.#game.store.readTasks(aggregate, OUTBOX, RESENT_AT_ONCE);
    return this.#waitBriefly(
      pending.then(
        (tasks) => this.#deliverAll(tasks),
        // The tasks are still there.
        () => {},
      ),
    );
  }

  /** Resolves once the deliveries that have begun are over. */
  async idle(): Promise<void> {
    // One can send a message that nobody waits for.
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  #deliverAll(tasks: readonly PendingTask[]): Promise<unknown> {
    const deliverOne = async (task: PendingTask): Promise<void> => {
      await this.deliver(task);
      await this.#game.store.settleTask({ aggregate: task.aggregate, name: task.name });
    };
    return Promise.all(
      tasks.map((task) => {
        const delivery = deliverOne(task).catch((error) => this.#leaveToTask(task, error));
        return this.#isAwaited(task) ? delivery : void this.#track(delivery);
      }),
    );
  }

  #isAwaited({ payload }: PendingTask): boolean {
    const handler = this.#game.registry.handlerOf('message', (JSON.parse(payload) as Envelope).kind);
    return (handler?.of as Message | undefined)?.isAwaited ?? true;
  }

  async #track(work: Promise<unknown>): Promise<void> {
    this.#underWay.add(work);
    await work;
    this.#underWay.delete(work);
  }

  /** The sender's commit stands whatever becomes of its messages now. */
  #leaveToTask(task: PendingTask, err: unknown): void {
    if (isUnavailable(err) || err instanceof NoHandler) return;
    this.#game.log.error(
      { err, aggregate: task.aggregate, task: task.name },
      'A message failed, and will be tried again',
    );
    this.onFailure?.(task, err);
  }

  /** A slow addressee does not hold up the sender for longer than it takes the task to step in. */
  async #waitBriefly(work: Promise<unknown>): Promise<void> {
    await waitAtMost(RESEND_AFTER_MS, this.#track(work));
  }
}
