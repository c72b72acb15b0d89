import { type ExecutionResult, GraphQLError, type GraphQLSchema } from 'graphql';
import { createYoga, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import { documentCache } from '../pipeline/operations.ts';
import type { Params } from '../pipeline/pipeline.ts';
import { useOwnExecution } from '../pipeline/plugins.ts';
import type { Settings } from '../settings.ts';
import { corsOptions } from './cors.ts';

export interface YogaContext {
  /** Runs the operation that Yoga found in the request. */
  answer(params: Params, context: object): Promise<ExecutionResult>;
}

export type Yoga = YogaServerInstance<YogaContext, object>;

const SPEC_400 = { status: 400, spec: true };

/** For a request that did not run. With `spec`, a client that accepts only application/json gets 200. */
const statusByCode: Record<string, { status: number; spec?: boolean; headers?: Record<string, string> }> = {
  GRAPHQL_PARSE_FAILED: SPEC_400,
  GRAPHQL_VALIDATION_FAILED: SPEC_400,
  BAD_USER_INPUT: SPEC_400,
  OPERATION_RESOLUTION_FAILURE: { status: 400 },
  BAD_REQUEST: { status: 405, headers: { Allow: 'POST' } },
  RATE_LIMITED: { status: 429 },
  INTERNAL_SERVER_ERROR: { status: 500 },
};

function withHttp(result: ExecutionResult): ExecutionResult {
  if (!result.errors) return result;
  const errors = result.errors.map((error) => {
    const { code, retryAfter } = error.extensions;
    // An error with a path comes from a resolver: the request itself was in order.
    const base = error.path ? undefined : statusByCode[String(code)];
    const http = retryAfter ? { ...base, headers: { 'Retry-After': String(retryAfter) } } : base;
    return new GraphQLError(error.message, { path: error.path, extensions: { ...error.extensions, http } });
  });
  // Yoga rebuilds each error from its nodes, which would lose the locations.
  const stringify = (): string => JSON.stringify(result);
  return { ...result, errors, stringify } as ExecutionResult;
}

/** Yoga speaks GraphQL over HTTP (methods, media types, status codes, CORS) and hands each operation on. */
export function createHttpServer(schema: GraphQLSchema, settings: Settings): Yoga {
  const toPipeline: Plugin<object, YogaContext> = {
    onParams: ({ setParamsHandler }) =>
      setParamsHandler(async ({ params, context }) =>
        withHttp(await context.answer(params as Params, context)),
      ),
  };
  return createYoga<YogaContext>({
    schema,
    plugins: [useOwnExecution, ...settings.plugins, toPipeline],
    cors: (request) => corsOptions(settings.corsOrigins, request.headers.get('origin')),
    graphiql: false,
    landingPage: false,
    multipart: false,
    logging: false,
    // The pipeline masks faults. It asks Yoga to parse and validate only for the sake of plugins.
    maskedErrors: false,
    parserAndValidationCache: { documentCache: documentCache(), errorCache: documentCache() },
    // The body has been read, within our own limits.
    maxRequestBodySize: false,
  });
}
