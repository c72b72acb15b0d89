import { DAY, MINUTE } from '../kernel/clock.ts';
import { digest, digestOfPieces } from '../kernel/hash.ts';
import { inPieces, isLong, jsonParts } from '../kernel/json-pieces.ts';
import { defineRefusal, type RefusalCode } from '../kernel/refusals.ts';
import type { Commit } from '../store/store.ts';

/** What makes a command safe to repeat. */
interface Idempotency {
  key: string;
  /** The mutation's name and arguments: a repeat must have the same. */
  request: unknown;
  /** The receipt lasts as long as the aggregate, instead of 24 hours. */
  forever?: boolean;
}

export const keyReused: RefusalCode = defineRefusal(
  'IDEMPOTENCY_KEY_REUSED',
  'The key was used before, for a different request.',
);

// Long enough for a commit that the Redis client sends again after a lost reply.
const UNKEYED_TTL_MS = 3 * MINUTE;

// The order of keys depends on how a client wrote its arguments, and an explicit null means "not given".
function canonical(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(canonical);
  const sorted: Record<string, unknown> = {};
  for (const name of Object.keys(value).sort())
    sorted[name] = canonical((value as Record<string, unknown>)[name] ?? undefined);
  return sorted;
}

export class Receipt {
  readonly key: string;
  /** A long request is hashed between other work. This must settle before `write` or `replay`. */
  readonly hashing: Promise<void> | undefined;
  #fingerprint = '';
  readonly #ttlMs: number | null;

  constructor({ key, request, forever }: Idempotency) {
    // JSON keeps apart two keys that differ only in a lone surrogate, which UTF-8 would not.
    this.key = digest(JSON.stringify(key)).slice(0, 22);
    this.#ttlMs = forever ? null : DAY;
    const keep = (sum: string): void => {
      this.#fingerprint = sum.slice(0, 16);
    };
    const value = canonical(request);
    if (isLong(value)) this.hashing = digestOfPieces(inPieces(jsonParts(value))).then(keep);
    else keep(digest(JSON.stringify(value)));
  }

  static unkeyed(version: string): Commit['receipt'] {
    return { key: version, value: '1', ttlMs: UNKEYED_TTL_MS };
  }

  write(outcome: unknown): Commit['receipt'] {
    // In a list, JSON would turn undefined into null.
    const stored = outcome === undefined ? [this.#fingerprint] : [this.#fingerprint, outcome];
    return { key: this.key, value: JSON.stringify(stored), ttlMs: this.#ttlMs };
  }

  /** The outcome that a stored receipt holds, if it was for this same request. */
  replay(stored: string): unknown {
    const [fingerprint, outcome] = JSON.parse(stored) as [string, unknown];
    if (fingerprint === this.#fingerprint) return outcome;
    const message =
      'This idempotencyKey was used for a different request. Use a new key for each new request.';
    throw keyReused(message, 'idempotencyKey');
  }
}
