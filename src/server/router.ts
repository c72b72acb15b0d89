import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine } from '../engine/engine.ts';
import type { Clock } from '../kernel/clock.ts';
import type { Logger } from '../kernel/log.ts';
import { AddressLimits } from './limits/addresses.ts';
import { Admission } from './limits/admission.ts';
import { Backlogs } from './limits/backlogs.ts';
import { Uploads } from './limits/uploads.ts';
import { createLogger } from './logger.ts';
import { type OpenGame, openGame } from './open-game.ts';
import { Pipeline } from './pipeline/pipeline.ts';
import { healthRoutes } from './routes/health.ts';
import { playgroundRoute } from './routes/playground.ts';
import { type Route, sendText } from './routes/route.ts';
import { webAppRoute } from './routes/web-app.ts';
import type { Settings } from './settings.ts';
import { HttpTransport } from './transports/http.ts';
import { PersistedQueries } from './transports/persisted-queries.ts';
import { SocketTransport } from './transports/socket-transport.ts';
import { createYogaServer } from './yoga/yoga.ts';

const GRACE_MS = 5000;

/** What tests replace. */
export interface Surroundings {
  clock?: Clock;
  log?: Logger;
}

/** A game with its transports and pages, on no port of its own. */
export interface Router {
  game: Engine;
  /** What is not ours goes to `next`, or else is a 404. */
  request(request: IncomingMessage, response: ServerResponse, next?: () => void): void;
  upgrade(request: IncomingMessage, raw: Duplex, head: Buffer): void;
  connectionAccepted(): void;
  /** Sends clients elsewhere, gives what `open` holds a few seconds to end, cuts the rest, and closes the store. */
  close(open: ReadonlySet<{ destroy(): void }>, eachTick?: () => void): Promise<void>;
}

export function pathOf({ url = '/' }: IncomingMessage): string {
  const end = url.indexOf('?');
  return end < 0 ? url : url.slice(0, end);
}

function createRouter(settings: Settings, { game, schema, metrics, stopWatching }: OpenGame): Router {
  const { log } = game;
  const closing = new AbortController();
  const addresses = new AddressLimits(settings.rates);
  const pipeline = new Pipeline(schema, game, metrics, addresses, settings.logSlowMs);
  const admission = new Admission(game, settings.rates, addresses);
  const uploads = new Uploads(game, admission);
  const persisted = settings.persistedQueries ? new PersistedQueries() : undefined;
  const parts = {
    settings,
    pipeline,
    admission,
    addresses,
    uploads,
    backlogs: new Backlogs(settings.rates),
    persisted,
    metrics,
    log,
    closing: closing.signal,
  };
  const yoga = createYogaServer(schema, parts);
  const http = new HttpTransport(yoga, parts);
  const sockets = new SocketTransport(schema, yoga, parts);
  const routes: Route[] = [healthRoutes(game.store, parts), playgroundRoute(schema), webAppRoute(settings)];

  async function servePage(
    path: string,
    request: IncomingMessage,
    response: ServerResponse,
    next?: () => void,
  ): Promise<void> {
    try {
      for (const route of routes) if (await route(path, request, response)) return;
      if (next) next();
      else sendText(response, 404, 'Nothing is here. The API is at /graphql.');
    } catch (err) {
      log.error({ err }, 'A page failed');
      response.destroy();
    }
  }

  return {
    game,
    request(request, response, next) {
      const path = pathOf(request);
      const reads = request.method === 'GET' || request.method === 'HEAD';
      if (path === '/graphql' && !(reads && request.headers.accept?.includes('text/html'))) {
        http.handle(request, response).catch((err) => {
          log.error({ err }, 'A response could not be sent');
          response.destroy();
        });
      } else if (reads) void servePage(path, request, response, next);
      else if (next) next();
      else sendText(response, 404, 'Nothing here takes that method. The API is at /graphql.');
    },
    upgrade: (request, raw, head) => sockets.upgrade(request, raw, head),
    connectionAccepted: () => admission.connectionAccepted(),
    async close(open, eachTick) {
      closing.abort();
      metrics.close();
      stopWatching();
      const deadline = performance.now() + GRACE_MS;
      while ((open.size > 0 || pipeline.running > 0) && performance.now() < deadline) {
        eachTick?.();
        await sleep(10);
      }
      for (const connection of open) connection.destroy();
      await Promise.resolve(yoga.dispose()).catch((err) => log.error({ err }, 'A plugin failed to close'));
      await game.close(Math.max(0, deadline - performance.now()));
    },
  };
}

export async function openRouter(
  settings: Settings,
  { clock = () => Date.now(), log = createLogger(settings.logLevel) }: Surroundings = {},
): Promise<Router> {
  const opened = await openGame(settings, log, clock);
  try {
    return createRouter(settings, opened);
  } catch (error) {
    opened.metrics.close();
    opened.stopWatching();
    await opened.game.close();
    throw error;
  }
}
