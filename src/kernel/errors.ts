export const refusalCodes = [
  'INVALID_INPUT',
  'NOT_FOUND',
  'LIMIT_REACHED',
  'IDEMPOTENCY_KEY_REUSED',
  'USERNAME_TAKEN',
  'WRONG_CREDENTIALS',
  'BLOCKED',
  'IN_BATTLE',
  'NOT_IN_BATTLE',
  'NO_SUCH_BALL',
  'BAG_FULL',
  'NOT_ENOUGH_COINS',
  'DEFEATED',
  'MISSING_ABILITY',
  'NOT_ENOUGH_MANA',
  'NOT_YOUR_TURN',
  'STALE_TURN',
  'DUEL_NOT_OPEN',
  'GOAL_COMPLETE',
  'ALREADY_UNDONE',
  'UNREADABLE_FILE',
] as const;

export type RefusalCode = (typeof refusalCodes)[number];

/** The rules say no. Throwing one abandons the command, and the client gets it as a `GameError`. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  /** The argument at fault, if one is. */
  readonly field: string | undefined;

  constructor(code: RefusalCode, message: string, field?: string) {
    super(message);
    this.code = code;
    this.field = field;
  }
}

export type ApiErrorCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'BAD_USER_INPUT'
  | 'RATE_LIMITED'
  | 'EXPIRED'
  | 'UNAVAILABLE';

/** A top-level error whose message is safe to show. Any other error is masked. Its `cause` is only logged. */
export class ApiError extends Error {
  readonly extensions: { readonly code: ApiErrorCode; readonly [detail: string]: unknown };

  constructor(code: ApiErrorCode, message: string, details: Record<string, unknown> = {}, cause?: unknown) {
    super(message, { cause });
    this.extensions = { code, ...details };
  }
}

/** The store did not answer, so a write may or may not have happened. */
export function unavailable(cause?: unknown): ApiError {
  const message = 'The store is unavailable. Send the same request again, with the same idempotencyKey.';
  return new ApiError('UNAVAILABLE', message, {}, cause);
}

export function isUnavailable(error: unknown): boolean {
  return error instanceof ApiError && error.extensions.code === 'UNAVAILABLE';
}

/** Something for the person at the terminal to put right. The command prints it as one line, with no stack. */
export class UsageError extends Error {}
