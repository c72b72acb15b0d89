import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { SECOND } from '../../kernel/clock.ts';
import { type Account, CALLER_ALLOWANCES } from './account.ts';
import { type Bill, INCLUDED } from './bill.ts';

/** Runs work for a caller, and charges them the time for which it holds the event loop. */
export interface Meter {
  /** `unseenMs` is what a subscription's work takes after it has gone to the store. Default: by its cost. */
  run<Result>(work: () => Result | Promise<Result>, unseenMs?: number): Result | Promise<Result>;
}

/** For the steps of one operation, which is refused if the time is spent. */
export class OperationMeter implements Meter {
  busyMs = 0;

  readonly #bill: Bill | undefined;
  #isRunning = false;

  constructor(bill: Bill | undefined) {
    this.#bill = bill;
  }

  run<Result>(work: () => Result): Result {
    if (!this.#bill || this.#isRunning) return work();
    const started = performance.now();
    this.#bill.checkTime(started);
    this.#isRunning = true;
    try {
      return work();
    } finally {
      const ms = performance.now() - started;
      this.#isRunning = false;
      this.busyMs += ms;
      this.#bill.spendTime(ms);
    }
  }
}

/** How long one caller's events are rendered before they are paid for, and others have a turn. */
const SLICE_MS = 5;
/** An event that goes to the store does most of its work after that, where the clock does not see it. */
const MS_PER_COST = CALLER_ALLOWANCES.ms.perSecond / CALLER_ALLOWANCES.cost.perSecond;

/** What all of a caller's subscriptions share. */
interface Line {
  unpaidMs: number;
  /** Made when the first event must wait. */
  queue?: LimitFunction;
}

const lines = new WeakMap<Account, Line>();

function lineOf(account: Account): Line {
  let line = lines.get(account);
  if (!line) {
    line = { unpaidMs: 0 };
    lines.set(account, line);
  }
  return line;
}

/** For the events of one subscription, which wait while the time is nearly spent. */
export class EventMeter implements Meter {
  readonly #bill: Bill | undefined;
  readonly #unseenMs: number;

  constructor(bill: Bill | undefined, cost: number) {
    this.#bill = bill;
    this.#unseenMs = Math.max(0, cost - INCLUDED.cost) * MS_PER_COST;
  }

  run<Result>(
    work: () => Result | Promise<Result>,
    unseenMs: number = this.#unseenMs,
  ): Result | Promise<Result> {
    const bill = this.#bill;
    if (!bill) return work();
    const line = lineOf(bill.account);
    // Even past those in line: if all took turns by the event, a burst would leave in a write for each.
    if (line.unpaidMs < SLICE_MS) return this.#time(work, line, unseenMs);
    line.queue ??= pLimit(1);
    // In a list, so that the next in line does not wait for this one's result.
    const begun = line.queue(async () => {
      if (line.unpaidMs >= SLICE_MS) await payFor(line, bill);
      return [this.#time(work, line, unseenMs)] as const;
    });
    return begun.then(([result]) => result);
  }

  #time<Result>(work: () => Result, line: Line, unseenMs: number): Result {
    const started = performance.now();
    const result = work();
    line.unpaidMs += performance.now() - started + (result instanceof Promise ? unseenMs : 0);
    return result;
  }
}

async function payFor(line: Line, bill: Bill): Promise<void> {
  // No request has been counted for them, so nothing is included.
  bill.spendTime(line.unpaidMs + INCLUDED.ms);
  await nextTurn();
  while (bill.isLowOnTime(performance.now())) await sleep(SECOND / 10, undefined, { ref: false });
  line.unpaidMs = 0;
}
