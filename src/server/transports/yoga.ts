import { type ExecutionResult, GraphQLError, type GraphQLSchema } from 'graphql';
import { createYoga, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import { randomId } from '../../kernel/ids.ts';
import type { Logger } from '../../kernel/log.ts';
import { mask } from '../pipeline/errors.ts';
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
export function createHttpServer(schema: GraphQLSchema, settings: Settings, log: Logger): Yoga {
  /** For what a plugin throws outside the pipeline, which masks all else. */
  const maskError = (error: unknown): Error => {
    if (error instanceof Error && error.name === 'GraphQLError') return error;
    const { message, extensions } = mask(error, randomId(), log);
    return new GraphQLError(message, {
      extensions: { ...extensions, http: statusByCode[String(extensions.code)] },
    });
  };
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
    maskedErrors: { maskError },
    // The pipeline asks Yoga to parse and validate only for the sake of plugins.
    parserAndValidationCache: { documentCache: documentCache(), errorCache: documentCache() },
    // The body has been read, within our own limits.
    maxRequestBodySize: false,
  });
}
