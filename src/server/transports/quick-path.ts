import type { IncomingMessage } from 'node:http';
import type { Params } from '../pipeline/pipeline.ts';
import { hashOf, type PersistedQueries } from './persisted-queries.ts';

// Most of stock Yoga's time goes into its Fetch objects. So the plainest request, a JSON POST, goes straight
// to the pipeline, and a result without errors is written directly. Anything else is left to Yoga.

const JSON_TYPE = 'application/json; charset=utf-8';
const GRAPHQL_TYPE = 'application/graphql-response+json; charset=utf-8';

/** The Accept headers of the common clients, each with the media type that Yoga chooses for it. */
export const responseTypes: ReadonlyMap<string | undefined, string> = new Map([
  [undefined, JSON_TYPE],
  ['*/*', JSON_TYPE],
  ['application/json', JSON_TYPE],
  ['application/json, text/plain, */*', JSON_TYPE],
  ['application/graphql-response+json', GRAPHQL_TYPE],
  ['application/graphql-response+json, application/json', GRAPHQL_TYPE],
  ['application/graphql-response+json,application/json;q=0.9', GRAPHQL_TYPE],
  ['application/graphql-response+json, application/json;q=0.9', GRAPHQL_TYPE],
  [
    'application/graphql-response+json, application/graphql+json, application/json, text/event-stream, multipart/mixed',
    GRAPHQL_TYPE,
  ],
]);

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function isValid(name: string, value: unknown): boolean {
  if (name === 'query') return true;
  if (name === 'operationName') return value === null || typeof value === 'string';
  return (name === 'variables' || name === 'extensions') && (value === null || isMap(value));
}

export function isJsonPost({ method, headers }: IncomingMessage): boolean {
  const type = headers['content-type'];
  return method === 'POST' && (type === 'application/json' || type?.toLowerCase() === JSON_TYPE);
}

/** Undefined if it is not JSON, which Yoga then explains. */
export function jsonIn(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

/** The parsed body, if it is one well-formed operation. */
export function plainParams(params: unknown, persisted: PersistedQueries | undefined): Params | undefined {
  if (!isMap(params)) return undefined;
  // One that comes with its text is being registered, which is rare.
  if (persisted && hashOf(params)) params.query = params.query ? undefined : persisted.find(params);
  if (typeof params.query !== 'string') return undefined;
  for (const name in params) if (!isValid(name, params[name])) return undefined;
  return params as unknown as Params;
}
