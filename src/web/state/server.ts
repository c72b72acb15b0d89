import { type Signal, signal } from '@preact/signals';
import { ServerDocument, type ServerQuery } from '../generated.ts';
import { client } from './api.ts';
import { messageOf } from './messages.ts';
import { pause } from './time.ts';

/** The built-in features. A server may lack any of them, and have others. */
export type Feature =
  'accounts' | 'battles' | 'capture' | 'characters' | 'duels' | 'goals' | 'pokedex' | 'rankings';

interface Server {
  /** Undefined until the server has answered. */
  info?: ServerQuery['serverInfo'];
  problem?: string;
}

const RETRY_MS = 2000;

export const server: Signal<Server> = signal<Server>({});

/** Asks what the server has, until it answers. No other request can be shaped before that. */
export async function meetServer(): Promise<void> {
  while (!server.value.info) {
    try {
      server.value = { info: (await client.request(ServerDocument)).serverInfo };
    } catch (error) {
      server.value = { problem: messageOf(error) };
      await pause(RETRY_MS);
    }
  }
}

export function has(feature: Feature): boolean {
  return server.value.info?.features.includes(feature) ?? false;
}

/** No feature's name tells: `rankings` has a feed only if some feature, built-in or not, has news. */
export function hasWorldFeed(): boolean {
  return server.value.info?.subscriptions.some(({ name }) => name === 'worldEvents') ?? false;
}
