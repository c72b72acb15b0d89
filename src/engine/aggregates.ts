import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, unavailable } from '../kernel/errors.ts';
import { Refusal, unlessRefused } from '../kernel/refusals.ts';
import type { ReadRequest, Write } from '../store/store.ts';
import { checkCanExist, kindOf } from './aggregate-kinds.ts';
import type { Done, ItemAddress } from './game.ts';
import { settleNoted } from './inbox.ts';
import { Queues } from './queues.ts';
import { Receipt } from './receipts.ts';
import type { Part } from './storage.ts';
import { type Cause, Conflict, OpenTransaction } from './transaction.ts';
import { type Host, LoadedView, selectItem } from './view.ts';

export interface Load {
  prefetch?: readonly ItemAddress[];
  hit?: ReadRequest['hit'];
}

export interface Command<Outcome> extends Load {
  /** Makes it safe to repeat. The outcome must then be JSON. */
  receipt?: Receipt;
  /** Whether this commit leaves the receipt. Default: it does. */
  needsReceipt?(tx: OpenTransaction): boolean;
  cause?: Cause;
  /** Runs first, for a repeat too. It throws to turn the caller away. */
  admit?(tx: OpenTransaction): void;
  decide(tx: OpenTransaction): Outcome | Promise<Outcome>;
}

export interface CommitListener {
  conflicted(): void;
  /**
   * After a command, outside its aggregate's queue. `writes` is undefined for a repeat. The command's caller
   * waits for the promise, which must not reject.
   */
  committed(aggregate: string, writes: readonly Write[] | undefined): Promise<void> | undefined;
}

type Attempt<Outcome> = Done<Outcome> & { writes?: readonly Write[] };

const GIVE_UP_MS = 30_000;

/** Whether a client takes the error for a fact about what is stored. */
const isVerdict = (error: unknown): boolean =>
  error instanceof Refusal || (error instanceof ApiError && error.extensions.code === 'UNAUTHENTICATED');

/** Loads aggregates and runs commands on them: load, decide, commit, and again after a conflict. */
export class Aggregates {
  readonly #game: Host;
  readonly #listener: CommitListener;
  readonly #queues = new Queues();

  constructor(game: Host, listener: CommitListener) {
    this.#game = game;
    this.#listener = listener;
  }

  async view(
    aggregate: string,
    load: Load & { only?: readonly Part[]; receipt?: Receipt } = {},
  ): Promise<LoadedView> {
    const { prefetch, hit, only, receipt } = load;
    const parts = only?.map((part) => part.name);
    const request = { parts, selects: prefetch?.map(selectItem), hit, receipt: receipt?.key };
    return new LoadedView(this.#game, aggregate, await this.#game.store.read(aggregate, request), prefetch);
  }

  async run<Outcome>(aggregate: string, command: Command<Outcome>): Promise<Done<Outcome>> {
    const done = await this.#queues.run(aggregate, async () => {
      const started = performance.now();
      for (let attempt = 0; performance.now() - started < GIVE_UP_MS; attempt++) {
        const done = await this.#attempt(aggregate, command, attempt === 0 ? command.hit : undefined);
        if (done) return done;
        this.#listener.conflicted();
        // Chance breaks the lockstep in which one node wins every round.
        if (attempt > 0) await sleep(Math.random() * Math.min(attempt, 8));
      }
      throw unavailable(new Error(`Commands for ${aggregate} kept conflicting.`));
    });
    const following = this.#listener.committed(aggregate, done.writes);
    if (following) await following;
    return done;
  }

  #checkCanCreate(aggregate: string): void {
    checkCanExist(aggregate);
    const kind = kindOf(aggregate);
    if (this.#game.registry.has('aggregate', kind)) return;
    throw new Error(
      `No feature of this server declares the aggregate "${kind}". List it in the \`stores\` of its feature.`,
    );
  }

  async #attempt<Outcome>(
    aggregate: string,
    command: Command<Outcome>,
    hit: Load['hit'],
  ): Promise<Attempt<Outcome> | undefined> {
    const { store } = this.#game;
    const { prefetch = [], receipt } = command;
    const selects = prefetch.map(selectItem);
    const snapshot = await store.read(aggregate, { selects, receipt: receipt?.key, hit });
    const tx = new OpenTransaction(this.#game, aggregate, snapshot, prefetch, command.cause);
    // "Done already" and "signed out" may be the work of a first try that no replica has yet.
    const isSafe = (): Promise<boolean> => store.confirm(aggregate, snapshot.version);
    try {
      command.admit?.(tx);
    } catch (error) {
      if (isVerdict(error) && !(await isSafe())) return undefined;
      throw error;
    }
    if (receipt && snapshot.receipt !== null) {
      const view = new LoadedView(this.#game, aggregate, snapshot, prefetch);
      return { outcome: receipt.replay(snapshot.receipt) as Outcome, view, writes: undefined };
    }

    let outcome: Outcome;
    try {
      outcome = unlessRefused(await command.decide(tx));
      if (tx.isErased && snapshot.version !== null) await settleNoted(tx);
    } catch (error) {
      if (error instanceof Conflict || (isVerdict(error) && !(await isSafe()))) return undefined;
      throw error;
    }
    const writes = tx.finish();
    // A receipt alone would bring an aggregate into being, for any id that a client cares to send.
    if (writes.length === 0 && (!receipt || snapshot.version === null))
      return (await isSafe()) ? { outcome, view: tx, writes } : undefined;
    if (snapshot.version === null) this.#checkCanCreate(aggregate);
    const kept = command.needsReceipt?.(tx) === false ? undefined : receipt;

    const { status } = await store.commit({
      aggregate,
      expected: snapshot.version,
      version: tx.version,
      receipt: kept?.write(outcome) ?? Receipt.unkeyed(tx.version),
      writes,
    });
    // An unkeyed receipt can only be this very commit's. A keyed one may hold another node's outcome.
    if (status === 'conflict' || (status === 'repeated' && kept)) return undefined;
    return { outcome, view: tx, writes };
  }
}
