import { type ExecutionResult, GraphQLError } from 'graphql';
import { ApiError } from '../../kernel/errors.ts';
import type { Logger } from '../../kernel/log.ts';
import { Refusal } from '../../kernel/refusals.ts';

const MAX_MESSAGE_LENGTH = 600;

/** A mistake in the request, which stops it before it runs. */
export class RequestErrors extends Error {
  readonly errors: GraphQLError[];

  /** `query` tells whether a value that GraphQL would quote could be a password. */
  constructor(code: string, errors: readonly GraphQLError[], query: string) {
    super(code);
    const secret = /password/i.test(query);
    this.errors = errors.map(({ message, source, positions, extensions }) => {
      const text = secret ? withoutValues(message) : message;
      const short =
        text.length > MAX_MESSAGE_LENGTH
          ? `${text.slice(0, MAX_MESSAGE_LENGTH / 2)}…${text.slice(-MAX_MESSAGE_LENGTH / 2)}`
          : text;
      // A plugin's rule may have a code and a status of its own.
      return new GraphQLError(short, { source, positions, extensions: { code, ...extensions } });
    });
  }
}

function withoutValues(message: string): string {
  return message
    .replace(/ got invalid value .*/s, ' got an invalid value.')
    .replace(/(value|found)(:? ["\d[{-]|: ).*/s, '$1 (not shown).')
    .replace(/((?:String|Int|Float|Name) )".*"/s, '$1(not shown)');
}

/** How graphql-js words a result that does not fit the schema. That is a fault, and the message may quote private data. */
const MISFIT =
  /^(\w+ |Enum "\w+" )cannot represent |^Abstract type "|^Runtime Object type "|^Expected (Iterable, but|value of type ")/;

/** The message and extensions of an error that was thrown for the caller to see. */
function meantForCaller(error: unknown): Pick<GraphQLError, 'message' | 'extensions'> | undefined {
  if (error instanceof ApiError) return error;
  // Outside a command there is no result union to carry it.
  if (error instanceof Refusal)
    return { message: error.message, extensions: { code: error.code, field: error.field } };
  // By name, since a feature may have another copy of graphql.
  if (!(error instanceof Error) || error.name !== 'GraphQLError' || MISFIT.test(error.message))
    return undefined;
  const { message, extensions = {}, originalError } = error as GraphQLError;
  // One that only passes on a fault's message is that fault.
  return originalError?.message === message ? meantForCaller(originalError) : { message, extensions };
}

const causes = new WeakMap<object, string>();

/** For the log: what lay behind a masked error that is no fault, such as why the store was unavailable. */
export function causeOf(masked: object): string | undefined {
  return causes.get(masked);
}

/** What the client may see of an error. A fault is logged, and the client gets only the id of that line. */
export function mask(error: unknown, requestId: string, log: Logger): GraphQLError {
  const located = error instanceof GraphQLError ? error : undefined;
  // What a resolver threw is wrapped.
  const cause = (located?.path && located.originalError) || error;
  const meant = meantForCaller(cause);
  if (!meant) log.error({ requestId, path: located?.path, err: cause }, 'An operation failed');
  const { message, extensions } = meant ?? {
    message: `Unexpected error. It is in the server's log under the id ${requestId}.`,
    extensions: { code: 'INTERNAL_SERVER_ERROR', requestId },
  };
  const { nodes, source, positions, path } = located ?? {};
  const masked = new GraphQLError(message, { nodes, source, positions, path, extensions });
  if (meant instanceof ApiError && meant.cause instanceof Error) causes.set(masked, meant.cause.message);
  return masked;
}

export function maskResult(result: ExecutionResult, requestId: string, log: Logger): ExecutionResult {
  if (!result.errors) return result;
  const errors = result.errors.map((error) => mask(error, requestId, log));
  return { errors, data: result.data ?? null, ...(result.extensions && { extensions: result.extensions }) };
}
