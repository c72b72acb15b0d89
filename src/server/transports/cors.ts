import type { IncomingMessage } from 'node:http';
import type { CORSOptions } from 'graphql-yoga';
import type { Settings } from '../settings.ts';

// Callers are known by a bearer token and never by a cookie, so no origin needs credentials.

const EXPOSED = ['X-Request-Id', 'Retry-After'];

function allows(origins: Settings['corsOrigins'], origin: string | null | undefined): origin is string {
  return !!origin && (origins === '*' || origins.includes(origin));
}

export function corsOptions(origins: Settings['corsOrigins'], origin: string | null): CORSOptions {
  return allows(origins, origin) && { credentials: false, exposedHeaders: EXPOSED };
}

/** What Yoga makes of `corsOptions`, for the responses that it does not write. */
export function corsHeaders(
  origins: Settings['corsOrigins'],
  { headers }: IncomingMessage,
): Record<string, string> {
  if (!allows(origins, headers.origin)) return {};
  return {
    'access-control-allow-origin': headers.origin,
    'access-control-expose-headers': EXPOSED.join(', '),
    vary: 'Origin',
  };
}

/** Browsers do not apply CORS to a WebSocket, so the server must. */
export function allowsSocket(
  origins: Settings['corsOrigins'],
  { headers: { origin, host } }: IncomingMessage,
): boolean {
  return origin === undefined || origin.replace(/^https?:\/\//, '') === host || allows(origins, origin);
}
