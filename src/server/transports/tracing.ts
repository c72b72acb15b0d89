import type { IncomingHttpHeaders } from 'node:http';

/** Wide enough for UUIDs, base64 and the ids of the common gateways, and harmless in a header, a log or a terminal. */
const REQUEST_ID = /^[\w.:;=+/@|-]{1,128}$/;
/** W3C Trace Context: a version, a trace, a parent and flags. Neither id may be all zeros. */
const TRACEPARENT = /^(?!ff)[0-9a-f]{2}-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}$/;

const ifSane = (header: string | string[] | undefined, form: RegExp): string | undefined =>
  typeof header === 'string' && form.test(header) ? header : undefined;

export function requestIdOf(headers: IncomingHttpHeaders): string | undefined {
  return ifSane(headers['x-request-id'], REQUEST_ID);
}

export function traceparentOf(headers: IncomingHttpHeaders): string | undefined {
  return ifSane(headers.traceparent, TRACEPARENT);
}
