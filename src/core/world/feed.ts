import { setTimeout as sleep } from 'node:timers/promises';
import { type Engine, engineOf } from '../../engine/engine.ts';
import type { Game } from '../../engine/game.ts';
import { isUnavailable } from '../../kernel/errors.ts';
import { type Feed, isExpired, type ResumePoint } from '../../realtime/feeds.ts';
import type { Logged } from '../../realtime/log.ts';
import { END, type Poller, polled } from '../../realtime/polled.ts';
import { isBannedNow, loadPublicProfile, NAMES } from '../players/profile.ts';
import { playersIn, type WorldEvent } from './events.ts';
import { readPageFrom, type WorldFilter, type WorldPage } from './reading.ts';
import { NEWS, WORLD, worldLog } from './storage.ts';

type Event = Logged<WorldEvent>;

const PAGE = 100;
/** What reading a page takes of this node, about. */
const PAGE_MS = 4;
const RETRY_MS = 250;

/** All who follow the log get one object for an event, so a node asks the store once. */
const verdicts = new WeakMap<Event, Promise<boolean>>();

function isShown(game: Game, event: Event): Promise<boolean> {
  const verdict =
    verdicts.get(event) ??
    Promise.all(playersIn(event).map((id) => isBannedNow(game, id))).then((bans) => !bans.includes(true));
  verdicts.set(event, verdict);
  return verdict;
}

/** Reads by kind until it is at the end of the log, and follows the log from there. When that fails, it reads again. */
class Follower implements Poller<Event> {
  /** Of the last event that it gave. */
  cursor: ResumePoint;
  wake: () => void = () => {};

  readonly #game: Engine;
  readonly #kinds: readonly string[];
  #page: { events: Event[]; cursor: ResumePoint };
  #isAtEnd: boolean;
  #live: Poller<Event> | undefined;
  #isBusy = false;
  #isStopped = false;
  #failure: unknown;

  constructor(game: Engine, kinds: readonly string[], cursor: ResumePoint, page: WorldPage) {
    this.cursor = cursor;
    this.#game = game;
    this.#kinds = kinds;
    this.#page = page;
    this.#isAtEnd = page.events.length < PAGE;
  }

  poll(): Event | undefined {
    const event = this.#page.events.shift();
    if (event) this.cursor = event.cursor;
    else if (this.#failure) throw this.#failure;
    else if (!this.#isBusy) this.#refill();
    return event;
  }

  stop(): void {
    this.#isStopped = true;
    this.#live?.stop();
  }

  #refill(): void {
    const work = this.#live ? this.#takeLive(this.#live) : this.#isAtEnd ? this.#goLive() : this.#read();
    if (!work) return;
    this.#isBusy = true;
    void work
      .catch((error: unknown) => this.#recover(error))
      .then(() => {
        this.#isBusy = false;
        if (!this.#isStopped) this.wake();
      });
  }

  async #read(): Promise<void> {
    await this.#game.pace(PAGE_MS);
    if (this.#isStopped) return;
    this.#page = await readPageFrom(this.#game, this.#kinds, this.#page.cursor, PAGE);
    this.#isAtEnd = this.#page.events.length < PAGE;
  }

  async #goLive(): Promise<void> {
    const feed = await this.#game.feeds.follow(WORLD, worldLog, this.#page.cursor);
    if (!this.#isStopped) this.#live = feed.start(() => this.wake());
  }

  #takeLive(live: Poller<Event>): Promise<void> | undefined {
    const wanted: Event[] = [];
    let { cursor } = this.#page;
    try {
      for (
        let event = live.poll();
        event && event !== END;
        event = wanted.length < PAGE ? live.poll() : END
      ) {
        ({ cursor } = event);
        if (this.#kinds.includes(event.kind)) wanted.push(event);
      }
    } catch (error) {
      return Promise.reject(error);
    }
    if (wanted.length === 0) {
      this.#page.cursor = cursor;
      return undefined;
    }
    return Promise.all(wanted.map((event) => isShown(this.#game, event))).then((shown) => {
      this.#page = { events: wanted.filter((_, index) => shown[index]), cursor };
    });
  }

  async #recover(error: unknown): Promise<void> {
    const wasFollowing = this.#isAtEnd;
    this.#live?.stop();
    this.#live = undefined;
    this.#isAtEnd = false;
    // The log's own feed expires with any event. Only a reading tells whether this subscriber has missed one.
    if (isExpired(error) && wasFollowing) this.#page = { events: [], cursor: this.cursor };
    else if (!isUnavailable(error)) this.#failure = error;
    if (!this.#failure) await sleep(RETRY_MS, undefined, { ref: false });
  }
}

async function open(
  game: Engine,
  kinds: readonly string[],
  from: ResumePoint | undefined,
): Promise<Feed<Event>> {
  if (from === undefined) await game.batches.caughtUp();
  const page = await readPageFrom(game, from === undefined ? [] : kinds, from, PAGE);
  const follower = new Follower(game, kinds, from ?? page.cursor, page);
  const events = polled((wake) => Object.assign(follower, { wake }));
  return Object.assign(events, { cursor: () => String(follower.cursor) });
}

/** For a subscription: the events that `readWorldEvents` would give, after the cursor or else from now on. */
export function watchWorldEvents(
  game: Game,
  { kinds, cursor }: WorldFilter,
): Promise<AsyncIterable<Logged<WorldEvent>>> {
  return engineOf(game).openFeed((engine, from) => open(engine, kinds, from ?? cursor ?? undefined));
}

/** For a subscription: the newest events of all kinds, newest first, now and whenever they or their names differ. */
export function watchLatestWorldEvents(game: Game, size: number): AsyncIterable<Logged<WorldEvent>[]> {
  const engine = engineOf(game);
  const kinds = engine.registry.all('world event').map(({ name }) => name);
  const load = async (limit: number): Promise<Event[]> => {
    const { events } = await readPageFrom(engine, kinds, undefined, limit);
    const profilesIn = (event: Event) =>
      Promise.all(playersIn(event).map((id) => loadPublicProfile(game, id)));
    // The names are part of the value, so that a rename counts as a change.
    return Promise.all(events.reverse().map(async (event) => ({ ...event, names: await profilesIn(event) })));
  };
  return game.liveLists.watch({ key: NEWS, subjects: [NEWS, NAMES], load }, size);
}
