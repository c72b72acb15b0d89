/** The codes of top-level errors. */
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

/** The store refused a write for lack of room. */
export function storeFull(cause?: unknown): ApiError {
  const message =
    'The store is full. Until its operator makes room, you can only read, sign in or out, and delete your player. Send the same request again later, with the same idempotencyKey.';
  return new ApiError('UNAVAILABLE', message, { reason: 'STORE_FULL' }, cause);
}

export function isStoreFull(error: unknown): boolean {
  return error instanceof ApiError && error.extensions.reason === 'STORE_FULL';
}

/** Whether the store did not answer, or had no room. */
export function isUnavailable(error: unknown): boolean {
  return error instanceof ApiError && error.extensions.code === 'UNAVAILABLE';
}

/** A mistake in how a server is set up or a command is called. The command prints it as one line, with no stack. */
export class UsageError extends Error {}
/** A top-level error that says "Too many `what`", and when to try again. */
export function rateLimited(what: string, retryAfterMs: number): ApiError {
  const retryAfter = Math.max(1, Math.ceil(retryAfterMs / 1000));
  return new ApiError('RATE_LIMITED', `Too many ${what}. Try again in ${retryAfter} s.`, { retryAfter });
}

/** A top-level error for an argument of a query or a subscription. `problem` ends the sentence that `field` begins. */
export function badInput(field: string, problem: string): ApiError {
  return new ApiError('BAD_USER_INPUT', `\`${field}\` ${problem}`, { field });
}
