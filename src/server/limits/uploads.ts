import type { Caller } from '../../core/context.ts';
import { credentialOf } from '../../core/players/access.ts';
import { confirmSession } from '../../core/players/session-watch.ts';
import type { Game } from '../../engine/game.ts';
import { isUnavailable } from '../../kernel/errors.ts';
import type { Admission } from './admission.ts';
import { type Bill, INCLUDED } from './bill.ts';
import { limits, MIB, overLimit } from './limits.ts';
import { type Release, Room } from './room.ts';

/** Two of the largest on a node. Neither a caller nor an address can leave the others without room. */
const ROOM = { caller: limits.bytes, address: 44 * MIB, node: 2 * limits.bytes };

/** Above what one read of a socket brings, which can be many small messages. */
export const SURELY_LARGE_BYTES: number = 128 * 1024;

/** How long a request may take to arrive, so that a stalled one does not keep its room. */
export const UPLOAD_TIMEOUT_MS = 60_000;

export function checkSize(bytes: number): void {
  if (bytes > limits.bytes) throw overLimit('bytes', (max) => `A request may have at most ${max} bytes.`);
}

interface Shared {
  game: Game;
  admission: Admission;
  room: Room;
}

/** One body or message, from its first byte to its answer. */
export class Upload {
  /** How much has arrived. */
  bytes = 0;
  /** Set once the size calls for a token or an allowance: settles when those have been checked. */
  permit: Promise<unknown> | undefined;

  readonly #shared: Shared;
  readonly #caller: Caller;
  #bill: Bill | undefined;
  #held = 0;
  #releases: Release[] | undefined;
  #isReleased = false;

  constructor(shared: Shared, caller: Caller, bill: Bill | undefined) {
    this.#shared = shared;
    this.#caller = caller;
    this.#bill = bill;
  }

  /** For a body of known length: pays for all of it, and waits for its room. Rejects when it must be refused. */
  async reserve(bytes: number): Promise<void> {
    if (bytes > limits.anonymousBytes) await this.#checkToken();
    await this.#bill?.pay('bytes', bytes);
    this.#hold(await this.#shared.room.wait(this.#caller, bytes), bytes);
  }

  /** For one of unknown length, which pays as it comes. Throws when it must be refused. */
  add(bytes: number): void {
    this.bytes += bytes;
    const [before, more] = [this.#held, this.bytes - this.#held];
    if (this.bytes <= INCLUDED.bytes || more <= 0) return;
    checkSize(this.bytes);
    const { room, admission } = this.#shared;
    if (!room.fits(this.#caller, more)) throw room.refusal();
    this.#hold(room.take(this.#caller, more), more);
    // A socket's token can come after its upload has begun.
    this.#bill ??= admission.billFor(this.#caller);
    const passes = (size: number): boolean => before <= size && this.#held > size;
    if (passes(SURELY_LARGE_BYTES)) this.permit = this.#bill?.pay('bytes', 0);
    if (passes(limits.anonymousBytes)) this.permit = Promise.all([this.permit, this.#checkToken()]);
    this.#bill?.spend('bytes', before === 0 ? more : more + INCLUDED.bytes);
  }

  release(): void {
    this.#isReleased = true;
    for (const release of this.#releases?.splice(0) ?? []) release();
  }

  #hold(release: Release, bytes: number): void {
    this.#held += bytes;
    this.#releases ??= [];
    this.#releases.push(release);
    // Its client left while it waited.
    if (this.#isReleased) this.release();
  }

  async #checkToken(): Promise<void> {
    try {
      await confirmSession(this.#shared.game, credentialOf(this.#caller));
    } catch (error) {
      if (isUnavailable(error)) throw error;
      throw overLimit(
        'anonymousBytes',
        (max) => `Without a valid token, a request may have at most ${max} bytes.`,
      );
    }
    this.#bill?.tokenAccepted();
  }
}

/** Bounds the memory that large requests take, and charges for their bytes. */
export class Uploads {
  readonly #shared: Shared;

  constructor(game: Game, admission: Admission) {
    this.#shared = { game, admission, room: new Room('large requests', ROOM) };
  }

  begin(caller: Caller, bill?: Bill): Upload {
    return new Upload(this.#shared, caller, bill);
  }
}
