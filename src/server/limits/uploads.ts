import type { Game } from '../../engine/game.ts';
import { rateLimited } from '../../engine/rates.ts';
import { credentialOf } from '../../features/players/access.ts';
import { confirmSession } from '../../features/players/session-watch.ts';
import type { Caller } from '../../graphql/context.ts';
import { SECOND } from '../../kernel/clock.ts';
import { isUnavailable } from '../../kernel/errors.ts';
import { limits, overLimit } from './limits.ts';

const UNCOUNTED_BYTES = 16 * 1024;

/** One body or message on its way in. */
export interface Upload {
  /** Notes its size so far, or the size that it declares. Throws when it must be refused. */
  grow(bytes: number): void;
  /** Set once the size calls for a token: settles when that has been checked. */
  permit?: Promise<void>;
  release(): void;
}

/** Bounds the memory that requests in transit take: room for two of the largest, one to an address. */
export class Uploads {
  readonly #game: Game;
  readonly #byAddress = new Map<string, number>();
  #total = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  begin(caller: Caller): Upload {
    let held = 0;
    const hold = (bytes: number): void => {
      const ofAddress = (this.#byAddress.get(caller.address) ?? 0) + bytes - held;
      if (bytes > held && (ofAddress > limits.bytes || this.#total + bytes - held > 2 * limits.bytes)) {
        throw rateLimited('large requests at once', 2 * SECOND);
      }
      this.#total += bytes - held;
      held = bytes;
      if (ofAddress > 0) this.#byAddress.set(caller.address, ofAddress);
      else this.#byAddress.delete(caller.address);
    };
    const upload: Upload = {
      grow: (bytes) => {
        if (bytes <= UNCOUNTED_BYTES || bytes <= held) return;
        if (bytes > limits.bytes)
          throw overLimit('bytes', (max) => `A request may have at most ${max} bytes.`);
        hold(bytes);
        if (bytes > limits.anonymousBytes) upload.permit ??= this.#permit(caller);
      },
      release: () => {
        if (held > 0) hold(0);
        upload.permit = undefined;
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
