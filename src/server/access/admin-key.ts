import { LRUCache } from 'lru-cache';
import type { Caller } from '../../core/context.ts';
import { bearerToken } from '../../core/players/access.ts';
import { readToken } from '../../core/players/sessions.ts';
import { MINUTE } from '../../kernel/clock.ts';
import { ApiError, rateLimited } from '../../kernel/errors.ts';
import { digest } from '../../kernel/hash.ts';

const WRONG_KEYS = { limit: 10, windowMs: MINUTE };
const SEND_IT = 'This is for the operator. Send "Authorization: Bearer ADMIN_KEY".';

/** Checks callers against ADMIN_KEY. It counts on this node, so guesses made together cannot outrun the count. */
export class AdminKey {
  readonly #digest: string | undefined;
  readonly #wrong: LRUCache<string, { count: number; endsAt: number }> | undefined;

  constructor(key: string | undefined, isLimited: boolean) {
    this.#digest = key && digest(key);
    this.#wrong = isLimited ? new LRUCache({ max: 50_000 }) : undefined;
  }

  /** Gives the refusal, unless the caller is the operator. */
  refusalOf({ authorization = '', address }: Caller): ApiError | undefined {
    if (!this.#digest)
      return new ApiError('FORBIDDEN', 'This server has no operator: it runs without ADMIN_KEY.');
    const key = bearerToken(authorization);
    if (!key) return new ApiError('UNAUTHENTICATED', SEND_IT);
    if (readToken(key)) return new ApiError('FORBIDDEN', SEND_IT);

    const now = performance.now();
    const earlier = this.#wrong?.get(address);
    const wrong = earlier && earlier.endsAt > now ? earlier : { count: 0, endsAt: now + WRONG_KEYS.windowMs };
    // The right key too, or the answer would still tell a guesser which is right.
    if (wrong.count >= WRONG_KEYS.limit)
      return rateLimited('wrong keys from this address', wrong.endsAt - now);
    // Digests are compared, so the time taken says nothing about the key.
    if (digest(key) === this.#digest) return undefined;
    this.#wrong?.set(address, { ...wrong, count: wrong.count + 1 });
    return new ApiError('UNAUTHENTICATED', 'That is not the ADMIN_KEY of this server.');
  }
}
