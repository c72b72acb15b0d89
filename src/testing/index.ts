/**
 * A throwaway server for a feature's tests.
 * @packageDocumentation
 */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Client, createClient } from '../client/index.ts';
import { Context } from '../core/context.ts';
import { createPlayer } from '../core/players/creation.ts';
import type { ServerOptions } from '../server/options.ts';
import { startServer } from '../server/server.ts';
import { readSettings } from '../server/settings.ts';
import { TestClock } from './clock.ts';

/** A typed client that is signed in as a player. */
export interface TestPlayer extends Client {
  readonly id: string;
}

/** A real server on a free port, with a clock that a test can move. */
export interface TestServer {
  /** Its origin, such as `http://127.0.0.1:41234`. */
  url: string;
  /** Makes a player, named Tester by default, whatever `signUp` says. A `seed` makes a sandbox player, whose chance is reproducible. */
  newPlayer(player?: { name?: string; timeZone?: string; seed?: string }): Promise<TestPlayer>;
  /**
   * Moves the clock forward, stopping to run each task as it comes due, and resolves when all of them have run
   * and their messages have arrived. It rejects if one of them threw. Between calls the clock runs as usual.
   */
  advance(ms: number): Promise<void>;
  /** Closes its players' clients and the server, and removes its temporary folder. */
  close(): Promise<void>;
}

/**
 * As `createServer`, with other defaults: a free port, no rate limits, only errors logged, and a world in a
 * temporary folder unless `dataDir` or `redisUrl` is given.
 */
export async function createTestServer(options: ServerOptions = {}): Promise<TestServer> {
  const folder =
    options.dataDir || options.redisUrl ? undefined : await mkdtemp(join(tmpdir(), 'tallgrass-test-'));
  const removeFolder = async (): Promise<void> => {
    if (folder) await rm(folder, { recursive: true, force: true });
  };
  const clock = new TestClock();
  const clients: Client[] = [];
  try {
    const settings = readSettings(undefined, {
      port: 0,
      rateLimit: false,
      logLevel: 'error',
      ...options,
      dataDir: folder ?? options.dataDir,
    });
    const store = { ...settings.store, aheadMs: () => clock.aheadMs };
    const { url, game, close } = await startServer(
      { ...settings, store },
      { clock: () => Date.now() + clock.aheadMs },
    );
    return {
      url,
      async newPlayer({ name = 'Tester', ...more } = {}) {
        const context = new Context(Object.assign(Object.create(game), { signUp: 'open' }), {
          authorization: undefined,
          address: 'test',
        });
        const { token, player } = await createPlayer(context, { name, ...more });
        const client = createClient({ url, token });
        clients.push(client);
        return Object.assign(client, { id: player.id });
      },
      advance: (ms) => clock.advance(game, ms),
      async close() {
        for (const client of clients) client.close();
        await clock.stop();
        await close();
        await removeFolder();
      },
    };
  } catch (error) {
    await removeFolder();
    throw error;
  }
}
