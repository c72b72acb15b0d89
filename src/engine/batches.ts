import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../kernel/clock.ts';
import { isUnavailable } from '../kernel/errors.ts';
import { waitAtMost } from '../kernel/patience.ts';
import type { PendingTask } from '../store/store.ts';
import type { Aggregates } from './aggregates.ts';
import { type Batched, newAmong, noteDelivered, releaseNow } from './batch-notes.ts';
import type { Envelope } from './envelope.ts';
import { PutOff } from './task-runner.ts';
import type { Host } from './view.ts';

const GATHER_MS = 100;
const AT_ONCE = 500;
/** Any more are left to their tasks. */
const MOST_WAITING = 10 * AT_ONCE;
/** Nobody waits longer for a batch. After a failure, rescues are put off unseen for as long. */
const PATIENCE_MS = SECOND;

interface Waiting extends Batched {
  ended?(isDelivered: boolean): void;
}

/** Delivers messages that nobody waits for, many to a commit. It suits a busy addressee, such as the world's log. */
export class Batches {
  readonly #game: Host;
  readonly #aggregates: Aggregates;
  readonly #releasing = new Set<Promise<unknown>>();
  #waiting: Waiting[] = [];
  /** Resolves once those that are being gathered have been delivered. */
  #gathered: Promise<void> | undefined;
  #running: Promise<void> = Promise.resolve();
  /** The run that takes what is waiting now, if one has been asked for. */
  #next: Promise<void> | undefined;
  #failedAt: number | undefined;
  #runningSince: number | undefined;

  constructor(game: Host, aggregates: Aggregates) {
    this.#game = game;
    this.#aggregates = aggregates;
  }

  /** For a message that this node has just committed. */
  add(task: PendingTask): void {
    if (this.#waiting.length >= MOST_WAITING) return;
    this.#waiting.push({ task, envelope: JSON.parse(task.payload) as Envelope, isRescue: false });
    this.#gathered ??= sleep(GATHER_MS, undefined, { ref: false }).then(() => {
      this.#gathered = undefined;
      return this.#flush();
    });
  }

  /** For a message whose task has come due. Whoever calls it removes the task afterwards. It keeps no other task waiting. */
  async rescue(task: PendingTask): Promise<void> {
    const delivered = (): Promise<boolean> =>
      new Promise((ended) => {
        this.#waiting.push({ task, envelope: JSON.parse(task.payload) as Envelope, isRescue: true, ended });
        void this.#flush();
      });
    if (this.#isBehind() || !(await waitAtMost(PATIENCE_MS, delivered())))
      throw new PutOff('A batch of messages could not be delivered.');
  }

  /** For a reader, to see what this node has committed. It hurries no batch, and does not wait for one that is behind. */
  async caughtUp(): Promise<void> {
    if (this.#isBehind() || (this.#waiting.length === 0 && this.#runningSince === undefined)) return;
    await waitAtMost(PATIENCE_MS, (this.#waiting.length > 0 && this.#gathered) || this.#running);
  }

  #isBehind(): boolean {
    const now = performance.now();
    const hasJustFailed = this.#failedAt !== undefined && now - this.#failedAt < PATIENCE_MS;
    return hasJustFailed || now - (this.#runningSince ?? now) > PATIENCE_MS;
  }

  /** Delivers what is waiting, at once. It never rejects. */
  #flush(): Promise<void> {
    if (this.#waiting.length === 0) return this.#running;
    this.#next ??= this.#running.then(() => this.#deliverWaiting());
    this.#running = this.#next;
    return this.#next;
  }

  async idle(): Promise<void> {
    await this.#flush();
    await Promise.all(this.#releasing);
  }

  async #deliverWaiting(): Promise<void> {
    let left = this.#waiting;
    this.#waiting = [];
    this.#next = undefined;
    for (let first = left[0]; first; first = left[0]) {
      const { kind, to } = first.envelope;
      const alike = left.filter(({ envelope }) => envelope.kind === kind && envelope.to === to);
      const batch = new Set(alike.slice(0, AT_ONCE));
      left = left.filter((message) => !batch.has(message));
      this.#runningSince = performance.now();
      const isDelivered = await this.#deliver(kind, to, [...batch]).then(
        () => true,
        (error: unknown) => this.#leaveToTasks(error),
      );
      for (const message of batch) message.ended?.(isDelivered);
    }
    this.#runningSince = undefined;
  }

  async #deliver(kind: string, to: string, batch: Batched[]): Promise<void> {
    const { registry, store } = this.#game;
    const handler = registry.handlerOf('message', kind);
    if (!handler) throw new Error(`No feature of this node handles the message "${kind}".`);
    const { outcome } = await this.#aggregates.run(to, {
      async decide(tx) {
        const messages = await newAmong(tx, batch);
        if (messages.length === 0) return undefined;
        await handler.decide?.(
          tx,
          messages.map(({ envelope }) => envelope.payload),
        );
        return { messages, list: noteDelivered(tx, messages) };
      },
    });
    this.#failedAt = undefined;
    if (!outcome) return;
    const releasing = releaseNow(store, outcome.messages, outcome.list)
      // The list's own task tries again.
      .catch(() => {})
      .finally(() => this.#releasing.delete(releasing));
    this.#releasing.add(releasing);
  }

  #leaveToTasks(err: unknown): false {
    if (this.#failedAt === undefined) {
      const level = isUnavailable(err) ? 'warn' : 'error';
      this.#game.log[level]({ err }, "The world's log is behind. Its events are kept, and tried again");
    }
    this.#failedAt = performance.now();
    return false;
  }
}
