import { backoffMs, pause } from './backoff.ts';
import type { Payload } from './documents.ts';
import { fromResponse, type ResponseError, TallgrassError } from './errors.ts';
import type { Request } from './keys.ts';

export interface Route {
  endpoint: string;
  token: string | undefined;
  timeoutMs: number;
  signal?: AbortSignal;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

function parseBody(text: string): { data?: unknown; errors?: ResponseError[] } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** For a proxy's own error page, or an address where something else listens. */
function fromStatus({ status, headers, url }: Response): TallgrassError {
  const code = status === 429 ? 'RATE_LIMITED' : status >= 500 ? 'UNAVAILABLE' : 'BAD_RESPONSE';
  const retryAfter = Number(headers.get('retry-after')) || undefined;
  return new TallgrassError(code, `${url} answered with status ${status} and no GraphQL result.`, {
    retryAfter,
  });
}

/** One attempt. */
export async function post(
  payload: Payload,
  { endpoint, token, timeoutMs, signal }: Route,
): Promise<unknown> {
  signal?.throwIfAborted();
  const body = JSON.stringify(payload);
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  const timer = setTimeout(abort, Math.min(timeoutMs, LONGEST_TIMER_MS));
  signal?.addEventListener('abort', abort);
  let response: Response;
  let text: string;
  try {
    response = await fetch(endpoint, { method: 'POST', headers, body, signal: attempt.signal });
    text = await response.text();
  } catch (cause) {
    signal?.throwIfAborted();
    const within = attempt.signal.aborted ? ` within ${timeoutMs / 1000} s` : '';
    throw new TallgrassError('NETWORK_ERROR', `No answer from ${endpoint}${within}.`, { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
  const result = parseBody(text);
  if (result?.errors?.[0]?.message) throw fromResponse(result.errors);
  if (response.ok && result?.data) return result.data;
  throw fromStatus(response);
}

/** The same request may succeed later. */
export function isTransient(error: unknown): error is TallgrassError {
  return (
    error instanceof TallgrassError && ['NETWORK_ERROR', 'UNAVAILABLE', 'RATE_LIMITED'].includes(error.code)
  );
}

/** A limit stopped the request, or its only field, before it did anything. */
function didNotRun({ code, errors }: TallgrassError, { rootCount }: Pick<Request, 'rootCount'>): boolean {
  return (
    code === 'RATE_LIMITED' && errors.every(({ path }) => !path || (rootCount === 1 && path.length === 1))
  );
}

export async function withRetries(
  request: Pick<Request, 'repeatable' | 'rootCount'>,
  attempt: () => Promise<unknown>,
  retryForMs: number,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  let deadline: number | undefined;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTransient(error) || !(request.repeatable || didNotRun(error, request))) throw error;
      deadline ??= Date.now() + retryForMs;
      const wait = backoffMs(failures, error.retryAfter);
      if (Date.now() + wait > deadline) throw error;
      await pause(wait, signal);
    }
  }
}
