import type { Store } from '../store/store.ts';

const ROUND_MS = 5000;
/** A round is made in this many steps, so that many feeds are no sudden load. */
const STEPS = 20;

export interface Patrolled {
  readonly aggregate: string;
  /** With the aggregate's version, or undefined if the store did not give it. */
  visit(version: string | null | undefined): void;
}

/** Looks up a version for each member every 5 s. That is far cheaper than for each to read its aggregate. */
export class Patrol {
  readonly #store: Store;
  /** The first is visited next. */
  readonly #groups = Array.from({ length: STEPS }, () => new Set<Patrolled>());
  #timer: NodeJS.Timeout | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  add(member: Patrolled): void {
    this.#groups.at(-1)?.add(member);
    this.#timer ??= setInterval(() => void this.#step(), ROUND_MS / STEPS).unref();
  }

  delete(member: Patrolled): void {
    for (const group of this.#groups) group.delete(member);
    if (this.#groups.some((group) => group.size > 0)) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #step(): Promise<void> {
    const group = this.#groups.shift() as Set<Patrolled>;
    this.#groups.push(group);
    if (group.size === 0) return;
    const aggregates = Array.from(group, ({ aggregate }) => aggregate);
    // A member that gets no version reads for itself, and so meets the same fault.
    const versions = await this.#store.readVersions(aggregates).catch(() => undefined);
    for (const member of group) member.visit(versions?.get(member.aggregate));
  }
}
