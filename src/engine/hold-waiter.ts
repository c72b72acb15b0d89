import { setTimeout as sleep } from 'node:timers/promises';
import { type Clock, MINUTE } from '../kernel/clock.ts';
import { unavailable } from '../kernel/errors.ts';
import type { ReadRequest, Snapshot, Store } from '../store/store.ts';
import { ignoreConflict } from './conflict.ts';
import { Hold, holdIn, holdPart } from './hold.ts';
import { familyOf } from './slices.ts';

/** No hold is taken for longer, so one that claims to be has a clock that is ahead. */
const LONGEST_HOLD_MS = MINUTE;

const POLL_MS = 25;

/** Waits for the holds of other commands, and ends those whose node has died. */
export class HoldWaiter {
  readonly #game: { store: Store; clock: Clock };
  readonly #waits = new Map<string, Promise<void>>();

  constructor(game: { store: Store; clock: Clock }) {
    this.#game = game;
  }

  /** As the store's `read`, but it never shows half of a large commit. Its parts may include the hold. */
  async read(aggregate: string, request: ReadRequest): Promise<Snapshot> {
    const { parts, selects } = request;
    if (!selects?.length) return this.#game.store.read(aggregate, request);
    const snapshot = await this.#game.store.read(
      aggregate,
      parts ? { ...request, parts: [...parts, holdPart.name] } : request,
    );
    const families = holdIn(snapshot)?.applying?.families;
    if (!families || !selects.some(({ collection }) => families.includes(familyOf(collection))))
      return snapshot;
    await this.untilFree(aggregate);
    return { ...(await this.read(aggregate, { ...request, hit: undefined })), hits: snapshot.hits };
  }

  /** Resolves once the hold that the aggregate has now is over. */
  untilFree(aggregate: string): Promise<void> {
    const wait =
      this.#waits.get(aggregate) ?? this.#wait(aggregate).finally(() => this.#waits.delete(aggregate));
    this.#waits.set(aggregate, wait);
    return wait;
  }

  async #wait(aggregate: string): Promise<void> {
    const { store, clock } = this.#game;
    const giveUpAt = performance.now() + 2 * LONGEST_HOLD_MS;
    let id: string | undefined;
    while (performance.now() < giveUpAt) {
      const snapshot = await store.read(aggregate, { parts: [holdPart.name] });
      const hold = holdIn(snapshot);
      id ??= hold?.id;
      if (!hold || hold.id !== id) return;
      const leftMs = hold.until - clock();
      if (leftMs > 0 && leftMs <= LONGEST_HOLD_MS) await sleep(POLL_MS);
      else {
        await new Hold(this.#game, aggregate).from(snapshot).finish(hold.applying).catch(ignoreConflict);
      }
    }
    throw unavailable(new Error(`${aggregate} has been held for too long.`));
  }
}
