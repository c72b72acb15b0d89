import { type ExecutionResult, GraphQLError } from 'graphql';
import { ApiError } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';

const MAX_MESSAGE_LENGTH = 600;

/** A mistake in the request, which stops it before it runs. */
export class RequestErrors extends Error {
  readonly errors: GraphQLError[];

  /** `query` tells whether a value that GraphQL would quote could be a password. */
  constructor(code: string, errors: readonly GraphQLError[], query: string) {
    super(code);
    const secret = /password/i.test(query);
    this.errors = errors.map(({ message, source, positions }) => {
      const text = secret ? withoutValues(message) : message;
      const short =
        text.length > MAX_MESSAGE_LENGTH
          ? `${text.slice(0, MAX_MESSAGE_LENGTH / 2)}…${text.slice(-MAX_MESSAGE_LENGTH / 2)}`
          : text;
      return new GraphQLError(short, { source, positions, extensions: { code } });
    });
  }
}

function withoutValues(message: string): string {
  return message
    .replace(/ got invalid value .*/s, ' got an invalid value.')
    .replace(/(value|found)(:? ["\d[{-]|: ).*/s, '$1 (not shown).')
    .replace(/((?:String|Int|Float|Name) )".*"/s, '$1(not shown)');
}

/** What the client may see of an error. A fault is logged, and the client gets only the id of that line. */
export function mask(error: unknown, requestId: string, log: Logger): GraphQLError {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located?.originalError ?? error;
  const shown =
    cause instanceof ApiError
      ? new GraphQLError(cause.message, { path: located?.path, extensions: cause.extensions })
      : new GraphQLError(`Unexpected error. It is in the server's log under the id ${requestId}.`, {
          path: located?.path,
          extensions: { code: 'INTERNAL_SERVER_ERROR', requestId },
        });
  if (!(cause instanceof ApiError))
    log.error({ requestId, path: located?.path, err: cause }, 'An operation failed');
  // graphql-jit gives locations but no nodes to work them out from.
  return Object.assign(shown, { locations: located?.locations });
}

export function maskResult(result: ExecutionResult, requestId: string, log: Logger): ExecutionResult {
  if (!result.errors) return result;
  return { errors: result.errors.map((error) => mask(error, requestId, log)), data: result.data ?? null };
}
