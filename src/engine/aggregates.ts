import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../kernel/clock.ts';
import { ApiError, isUnavailable, unavailable } from '../kernel/errors.ts';
import { Refusal, unlessRefused } from '../kernel/refusals.ts';
import type { Commit, CommitResult, ReadRequest, Snapshot, Write } from '../store/store.ts';
import { checkCanExist, kindOf } from './aggregate-kinds.ts';
import { Conflict } from './conflict.ts';
import type { Done, ItemAddress } from './game.ts';
import { Hold, holdIn } from './hold.ts';
import { settleNoted } from './inbox.ts';
import type { Memory } from './memory.ts';
import { Queues } from './queues.ts';
import { Receipt } from './receipts.ts';
import { expanded, isPlain, type Plan, type Planned, planSlices, SLICE } from './slices.ts';
import type { Part } from './storage.ts';
import { type Cause, OpenTransaction } from './transaction.ts';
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
  /** Runs last before a commit, and throws to stop it. */
  approve?(writes: readonly Planned[], tx: OpenTransaction): Promise<void> | undefined;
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

/** One command's attempts so far. */
interface Effort {
  conflicts: number;
  /** It reads or writes so much that a busy aggregate would always change meanwhile. */
  isLong: boolean;
  hold?: Hold;
  /** For how long to take it next. If its node dies, the aggregate's other commands wait that long. */
  holdMs: number;
}

const GIVE_UP_MS = 30_000;
/** A commit that fails sooner than this was turned away, and did not time out. */
const REFUSED_WITHIN_MS = 500;
/** After this many conflicts even a short command makes the others wait. */
const PATIENCE = 10;

/** Loads aggregates and runs commands on them: load, decide, commit, and again after a conflict. */
export class Aggregates {
  readonly #game: Host;
  readonly #listener: CommitListener;
  readonly #queues = new Queues();
  /** Only where a load is a round trip. */
  readonly #memory: Memory | undefined;

  constructor(game: Host, listener: CommitListener, memory: Memory | undefined) {
    this.#game = game;
    this.#listener = listener;
    this.#memory = memory;
  }

  /** The same, for another `Host` of the same world. */
  within(game: Host): Aggregates {
    return new Aggregates(game, this.#listener, undefined);
  }

  async view(
    aggregate: string,
    load: Load & { only?: readonly Part[]; receipt?: Receipt } = {},
  ): Promise<LoadedView> {
    const { prefetch, hit, only, receipt } = load;
    if (receipt?.hashing) await receipt.hashing;
    const parts = only?.map((part) => part.name);
    const request = { parts, selects: prefetch?.map(selectItem), hit, receipt: receipt?.key };
    const snapshot = await this.#game.waiting.read(aggregate, request);
    if (!parts && request.selects) this.#memory?.loaded(aggregate, request.selects, snapshot);
    return new LoadedView(this.#game, aggregate, snapshot, prefetch);
  }

  async run<Outcome>(aggregate: string, command: Command<Outcome>): Promise<Done<Outcome>> {
    const done = await this.#queues.run(aggregate, () => this.#persist(aggregate, command));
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

  async #persist<Outcome>(aggregate: string, command: Command<Outcome>): Promise<Attempt<Outcome>> {
    const effort: Effort = { conflicts: 0, isLong: false, holdMs: 10 * SECOND };
    const { prefetch = [], receipt } = command;
    if (receipt?.hashing) await receipt.hashing;
    const request = { selects: prefetch.map(selectItem), receipt: receipt?.key, hit: command.hit };
    const giveUpAt = performance.now() + GIVE_UP_MS;
    // A long request is too much work to do on a guess, and a commit looks only for the receipt that it would leave.
    const canGuess = !receipt?.hashing && !command.needsReceipt;
    const guess = canGuess ? this.#memory?.guess(aggregate, request.selects, receipt?.key) : undefined;
    const tried = guess && (await this.#attemptUnread(aggregate, guess, command, request));
    if (tried && 'outcome' in tried) return tried;
    try {
      for (let found = tried; performance.now() < giveUpAt; request.hit = found = undefined) {
        const snapshot = found ?? (await this.#game.store.read(aggregate, request));
        this.#memory?.loaded(aggregate, request.selects, snapshot);
        const tx = new OpenTransaction(this.#game, aggregate, snapshot, prefetch, command.cause);
        effort.hold?.from(snapshot);
        try {
          command.admit?.(tx);
          if (holdIn(snapshot) && !effort.hold?.isStored) {
            await this.#game.waiting.untilFree(aggregate);
            continue;
          }
          if (await this.#takesHold(aggregate, snapshot, effort)) continue;
          return await this.#attempt(tx, command, effort);
        } catch (error) {
          const stands = isVerdict(error)
            ? await this.#isSafe(aggregate, snapshot, effort)
            : !(error instanceof Conflict);
          if (stands) throw error;
        }
        effort.isLong ||= tx.itemsRead > SLICE;
        this.#listener.conflicted();
        // Chance breaks the lockstep in which one node wins every round.
        if (effort.conflicts++ > 0) await sleep(Math.random() * Math.min(effort.conflicts - 1, 8));
      }
      throw unavailable(new Error(`Commands for ${aggregate} kept conflicting.`));
    } finally {
      // If this fails, the hold runs out.
      if (effort.hold?.isStored) await effort.hold.finish().catch(ignorePassing);
    }
  }

  /**
   * Decides on a guess, and leaves it to the commit to check all that a load would. Anything but a plain commit must
   * rest on the store, so the command then starts again: from the snapshot that this gives, or else with a load.
   */
  async #attemptUnread<Outcome>(
    aggregate: string,
    guess: Snapshot,
    command: Command<Outcome>,
    unread: Commit['unread'],
  ): Promise<Attempt<Outcome> | Snapshot | undefined> {
    const tx = new OpenTransaction(this.#game, aggregate, guess, command.prefetch ?? [], command.cause);
    let outcome: Outcome;
    let commit: Commit;
    try {
      command.admit?.(tx);
      outcome = unlessRefused(await command.decide(tx));
      const writes = tx.finish();
      if (tx.isErased || !isPlain(writes) || (writes.length === 0 && !command.receipt)) return undefined;
      const approving = command.approve?.(writes, tx);
      if (approving) await approving;
      commit = commitOf(tx, command.receipt?.write(outcome), writes, unread);
    } catch (error) {
      if (isUnavailable(error)) throw error;
      return undefined;
    }
    const sentAt = performance.now();
    let result: CommitResult;
    try {
      result = await this.#game.store.commit(commit);
    } catch (error) {
      this.#memory?.forget(aggregate);
      // A store that takes no writes can still answer a repeat. Without a key, trying again could act twice.
      if (command.receipt && isUnavailable(error) && performance.now() - sentAt < REFUSED_WITHIN_MS)
        return undefined;
      throw error;
    }
    if (!hasHappened(result, commit)) return result.snapshot;
    this.#memory?.committed(commit);
    return { outcome, view: tx, writes: commit.writes };
  }

  async #takesHold(aggregate: string, snapshot: Snapshot, effort: Effort): Promise<boolean> {
    const isStarved = effort.conflicts >= (effort.isLong ? 1 : PATIENCE);
    if (!isStarved || effort.hold?.isStored || snapshot.version === null) return false;
    effort.hold ??= new Hold(this.#game, aggregate).from(snapshot);
    await effort.hold.take(effort.holdMs);
    effort.holdMs = Math.min(2 * effort.holdMs, GIVE_UP_MS);
    return true;
  }

  /**
   * For an answer with no commit: "done already" or "signed out" may be the work of a first try that no replica has yet.
   * Taking a hold was a commit on top of all that.
   */
  async #isSafe(aggregate: string, { version }: Snapshot, { hold }: Effort): Promise<boolean> {
    return hold?.isStored || this.#game.store.confirm(aggregate, version);
  }

  /** Throws Conflict if it must start again. */
  async #attempt<Outcome>(
    tx: OpenTransaction,
    command: Command<Outcome>,
    effort: Effort,
  ): Promise<Attempt<Outcome>> {
    const { store } = this.#game;
    const { aggregate, snapshot } = tx;
    const { prefetch = [], receipt } = command;
    if (receipt && snapshot.receipt !== null) {
      const view = new LoadedView(this.#game, aggregate, snapshot, prefetch);
      return { outcome: receipt.replay(snapshot.receipt) as Outcome, view, writes: undefined };
    }

    const outcome = unlessRefused(await command.decide(tx));
    if (tx.isErased && snapshot.version !== null) await settleNoted(tx);
    const planned = tx.finish();
    // A receipt alone would bring an aggregate into being, for any id that a client cares to send.
    if (planned.length === 0 && (!receipt || snapshot.version === null)) {
      if (!(await this.#isSafe(aggregate, snapshot, effort))) throw new Conflict();
      return { outcome, view: tx, writes: [] };
    }
    if (snapshot.version === null) this.#checkCanCreate(aggregate);
    const approving = command.approve?.(planned, tx);
    if (approving) await approving;

    // A hold is a part, so only an aggregate that exists before and after can have one.
    const isSliceable =
      !isPlain(planned) && snapshot.version !== null && !tx.isErased && !store.shared?.hasOlderServers();
    const plan = isSliceable ? await planSlices(store, aggregate, planned) : undefined;
    const writes = plan?.head ?? (isPlain(planned) ? planned : [...expanded(planned)]);
    const kept = command.needsReceipt?.(tx) === false ? undefined : receipt;
    const commit = commitOf(tx, kept?.write(outcome), writes);
    if (!hasHappened(await this.#commit(commit, plan, snapshot, effort), commit)) throw new Conflict();
    if (effort.hold) this.#memory?.forget(aggregate);
    else this.#memory?.committed(commit);
    return { outcome, view: tx, writes };
  }

  #commit(commit: Commit, plan: Plan | undefined, snapshot: Snapshot, effort: Effort): Promise<CommitResult> {
    if (!plan) return effort.hold?.isStored ? effort.hold.commit(commit) : this.#game.store.commit(commit);
    effort.isLong = true;
    effort.hold ??= new Hold(this.#game, commit.aggregate).from(snapshot);
    return effort.hold.commitInSlices(commit, plan);
  }
}

function commitOf(
  tx: OpenTransaction,
  receipt: Commit['receipt'] | undefined,
  writes: readonly Write[],
  unread?: Commit['unread'],
): Commit {
  return {
    aggregate: tx.aggregate,
    expected: tx.snapshot.version,
    version: tx.version,
    receipt: receipt ?? Receipt.unkeyed(tx.version),
    hasLookedForReceipt: !unread || !receipt,
    writes,
    evenIfFull: tx.evenIfFull || !tx.exists,
    unread,
  };
}

/** An unkeyed receipt can only be this very commit's. A keyed one may hold another node's outcome. */
function hasHappened({ status }: CommitResult, { receipt, version }: Commit): boolean {
  return status === 'committed' || (status === 'repeated' && receipt.key === version);
}

/** Whether a client takes the error for a fact about what is stored. */
function isVerdict(error: unknown): boolean {
  return (
    error instanceof Refusal || (error instanceof ApiError && error.extensions.code === 'UNAUTHENTICATED')
  );
}

function ignorePassing(error: unknown): void {
  if (!(error instanceof Conflict || isUnavailable(error))) throw error;
}
