import type { GraphQLFormattedError } from 'graphql';

export const EVENT_STREAM = 'text/event-stream';

/** The id of a stream's last event. An EventSource always comes back, and stops only when it is answered 204. */
export const ENDED = 'end';

/** After these a stream is worth opening again. */
const PASSING = new Set<unknown>(['UNAVAILABLE', 'RATE_LIMITED', 'INTERNAL_SERVER_ERROR']);

export type Failure = Pick<GraphQLFormattedError, 'extensions'> | undefined;

export function isTransient(error: Failure): boolean {
  return PASSING.has(error?.extensions?.code);
}

const idLine = (id: string | undefined): string => (id ? `id: ${id}\n` : '');

export const nextEvent = (json: string, id: string | undefined): string =>
  `event: next\n${idLine(id)}data: ${json}\n\n`;

/** `bookmark` is where the client is to go on from, if it should come back. */
export function completeEvent(error: Failure, bookmark: string | undefined): string {
  const retryAfter = Number(error?.extensions?.retryAfter);
  const retry = retryAfter > 0 ? `retry: ${Math.ceil(retryAfter * 1000)}\n` : '';
  return `event: complete\n${retry}${idLine(isTransient(error) ? bookmark : ENDED)}data:\n\n`;
}

/** With an id, a client that is cut off before its first event misses nothing either. */
export const opening = (id: string | undefined): string => `:\n${idLine(id)}\n`;

/** A whole stream that holds one result. */
export function streamOfOne(json: string, error: Failure, lastEventId: string | undefined): string {
  return opening(lastEventId) + nextEvent(json, lastEventId) + completeEvent(error, lastEventId);
}
