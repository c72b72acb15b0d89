import { setTimeout as sleep } from 'node:timers/promises';
import type { Clock } from '../kernel/clock.ts';
import { unavailable } from '../kernel/errors.ts';
import type { ReadRequest, Store } from '../store/store.ts';
import { Queues } from './queues.ts';
import { type Idempotency, Receipt } from './receipts.ts';
import { Conflict, Transaction } from './transaction.ts';
import { type ItemAddress, type Part, selectItem, View } from './view.ts';

export interface Load {
  prefetch?: readonly ItemAddress[];
  hit?: ReadRequest['hit'];
}

export interface Command<Outcome> extends Load {
  idempotency?: Idempotency;
  /** Runs first, for a repeat too. It throws to turn the caller away. */
  admit?(tx: Transaction): void;
  /**
   * Applies the rules, and throws a Refusal to change nothing. It may run more than once, so it has no
   * effect outside `tx`. The outcome is JSON: the facts that a repeat is answered with.
   */
  decide(tx: Transaction): Outcome | Promise<Outcome>;
}

export interface Done<Outcome> {
  outcome: Outcome;
  /** The aggregate after the command or, for a repeat, as it is now. */
  view: View;
}

export interface CommitReports {
  conflicted(): void;
  scheduled(afterMs: number): void;
}

const GIVE_UP_MS = 30_000;

/** Loads aggregates and runs commands on them: load, decide, commit, and again after a conflict. */
export class Aggregates {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #reports: CommitReports;
  readonly #queues = new Queues();

  constructor(store: Store, clock: Clock, reports: CommitReports) {
    this.#store = store;
    this.#clock = clock;
    this.#reports = reports;
  }

  /** An aggregate that does not exist gives a view with no parts. `only` limits the parts loaded. */
  async view(aggregate: string, load: Load & { only?: readonly Part<unknown>[] } = {}): Promise<View> {
    const { prefetch, hit, only } = load;
    const request = { parts: only?.map((part) => part.name), selects: prefetch?.map(selectItem), hit };
    return new View(this.#store, aggregate, await this.#store.read(aggregate, request), prefetch);
  }

  /** Never call this from inside `decide`: commands of one aggregate wait for each other. */
  run<Outcome>(aggregate: string, command: Command<Outcome>): Promise<Done<Outcome>> {
    const receipt = command.idempotency && new Receipt(command.idempotency);
    return this.#queues.run(aggregate, async () => {
      const started = performance.now();
      for (let attempt = 0; performance.now() - started < GIVE_UP_MS; attempt++) {
        const done = await this.#attempt(
          aggregate,
          command,
          receipt,
          attempt === 0 ? command.hit : undefined,
        );
        if (done) return done;
        this.#reports.conflicted();
        // Chance breaks the lockstep in which one node wins every round.
        if (attempt > 0) await sleep(Math.random() * Math.min(attempt, 8));
      }
      throw unavailable(new Error(`Commands for ${aggregate} kept conflicting.`));
    });
  }

  async #attempt<Outcome>(
    aggregate: string,
    command: Command<Outcome>,
    receipt: Receipt | undefined,
    hit: Load['hit'],
  ): Promise<Done<Outcome> | undefined> {
    const { prefetch = [], idempotency } = command;
    const selects = prefetch.map(selectItem);
    const snapshot = await this.#store.read(aggregate, { selects, receipt: receipt?.key, hit });
    const tx = new Transaction(this.#store, aggregate, snapshot, prefetch, this.#clock(), idempotency?.key);
    command.admit?.(tx);
    if (receipt && snapshot.receipt !== null) {
      const view = new View(this.#store, aggregate, snapshot, prefetch);
      return { outcome: receipt.replay(snapshot.receipt) as Outcome, view };
    }

    let outcome: Outcome;
    try {
      outcome = await command.decide(tx);
    } catch (error) {
      if (error instanceof Conflict) return undefined;
      throw error;
    }
    const writes = tx.finish();
    if (writes.length === 0 && !receipt) return { outcome, view: tx };

    const { status } = await this.#store.commit({
      aggregate,
      expected: snapshot.version,
      version: tx.version,
      receipt: receipt?.write(outcome) ?? Receipt.unkeyed(tx.version),
      writes,
    });
    // An unkeyed receipt can only be this very commit's. A keyed one may hold another node's outcome.
    if (status === 'conflict' || (status === 'repeated' && receipt)) return undefined;
    for (const write of writes) if (write.op === 'schedule') this.#reports.scheduled(write.afterMs);
    return { outcome, view: tx };
  }
}
