import type { Plugin } from 'graphql-yoga';
import { limits, overLimit } from '../limits/limits.ts';
import { EXCHANGE, type YogaContext } from './exchange.ts';
import { httpError } from './statuses.ts';

const BAD_REQUEST = { code: 'BAD_REQUEST' };

/** It is the status line's reason too, which is all that graphql-sse shows of a response. */
export const NO_SINGLE_CONNECTION =
  'Send GET or POST. For graphql-sse, set singleConnection: false, or use graphql-ws to share one connection.';

function checkBatch({ length }: unknown[]): void {
  if (length === 0) throw httpError('A batch needs at least one operation.', BAD_REQUEST, { status: 400 });
  if (length <= limits.batch) return;
  const { message, extensions } = overLimit('batch', (max) => `A batch may hold at most ${max} operations.`);
  throw httpError(message, extensions, { status: 413 });
}

/** Bounds a batch, and names two mistakes that Yoga leaves unexplained. */
export const useRequestChecks: Plugin<object, YogaContext> = {
  onRequestParse({ request, requestParser, setRequestParser, serverContext }) {
    if (request.method === 'PUT') {
      throw httpError(NO_SINGLE_CONNECTION, BAD_REQUEST, { status: 405, headers: { Allow: 'GET, POST' } });
    }
    if (request.method === 'GET' && requestParser) {
      setRequestParser((given) => {
        try {
          return requestParser(given);
        } catch {
          throw httpError('`variables` and `extensions` must be JSON.', BAD_REQUEST, { status: 400 });
        }
      });
    }
    return {
      onRequestParseDone({ requestParserResult: found }) {
        if (!Array.isArray(found)) return;
        checkBatch(found);
        serverContext[EXCHANGE].origin.batch = { cost: 0 };
      },
    };
  },
};
