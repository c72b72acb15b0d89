import { GraphQLError } from 'graphql';

interface Http {
  status?: number;
  /** A client that accepts only application/json gets 200. */
  spec?: boolean;
  headers?: Record<string, string>;
}

const SPEC_400 = { status: 400, spec: true };

/** For a request that did not run. */
const byCode: Record<string, Http> = {
  GRAPHQL_PARSE_FAILED: SPEC_400,
  GRAPHQL_VALIDATION_FAILED: SPEC_400,
  BAD_USER_INPUT: SPEC_400,
  OPERATION_RESOLUTION_FAILURE: { status: 400 },
  BAD_REQUEST: { status: 405, headers: { Allow: 'POST' } },
  RATE_LIMITED: { status: 429 },
  INTERNAL_SERVER_ERROR: { status: 500 },
};

/** An error that says how it is to be answered. Yoga reads `extensions.http`, and leaves it out of the body. */
export function httpError(message: string, extensions: Record<string, unknown>, http: Http): GraphQLError {
  return new GraphQLError(message, { extensions: { ...extensions, http } });
}

/** Gives an error the status of its code, unless it has chosen one. */
export function withStatus(error: GraphQLError): GraphQLError {
  const { message, nodes, source, positions, path, extensions } = error;
  if (extensions.http) return error;
  // An error with a path comes from a resolver: the request itself was in order.
  const base = path ? undefined : byCode[String(extensions.code)];
  const { retryAfter } = extensions;
  const http = retryAfter ? { ...base, headers: { 'Retry-After': String(retryAfter) } } : base;
  return new GraphQLError(message, { nodes, source, positions, path, extensions: { ...extensions, http } });
}
