import { isStoreFull, isUnavailable } from '../kernel/errors.ts';
import type { Logger } from '../kernel/log.ts';
import type { LeasedTask, Store } from '../store/store.ts';

/** How long a task of a node that died waits for another node. A node that lives renews its leases. */
const LEASE_MS = 5000;
const RENEW_EVERY_MS = 1500;
const POLL_MS = 1000;
const MIN_GAP_MS = 10;
const PER_PARTITION = 8;
const MAX_RUNNING = 256;
const MAX_BACKOFF_MS = 60_000;
/** An outage is no fault of the task's, and must not keep it waiting for as long again afterwards. */
const MAX_OUTAGE_BACKOFF_MS = 2000;

/** The task or message is of a feature that is switched off here, or of a newer release. It waits for a node that has it. */
export class NoHandler extends Error {}

/** The task cannot be done yet, for a reason that has been logged. */
export class PutOff extends Error {}

/** Decides how long a task that failed waits. */
type Backoff = (task: LeasedTask, error: unknown) => number;

const doubling: Backoff = ({ attempt }, error) =>
  Math.min(
    isUnavailable(error) && !isStoreFull(error) ? MAX_OUTAGE_BACKOFF_MS : MAX_BACKOFF_MS,
    250 * 2 ** attempt,
  );

/** Claims the tasks that are due and runs them. Every node has one. */
export class TaskRunner {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #perform: (task: LeasedTask) => Promise<unknown>;
  readonly #running = new Set<Promise<void>>();
  readonly #unhandled = new Set<string>();
  readonly #renewals = new Set<NodeJS.Timeout>();
  #isOn = false;
  #timer: NodeJS.Timeout | undefined;
  #wakeAt = Number.POSITIVE_INFINITY;
  #claiming: Promise<unknown> = Promise.resolve();

  constructor(store: Store, log: Logger, perform: (task: LeasedTask) => Promise<unknown>) {
    this.#store = store;
    this.#log = log;
    this.#perform = perform;
  }

  start(): void {
    this.#isOn = true;
    this.lookIn(0);
  }

  /** Makes the next look come no later than `afterMs` from now. */
  lookIn(afterMs: number): void {
    const delay = Math.max(MIN_GAP_MS, Math.min(afterMs, POLL_MS));
    if (!this.#isOn || performance.now() + delay >= this.#wakeAt) return;
    this.#wakeAt = performance.now() + delay;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#claiming = this.#claiming.then(() => this.#look());
    }, delay);
  }

  /** Finishes the tasks in hand and takes no more, until the next `start`. */
  async stop(): Promise<void> {
    this.#isOn = false;
    clearTimeout(this.#timer);
    await this.#claiming;
    await Promise.all(this.#running);
    this.#wakeAt = Number.POSITIVE_INFINITY;
  }

  /** Lets the leases of the tasks that are still running run out, so that another node takes them. */
  abandon(): void {
    for (const renewal of this.#renewals) clearInterval(renewal);
  }

  /** For a runner that is stopped: runs tasks until none is due, and resolves to the wait for the next. */
  async drain(backoff: Backoff): Promise<number | null> {
    for (;;) {
      const nextInMs = await this.#claim(backoff);
      if (this.#running.size === 0 && nextInMs !== 0) return nextInMs;
      await Promise.all(this.#running);
    }
  }

  async #look(): Promise<void> {
    if (!this.#isOn) return;
    if (this.#running.size >= MAX_RUNNING) await Promise.race(this.#running);
    this.#wakeAt = Number.POSITIVE_INFINITY;
    try {
      this.lookIn((await this.#claim(doubling)) ?? POLL_MS);
    } catch (err) {
      if (!isUnavailable(err)) this.#log.error({ err }, 'Could not claim tasks');
      this.lookIn(POLL_MS);
    }
  }

  async #claim(backoff: Backoff): Promise<number | null> {
    const { tasks, nextInMs } = await this.#store.claimTasks(PER_PARTITION, LEASE_MS);
    for (const task of tasks) {
      const run = this.#run(task, backoff).finally(() => this.#running.delete(run));
      this.#running.add(run);
    }
    return nextInMs;
  }

  async #run(task: LeasedTask, backoff: Backoff): Promise<void> {
    // If a renewal or the settling fails, the lease runs out and the task is due again.
    const renewal = setInterval(() => this.#store.renewLease(task, LEASE_MS).catch(() => {}), RENEW_EVERY_MS);
    this.#renewals.add(renewal);
    let retryAfterMs: number | undefined;
    try {
      await this.#perform(task);
    } catch (error) {
      retryAfterMs = backoff(task, error);
      this.#report(task, error);
    }
    clearInterval(renewal);
    this.#renewals.delete(renewal);
    await this.#store.settleTask(task, retryAfterMs).catch(() => {});
    if (retryAfterMs !== undefined) this.lookIn(retryAfterMs);
  }

  #report({ aggregate, name, attempt }: LeasedTask, err: unknown): void {
    if (err instanceof PutOff) return;
    if (!(err instanceof NoHandler)) {
      this.#log[isUnavailable(err) ? 'warn' : 'error'](
        { err, aggregate, task: name, attempt },
        'A task failed',
      );
    } else if (!this.#unhandled.has(err.message)) {
      this.#unhandled.add(err.message);
      this.#log.warn({ task: err.message }, 'No feature of this node handles these tasks. They are kept');
    }
  }
}
