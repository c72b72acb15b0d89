import type { GameErrorCode } from './generated.ts';

/** The server's codes, a refusal's (from `unwrap`), and the client's own. The server may add more. */
export type ErrorCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'BAD_USER_INPUT'
  | 'RATE_LIMITED'
  | 'EXPIRED'
  | 'UNAVAILABLE'
  | 'INTERNAL_SERVER_ERROR'
  | GameErrorCode
  | 'NETWORK_ERROR'
  | 'BAD_RESPONSE'
  | 'TOKEN_CHANGED'
  | (string & {});

export interface ResponseError {
  message: string;
  path?: readonly (string | number)[];
  extensions?: { code?: string; retryAfter?: number; [detail: string]: unknown };
}

/** A top-level error, a server that did not answer, or a refusal that went through `unwrap`. */
export class TallgrassError extends Error {
  override readonly name = 'TallgrassError';
  readonly code: ErrorCode;
  /** The response's `errors`. Empty if there was no such response. */
  readonly errors: readonly ResponseError[];
  /** With RATE_LIMITED, the seconds to wait. */
  readonly retryAfter: number | undefined;
  /** With a refusal, the argument at fault, if one is. */
  readonly field: string | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    details: { errors?: readonly ResponseError[]; retryAfter?: number; field?: string; cause?: unknown } = {},
  ) {
    super(message, details);
    this.code = code;
    this.errors = details.errors ?? [];
    this.retryAfter = details.retryAfter;
    this.field = details.field;
  }
}

export function fromResponse(errors: readonly ResponseError[]): TallgrassError {
  const { message, extensions } = errors[0] as ResponseError;
  return new TallgrassError(extensions?.code ?? 'BAD_REQUEST', message, {
    errors,
    retryAfter: extensions?.retryAfter,
  });
}
