import type { Caller } from '../../core/context.ts';
import { credentialOf } from '../../core/players/access.ts';
import { confirmSession } from '../../core/players/session-watch.ts';
import type { Game } from '../../engine/game.ts';
import { SECOND } from '../../kernel/clock.ts';
import { isUnavailable, rateLimited } from '../../kernel/errors.ts';
import { limits, overLimit } from './limits.ts';
import { Tally } from './tally.ts';

const UNCOUNTED_BYTES = 16 * 1024;

/** How long a request may take to arrive, so that a stalled one does not keep its room. */
export const UPLOAD_TIMEOUT_MS = 60_000;

export function checkSize(bytes: number): void {
  if (bytes > limits.bytes) throw overLimit('bytes', (max) => `A request may have at most ${max} bytes.`);
}

/** One body or message, from its first byte to its answer. */
export interface Upload {
  /** How much has arrived. */
  bytes: number;
  /** Set once the size calls for a token: settles when that has been checked. */
  permit?: Promise<void>;
  /** Throws when it must be refused. */
  add(bytes: number): void;
  release(): void;
}

/** Bounds the memory that large requests take: room for two of the largest, one to an address. */
export class Uploads {
  readonly #game: Game;
  readonly #held = new Tally();

  constructor(game: Game) {
    this.#game = game;
  }

  begin(caller: Caller): Upload {
    const tally = this.#held;
    let held = 0;
    const upload: Upload = {
      bytes: 0,
      add: (bytes) => {
        upload.bytes += bytes;
        const more = upload.bytes - held;
        if (upload.bytes <= UNCOUNTED_BYTES || more <= 0) return;
        checkSize(upload.bytes);
        if (tally.of(caller.address) + more > limits.bytes || tally.total + more > 2 * limits.bytes) {
          throw rateLimited('large requests at once', 2 * SECOND);
        }
        tally.add(caller.address, more);
        held += more;
        if (held > limits.anonymousBytes) upload.permit ??= this.#permit(caller);
      },
      release: () => {
        if (held > 0) tally.add(caller.address, -held);
        held = 0;
      },
    };
    return upload;
  }

  async #permit(caller: Caller): Promise<void> {
    try {
      await confirmSession(this.#game, credentialOf(caller));
    } catch (error) {
      if (isUnavailable(error)) throw error;
      throw overLimit(
        'anonymousBytes',
        (max) => `Without a valid token, a request may have at most ${max} bytes.`,
      );
    }
  }
}
