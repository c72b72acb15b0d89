import { hasCode } from './api.ts';

export function messageOf(error: unknown): string {
  if (hasCode(error, 'NETWORK_ERROR'))
    return 'The server did not answer. This screen will catch up when it is back.';
  return error instanceof Error ? error.message : String(error);
}
