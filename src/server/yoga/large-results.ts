import { Readable } from 'node:stream';
import { isAsyncIterable, type Plugin } from 'graphql-yoga';
import { randomId } from '../../kernel/ids.ts';
import { inPieces, jsonParts } from '../../kernel/json-pieces.ts';
import { EVENT_STREAM, streamOfOne } from '../transports/event-format.ts';
import { EXCHANGE, type Exchange, type YogaContext } from './exchange.ts';

interface StandIns {
  mark: string;
  results: unknown[];
}

function* filledIn(text: string, { mark, results }: StandIns): Generator<string> {
  for (const [index, part] of text.split(mark).entries()) {
    if (index > 0) yield* jsonParts(results[index - 1]);
    yield part;
  }
}

/**
 * Yoga would write a large result as one text, and copy that. So it is given a mark to write in its place, and
 * chooses the status and the media type as ever. The result is streamed into its response before any plugin sees that.
 */
export function useLargeResults(): {
  before: Plugin<object, YogaContext>;
  after: Plugin<object, YogaContext>;
} {
  const standIns = new WeakMap<Exchange, StandIns>();

  const expand: Plugin<object, YogaContext>['onResponse'] = async (event) => {
    const { response, setResponse, fetchAPI, serverContext } = event;
    const exchange = serverContext[EXCHANGE];
    const given = standIns.get(exchange) as StandIns;
    let text = await response.text();
    const headers = new fetchAPI.Headers([...response.headers]);
    headers.delete('content-length');
    const type = headers.get('content-type');
    if (type?.startsWith('multipart/')) text = text.replace(/^Content-Length: \d+\r\n/m, '');
    if (type === EVENT_STREAM && exchange.result) {
      text = streamOfOne(given.mark, exchange.result.errors?.[0], exchange.origin.lastEventId);
      headers.delete('content-encoding');
    }
    const body = Readable.from(inPieces(filledIn(text, given)), { objectMode: false });
    setResponse(new fetchAPI.Response(body as unknown as BodyInit, { status: response.status, headers }));
  };

  return {
    before: {
      onResponse: (event) => (standIns.has(event.serverContext[EXCHANGE]) ? expand(event) : undefined),
    },
    after: {
      onResultProcess({ result, setResult, serverContext: { [EXCHANGE]: exchange } }) {
        if (!exchange.origin.large?.holdsRoom || isAsyncIterable(result)) return;
        const given: StandIns = { mark: `"${randomId()}"`, results: [] };
        standIns.set(exchange, given);
        const stringify = (shown: object): string => {
          given.results.push(shown);
          return given.mark;
        };
        // A plugin's own way of writing a result stands.
        setResult(
          Array.isArray(result) ? result.map((one) => ({ stringify, ...one })) : { stringify, ...result },
        );
      },
    },
  };
}
