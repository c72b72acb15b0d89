import { type Signal, signal } from '@preact/signals';
import { type Client, type ConnectionStatus, createClient, TallgrassError } from '../../client/index.ts';

export const connection: Signal<ConnectionStatus> = signal<ConnectionStatus>('idle');

/** Goes up when what the screens have read may be out of date. */
export const revision: Signal<number> = signal(0);

/** Set when a screen's query is refused for its token. */
export const wasRefused: Signal<boolean> = signal(false);

export const client: Client = createClient({
  url: '/graphql',
  // Long enough for the largest import on a slow line.
  timeoutMs: 30_000,
  retryForMs: 8000,
  onStatus: (status) => {
    connection.value = status;
  },
});

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof TallgrassError && error.code === code;
}

/** Whether the server or its store was away, so that a mutation may or may not have run. */
export function isUnanswered(error: unknown): boolean {
  return hasCode(error, 'NETWORK_ERROR') || hasCode(error, 'UNAVAILABLE');
}

export function hasReason(error: unknown, reason: string): boolean {
  return error instanceof TallgrassError && error.errors[0]?.extensions?.reason === reason;
}
