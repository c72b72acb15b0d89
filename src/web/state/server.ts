import { type Signal, signal } from '@preact/signals';
import { pause } from '../../client/backoff.ts';
import { createClient, TallgrassError } from '../../client/index.ts';
import { ServerDocument, type ServerQuery } from '../generated.ts';
import { isFromMemory, recall, remember } from './memory.ts';
import { messageOf } from './messages.ts';

/** The built-in features. A server may lack any of them, and have others. */
export type Feature =
  | 'accounts'
  | 'admin'
  | 'battles'
  | 'capture'
  | 'characters'
  | 'checkIns'
  | 'duels'
  | 'goals'
  | 'growth'
  | 'guilds'
  | 'pokedex'
  | 'raids'
  | 'rankings'
  | 'webhooks';

interface Server {
  /** Undefined until the server has answered. */
  info?: ServerQuery['serverInfo'];
  problem?: string;
}

const RETRY_MS = 2000;
const PATIENCE_MS = 5000;

export const server: Signal<Server> = signal<Server>({});

/** While it answers, but only to say that the app must wait. */
export const isServerBusy: Signal<boolean> = signal(false);

/** Without retries, so that the first failure tells that the app is offline. */
const probe = createClient({ url: '/graphql', timeoutMs: 30_000, retryForMs: 0 });

async function ask(onFailure: (error: unknown) => void): Promise<ServerQuery['serverInfo']> {
  for (;;) {
    try {
      return (await probe.request(ServerDocument)).serverInfo;
    } catch (error) {
      isServerBusy.value = error instanceof TallgrassError && error.code === 'RATE_LIMITED';
      onFailure(error);
      await pause(RETRY_MS);
    }
  }
}

/**
 * Resolves when it is known what the server has: from its answer or, while it gives none, from the last visit.
 * No other request can be shaped before that.
 */
export function meetServer(): Promise<void> {
  return new Promise((resolve) => {
    function fallBack(problem?: string): void {
      if (server.value.info) return;
      const info = recall<Server['info']>('server', ServerDocument);
      server.value = info ? { info } : { problem };
      isFromMemory.value = info !== undefined;
      if (info) resolve();
    }
    const timer = setTimeout(fallBack, PATIENCE_MS);
    void ask((error) => fallBack(messageOf(error))).then((info) => {
      clearTimeout(timer);
      remember('server', ServerDocument, info);
      const assumed = server.value.info;
      // The documents have been fitted to the features that were assumed.
      if (assumed && String(assumed.features) !== String(info.features)) location.reload();
      server.value = { info };
      isServerBusy.value = false;
      isFromMemory.value = false;
      resolve();
    });
  });
}

export function has(feature: Feature): boolean {
  return server.value.info?.features.includes(feature) ?? false;
}

/** No feature's name tells: `rankings` has a feed only if some feature, built-in or not, has news. */
export function hasWorldFeed(): boolean {
  return server.value.info?.subscriptions.some(({ name }) => name === 'worldEvents') ?? false;
}
