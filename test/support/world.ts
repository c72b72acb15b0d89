import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe } from 'vitest';
import { createLogger } from '../../src/server/logger.ts';
import type { ServerOptions } from '../../src/server/options.ts';
import { startServer } from '../../src/server/server.ts';
import { readSettings } from '../../src/server/settings.ts';
import { TestClock } from '../../src/testing/clock.ts';
import { Api } from './api.ts';
import { programs } from './programs.ts';
import { startRedis } from './redis.ts';

export interface WorldOptions {
  /** The contents of the rules file. */
  rules?: object;
  /** Settings. RATE_LIMIT is off unless given. Naming a Redis here replaces the world's own. */
  env?: Record<string, string>;
  /** Default: the built-in ones. */
  features?: ServerOptions['features'];
  plugins?: ServerOptions['plugins'];
  /** Gives the store the clock of `tallgrass/testing`, for `runFor` and `skip`. */
  testClock?: boolean;
}

/** Real servers in this process, on real sockets, over a store of their own. */
export class World {
  store: 'embedded' | 'redis';
  folder = '';
  env: Record<string, string> = {};
  redis: Awaited<ReturnType<typeof startRedis>> | undefined;
  nodes: Awaited<ReturnType<typeof startServer>>[] = [];
  /** Every line that the nodes logged, parsed. */
  logs: Record<string, unknown>[] = [];
  #offsetMs = 0;
  #clock = new TestClock();
  #options: WorldOptions;

  constructor(store, options: WorldOptions = {}) {
    this.store = store;
    this.#options = options;
  }

  get url() {
    return this.nodes[0].url;
  }

  get game() {
    return this.nodes[0].game;
  }

  /** A client of the first node, without a token. */
  get api() {
    return new Api(this.url);
  }

  newPlayer(variables?: Parameters<Api['newPlayer']>[0]) {
    return this.api.newPlayer(variables);
  }

  /** Sets the nodes' clock, which runs on from there. Tasks keep to the store's own. */
  setTime(time: string | number) {
    this.#offsetMs = new Date(time).getTime() - Date.now();
  }

  advance(ms) {
    this.#offsetMs += ms;
  }

  /** As a test server's `advance`, on the first node. */
  runFor(ms) {
    return this.#clock.advance(this.game, ms);
  }

  /** Moves the clocks of the nodes and the store at one stroke, as an outage does. */
  skip(ms) {
    this.#clock.aheadMs += ms;
  }

  async start() {
    const { rules = {}, env = {} } = this.#options;
    this.folder = mkdtempSync(join(tmpdir(), 'tallgrass-test-'));
    const rulesFile = join(this.folder, 'rules.json');
    writeFileSync(rulesFile, JSON.stringify(rules));
    this.env = {
      PORT: '0',
      RATE_LIMIT: 'off',
      DATA_DIR: join(this.folder, 'data'),
      RULES_FILE: rulesFile,
      ...env,
    };
    if (this.store === 'redis' && !env.REDIS_URL) {
      this.redis = await startRedis();
      this.env.REDIS_URL = this.redis.url;
    }
    await this.addNode();
    return this;
  }

  /** A second node needs Redis. */
  async addNode(env = {}, options: ServerOptions = {}) {
    const { features, plugins, testClock } = this.#options;
    const log = createLogger('debug', { write: (line) => this.logs.push(JSON.parse(line)) });
    const settings = readSettings({ ...this.env, ...env }, { features, plugins, ...options });
    if (testClock) settings.store.aheadMs = () => this.#clock.aheadMs;
    const node = await startServer(settings, {
      clock: () => Date.now() + this.#offsetMs + this.#clock.aheadMs,
      log,
    });
    this.nodes.push(node);
    return node;
  }

  async stopNodes() {
    await Promise.all(this.nodes.splice(0).map((node) => node.close()));
  }

  /** Stops every node and starts one, at a new address: reach it with `player.via(world)`. */
  async restart(env = {}, options: ServerOptions = {}) {
    await this.stopNodes();
    await this.addNode(env, options);
  }

  /** The value of one line of the first node's `/metrics`, such as `tallgrass_subscriptions`. */
  async metric(name) {
    const lines = (await (await fetch(`${this.url}/metrics`)).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
  }

  async stop() {
    await this.stopNodes();
    await this.redis?.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** A suite with a world on one store, started before its first test. */
export function onStore(store: World['store'], title, options: WorldOptions, define: (world: World) => void) {
  describe.skipIf(store === 'redis' && !programs.redis)(`${title} (${store})`, () => {
    const world = new World(store, options);
    beforeAll(async () => void (await world.start()));
    afterAll(() => world.stop());
    define(world);
  });
}

/** The same suite on the embedded store and on Redis. */
export function onEachStore(title, options: WorldOptions, define: (world: World) => void) {
  onStore('embedded', title, options, define);
  onStore('redis', title, options, define);
}
