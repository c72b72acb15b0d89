import { isUnavailable } from '../kernel/errors.ts';
import type { LeasedTask } from '../store/store.ts';
import type { Game, TaskHandler } from './game.ts';

/** How long a task of a node that died waits for another node. Running a task twice does no harm. */
const LEASE_MS = 5000;
const POLL_MS = 1000;
const MIN_GAP_MS = 10;
const PER_PARTITION = 8;
const MAX_RUNNING = 256;
const MAX_BACKOFF_MS = 60_000;

/** Claims the tasks that are due and runs them. Every node has one. */
export class TaskRunner {
  readonly #handlers: Map<string, TaskHandler>;
  readonly #running = new Set<Promise<void>>();
  #game: Game | undefined;
  #timer: NodeJS.Timeout | undefined;
  #wakeAt = Number.POSITIVE_INFINITY;
  #claiming: Promise<void> = Promise.resolve();

  constructor(handlers: readonly TaskHandler[]) {
    this.#handlers = new Map(handlers.map((handler) => [handler.kind, handler]));
  }

  start(game: Game): void {
    this.#game = game;
    this.lookIn(0);
  }

  /** Makes the next look come no later than `afterMs` from now. */
  lookIn(afterMs: number): void {
    const delay = Math.max(MIN_GAP_MS, Math.min(afterMs, POLL_MS));
    if (!this.#game || performance.now() + delay >= this.#wakeAt) return;
    this.#wakeAt = performance.now() + delay;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#claiming = this.#claiming.then(() => this.#claim());
    }, delay);
  }

  /** Finishes the tasks in hand and takes no more. */
  async stop(): Promise<void> {
    this.#game = undefined;
    clearTimeout(this.#timer);
    await this.#claiming;
    await Promise.all(this.#running);
  }

  async #claim(): Promise<void> {
    const game = this.#game;
    if (!game) return;
    if (this.#running.size >= MAX_RUNNING) await Promise.race(this.#running);
    this.#wakeAt = Number.POSITIVE_INFINITY;
    try {
      const { tasks, nextInMs } = await game.store.claimTasks(PER_PARTITION, LEASE_MS);
      for (const task of tasks) {
        const run = this.#run(game, task).finally(() => this.#running.delete(run));
        this.#running.add(run);
      }
      this.lookIn(nextInMs ?? POLL_MS);
    } catch (err) {
      if (!isUnavailable(err)) game.log.error({ err }, 'Could not claim tasks');
      this.lookIn(POLL_MS);
    }
  }

  async #run(game: Game, task: LeasedTask): Promise<void> {
    const { aggregate, name, attempt } = task;
    let retryAfterMs: number | undefined;
    try {
      const handler = this.#handlers.get(name.split('/')[0] ?? name);
      // During a rolling upgrade, a newer node will know it.
      if (!handler) throw new Error('This node has no handler for the task.');
      await handler.run(game, aggregate.slice(aggregate.indexOf(':') + 1), JSON.parse(task.payload));
    } catch (err) {
      retryAfterMs = Math.min(MAX_BACKOFF_MS, 250 * 2 ** attempt);
      game.log[isUnavailable(err) ? 'warn' : 'error'](
        { err, aggregate, task: name, attempt },
        'A task failed',
      );
    }
    // If this fails too, the lease runs out and the task is due again.
    await game.store.settleTask(task, retryAfterMs).catch(() => {});
    if (retryAfterMs !== undefined) this.lookIn(retryAfterMs);
  }
}
