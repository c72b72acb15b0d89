import type { Json } from './history.ts';

/** How one subscription ended: undefined if it completed, and with no `code` if its connection was lost. */
export type Ending = { code?: string; message?: string } | undefined;

/** Subscribes after an event, or from the start, and adds all that it is sent to `events`. */
export type Subscribe = (last: Json | undefined, events: Json[]) => Promise<Ending>;

const PASSING = [undefined, 'UNAVAILABLE', 'RATE_LIMITED'];

/** A subscriber that resumes for good, and keeps all it is sent, repeats included. */
export class Follower {
  events: Json[] = [];
  /** How many events it gave up, because it was told that a failover had lost them. */
  withdrawn = 0;
  isOver = false;
  /** The error that ended the feed, if one did. */
  error: string | undefined;
  #attempts: { from: number; to?: number; had: number; code?: string }[] = [];
  #subscribe: Subscribe;
  #pause: (attempt: number) => Promise<boolean>;
  #mayRewind: boolean;

  /** `pause` waits before another attempt, and resolves to false once the run is over. */
  constructor(subscribe: Subscribe, pause: (attempt: number) => Promise<boolean>, mayRewind: boolean) {
    this.#subscribe = subscribe;
    this.#pause = pause;
    this.#mayRewind = mayRewind;
    void this.#follow();
  }

  /** Asks again for a feed that has ended, since a failover can take back its final event too. */
  confirm() {
    if (this.#mayRewind && this.isOver && !this.error) void this.#follow();
  }

  /** Its last attempts, for when it has not caught up. */
  get story() {
    const ago = (time: number) => ((Date.now() - time) / 1000).toFixed(1);
    const told = this.#attempts.map(
      ({ from, to, had, code = 'a lost connection' }) =>
        `${ago(from)} s before with ${had} events, ${to ? `ended ${ago(to)} s before by ${code}` : 'still open'}`,
    );
    return `It subscribed ${told.reverse().join('; ')}.`;
  }

  async #follow() {
    this.isOver = false;
    for (let attempt = 1; ; attempt++) {
      const had = this.events.length;
      const noted = { from: Date.now(), had };
      this.#attempts = [...this.#attempts.slice(-7), noted];
      const ending = await this.#subscribe(this.events.at(-1), this.events);
      Object.assign(noted, { to: Date.now(), code: ending ? ending.code : 'its end' });
      if (!ending) break;
      if (this.events.length > had) attempt = 1;
      if (this.#mayRewind && ending.code === 'EXPIRED' && this.events.length > 0) {
        // Back to the newest cursor that still holds. A server that took a lost one would leave a mix.
        this.events.pop();
        this.withdrawn++;
        attempt = 0;
      } else if (!PASSING.includes(ending.code) && !(this.#mayRewind && ending.code === 'NOT_FOUND')) {
        this.error = ending.message;
        break;
      }
      if (!(await this.#pause(attempt))) break;
    }
    this.isOver = true;
  }
}
