import { setTimeout } from 'node:timers/promises';
import type { Client } from '../../src/client/index.ts';

export interface Bot {
  id: string;
  client: Client;
  characterIds: string[];
}

export function pick<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)] as T;
}

/** Waits for about `ms`, so that the bots do not move in step. Rejects when the demo ends. */
export function think(ms: number, signal: AbortSignal): Promise<void> {
  return setTimeout(ms * (0.5 + Math.random()), undefined, { signal });
}
