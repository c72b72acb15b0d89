import { SECOND } from '../../kernel/clock.ts';
import { type ApiError, rateLimited } from '../../kernel/errors.ts';
import type { Bill } from './bill.ts';

/** In plain operations: how many start in a turn of the event loop, and how many while others are left waiting. */
const PER_TURN = 64;
const PER_TURN_BEHIND = 32;
/** How long connections that keep coming may hold up a heavy caller, any caller, and all where nothing keeps turns short. */
const ACCEPTING_MS = { heavy: 100, light: 25, unlimited: 500 };
/** What may wait before a node refuses anybody, and once it has begun to. Every waiting request takes a connection. */
const BACKLOG = 256;
const BACKLOG_SHEDDING = 64;
/** Most of a request's work comes after its first trip to the store. So heavy callers wait while this many are under way. */
const UNDER_WAY = 256;
/** One that takes longer is waiting for something else, and must not keep others from starting. */
const UNDER_WAY_MS = SECOND;
/** If none has finished for this long, the store is away, and holding requests back would only delay that news. */
const STALLED_MS = 250;
const REFUSALS_PER_TURN = 128;
/** More operations a second than a person at a screen sends. */
const HEAVY_LOAD = 10;
/** A person who was held up sends more for a moment. So a heavy caller also has this share of the usual load. */
const AMONG_HEAVIEST = 2 / 3;
/** About how many requests the usual load is taken over. */
const USUAL_OVER = 64;
/** How long the node must have been behind before it refuses a heavy caller, and any caller. */
const PATIENCE_MS = { heavy: 100, light: 2 * SECOND };
const MOST_BEHIND_MS = 3 * SECOND;
/** A pause, however long, is one turn, and says nothing of the load. */
const LONGEST_TURN_MS = 100;
/** A heavy caller whom lighter ones keep passing is better told so. */
const LONGEST_WAIT_MS = 150;

/** Made once, since a refusal must cost far less than an answer. */
export const OVERLOADED: ApiError = rateLimited('requests for this server just now', SECOND);

interface Waiter {
  bill: Bill;
  weight: number;
  load: number;
  since: number;
  resolve(refusal?: ApiError): void;
}

/**
 * Starts requests at the end of the event loop's turn. Those that arrive together then go through each step together,
 * which finds its code in the processor's cache. Only so many start in a turn, the lightest callers first: turns stay
 * short under any load, and the backlog is here, where it can be seen and refused.
 */
export class Turns {
  /** Shared by all who fit in this turn, which spares most requests a promise of their own. */
  #next: Promise<undefined> | undefined;
  #starting = 0;
  /** When each began, oldest first. */
  readonly #underWay = new Map<Bill, number>();
  #finishedAt = 0;
  /** Set when nothing could start, so that the loop does not spin. */
  #retry: NodeJS.Timeout | undefined;
  #waiters: Waiter[] = [];
  #backlog = 0;
  /** The load of a recent request's caller, on average. Those who send the most weigh the most in it. */
  #usualLoad = 0;
  /** Rises while turns leave some waiting, and falls while they do not. */
  #behindMs = 0;
  #wasBehind = false;
  /** From the first refusal until the node has caught up. */
  #isShedding = false;
  #lastTurnAt = 0;
  #hasAccepted = false;
  /** Until when heavy callers wait for the connections that the last turn left unaccepted. */
  #acceptsUntil = 0;

  /** Whether a request would only wait to be refused. A much lighter caller's takes the place of one that waits. */
  sheds(bill: Bill, now: number): boolean {
    if (this.#behindMs === 0) return false;
    const load = bill.load(now);
    this.#usualLoad += (load - this.#usualLoad) / USUAL_OVER;
    if (!this.#isShedding || this.#backlog < BACKLOG_SHEDDING) return false;
    return load >= this.#usualLoad * AMONG_HEAVIEST && this.#hasLostPatience(load);
  }

  /** Resolves when the request may start, or to its refusal. Without a bill it is never held back. */
  wait(bill: Bill | undefined): Promise<ApiError | undefined> {
    const next = this.#schedule(bill ? ACCEPTING_MS.light : ACCEPTING_MS.unlimited);
    if (!bill) return next;
    const { weight } = bill.account;
    const since = performance.now();
    if (this.#waiters.length === 0 && this.#starting < this.#perTurn && !this.#holdsHeavyBack(since)) {
      this.#start(bill, weight, since);
      return next;
    }
    this.#backlog += weight;
    return new Promise((resolve) => this.#waiters.push({ bill, weight, load: 0, since, resolve }));
  }

  finished(bill: Bill): void {
    if (this.#underWay.delete(bill)) this.#finishedAt = performance.now();
  }

  /**
   * Node accepts one connection in a turn. Were each of those turns a full one, the backlog would be in the system's
   * queue of connections, unseen, with the health checks at its end. So nothing starts while more may be waiting.
   */
  connectionAccepted(): void {
    this.#hasAccepted = true;
  }

  get #perTurn(): number {
    return this.#behindMs > LONGEST_TURN_MS ? PER_TURN_BEHIND : PER_TURN;
  }

  #start(bill: Bill, weight: number, now: number): void {
    this.#starting += weight;
    this.#underWay.set(bill, now);
  }

  #holdsHeavyBack(now: number): boolean {
    if (now < this.#acceptsUntil) return true;
    if (this.#underWay.size < UNDER_WAY) return false;
    for (const [bill, since] of this.#underWay) {
      if (now - since < UNDER_WAY_MS)
        return this.#underWay.size >= UNDER_WAY && now - Math.max(this.#finishedAt, since) < STALLED_MS;
      this.#underWay.delete(bill);
    }
    return false;
  }

  #isHeavy(load: number): boolean {
    return load > Math.max(HEAVY_LOAD, this.#usualLoad * AMONG_HEAVIEST);
  }

  #hasLostPatience(load: number): boolean {
    return this.#behindMs >= PATIENCE_MS[this.#isHeavy(load) ? 'heavy' : 'light'];
  }

  #schedule(acceptingMs: number = ACCEPTING_MS.light): Promise<undefined> {
    this.#next ??= new Promise((resolve) => {
      let holdsUntil: number | undefined;
      const atEndOfTurn = (): void => {
        const now = performance.now();
        holdsUntil ??= now + acceptingMs;
        const isAccepting = this.#hasAccepted;
        this.#hasAccepted = false;
        if (isAccepting && now < holdsUntil) return void setImmediate(atEndOfTurn);
        if (!isAccepting || (this.#acceptsUntil > 0 && now >= this.#acceptsUntil)) this.#acceptsUntil = 0;
        else this.#acceptsUntil ||= now + ACCEPTING_MS.heavy;
        this.#next = undefined;
        resolve(undefined);
        this.#turn(now);
      };
      setImmediate(atEndOfTurn);
    });
    return this.#next;
  }

  #turn(now: number): void {
    const elapsed = now - this.#lastTurnAt;
    const change = this.#wasBehind ? Math.min(elapsed, LONGEST_TURN_MS) : -elapsed;
    this.#behindMs = Math.max(0, Math.min(this.#behindMs + change, MOST_BEHIND_MS));
    this.#lastTurnAt = now;
    this.#isShedding &&= this.#behindMs >= PATIENCE_MS.heavy;
    if (this.#waiters.length > 0) {
      this.#startLightest(now);
      this.#refuseHeaviest(now);
    }
    this.#wasBehind = this.#waiters.length > 0;
    if (this.#wasBehind && this.#starting > 0) void this.#schedule();
    else if (this.#wasBehind)
      this.#retry ??= setTimeout(() => {
        this.#retry = undefined;
        void this.#schedule();
      }, 1);
    this.#starting = 0;
  }

  #startLightest(now: number): void {
    for (const waiter of this.#waiters) waiter.load = waiter.bill.load(now);
    // Stable, so one caller's requests keep their order.
    this.#waiters.sort((a, b) => a.load - b.load);
    let count = 0;
    for (const { bill, weight, load, resolve } of this.#waiters) {
      if (this.#starting >= this.#perTurn || (load > HEAVY_LOAD && this.#holdsHeavyBack(now))) break;
      this.#start(bill, weight, now);
      this.#backlog -= weight;
      count++;
      resolve();
    }
    this.#waiters.splice(0, count);
  }

  #refuseHeaviest(now: number): void {
    let refusals = 0;
    const kept = this.#waiters.reverse().filter(({ weight, load, since, resolve }) => {
      const isPassedOver = this.#isHeavy(load) && now - since > LONGEST_WAIT_MS;
      const isOver = this.#backlog > (isPassedOver && this.#isShedding ? BACKLOG_SHEDDING / 2 : BACKLOG);
      if (!isOver || !this.#hasLostPatience(load) || refusals++ >= REFUSALS_PER_TURN) return true;
      this.#isShedding = true;
      this.#backlog -= weight;
      resolve(OVERLOADED);
      return false;
    });
    this.#waiters = kept.reverse();
    // Weights are fractions, whose sum drifts.
    if (kept.length === 0) this.#backlog = 0;
  }
}
