import { type Client, type ConnectionStatus, createClient, TallgrassError } from '../../client/index.ts';
import { Cell } from './cell.ts';

export const connection: Cell<ConnectionStatus> = new Cell<ConnectionStatus>('idle');

/** Goes up when what the screens have read may be out of date. */
export const revision: Cell<number> = new Cell(0);

export const client: Client = createClient({
  url: '/graphql',
  // Long enough for the largest import on a slow line.
  timeoutMs: 30_000,
  retryForMs: 8000,
  onStatus: (status) => connection.set(status),
});

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof TallgrassError && error.code === code;
}

export function messageOf(error: unknown): string {
  if (hasCode(error, 'NETWORK_ERROR'))
    return 'The server did not answer. This screen will catch up when it is back.';
  return error instanceof Error ? error.message : String(error);
}
