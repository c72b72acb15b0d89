import { type ExecutionResult, GraphQLError } from 'graphql';
import { isAsyncIterable, mapAsyncIterator, type Plugin } from 'graphql-yoga';
import { mask } from '../pipeline/errors.ts';
import type { Params } from '../pipeline/pipeline.ts';
import type { Plugins } from '../pipeline/plugins.ts';
import { ResultStream } from '../pipeline/stream.ts';
import type { ServerParts } from '../transports/parts.ts';
import { EXCHANGE, type YogaContext } from './exchange.ts';
import { withStatus } from './statuses.ts';

/** Stands in for a stream's results when no plugin is there to look at them. */
const UNSEEN: AsyncIterable<ExecutionResult> = { async *[Symbol.asyncIterator]() {} };

/** Yoga wraps a fault that one of its hooks throws. The pipeline's errors are masked already. */
function unwrapFault(error: unknown): unknown {
  if (!(error instanceof GraphQLError)) return error;
  const { message, extensions, originalError } = error;
  if (extensions.unexpected) return new Error(message);
  return originalError?.message === message ? originalError : undefined;
}

/**
 * Hands each operation to the pipeline. `before` precedes the user's plugins, so that it counts what they refuse and
 * they can wrap its handler. `after` follows them, and takes what they have made of the results.
 */
export function usePipeline({ pipeline, admission, settings, log }: ServerParts): {
  before: Plugin<object, YogaContext>;
  after: Plugin<object, YogaContext>;
} {
  let envelop: Plugins['envelop'] | undefined;

  function shown(result: ExecutionResult, requestId: string): ExecutionResult {
    if (!result.errors) return result;
    // Yoga drops an AbortError or a TimeoutError, which it takes for the client's leaving.
    if (result.errors.length === 0 && !result.data) {
      return { errors: [withStatus(mask(new Error('A plugin timed out or was aborted.'), requestId, log))] };
    }
    const errors = result.errors.map((error) => {
      const cause = unwrapFault(error);
      return withStatus(cause ? mask(error.path ? error : cause, requestId, log) : error);
    });
    return { ...result, errors };
  }

  return {
    before: {
      onYogaInit({ yoga }) {
        if (settings.plugins.length > 0) envelop = yoga.getEnveloped;
      },
      onParams({ params: given, context: { [EXCHANGE]: exchange }, setParamsHandler, setResult }) {
        if (exchange.ready) return setResult(exchange.ready);
        const operation = { name: given?.operationName, startedAt: performance.now(), hasRun: false };
        exchange.operations.push(operation);
        const { caller, bill } = exchange.origin;
        // The first was counted with its request.
        const refusal = exchange.operations.length > 1 && admission.count(caller, bill);
        if (refusal) throw refusal;
        setParamsHandler(async ({ params, request, context }) => {
          operation.hasRun = true;
          const plugins = envelop && { envelop, context: Object.assign(context, { params, request }) };
          const answer = await pipeline.run(params as Params, exchange.origin, plugins);
          if (!(answer instanceof ResultStream)) return answer;
          // Only a plugin that streams the answers to queries can bring one here.
          exchange.stream?.close();
          exchange.stream = answer;
          return answer.forPlugins?.results ?? UNSEEN;
        });
      },
    },
    after: {
      onResultProcess({ result, setResult, setResultProcessor, serverContext: { [EXCHANGE]: exchange } }) {
        const { origin, stream, operations } = exchange;
        if (isAsyncIterable(result)) {
          if (!stream) {
            return setResult(
              mapAsyncIterator(result, (one) => shown(one as ExecutionResult, origin.requestId)),
            );
          }
          if (stream.forPlugins) stream.forPlugins.results = result as AsyncIterable<ExecutionResult>;
          return setResultProcessor((_, { Response }) => new Response(), 'text/event-stream');
        }
        stream?.close();
        exchange.stream = undefined;
        const results = [result].flat().map((one) => shown(one as ExecutionResult, origin.requestId));
        for (const [index, { name, startedAt, hasRun }] of operations.entries()) {
          if (!hasRun) pipeline.report(name, origin, results[index] ?? {}, performance.now() - startedAt);
        }
        if (!Array.isArray(result)) exchange.result = results[0];
        setResult(exchange.result ?? results);
      },
    },
  };
}
