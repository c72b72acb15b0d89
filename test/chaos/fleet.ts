import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '../support/ports.ts';
import { spawnServer } from '../support/process.ts';
import { DURABLE, startRedis, type TestRedis } from '../support/redis.ts';
import { startProxy, type TcpProxy } from '../support/tcp-proxy.ts';
import { type Replicated, topologies } from './topologies.ts';

const BROKEN = fileURLToPath(new URL('broken-server.mjs', import.meta.url));

/** A server process, with a proxy between it and its clients and others between it and Redis. */
export class Node {
  url: string;
  front: TcpProxy;
  /** Its own to one Redis. With replicas there is one to each server, and all nodes share them. */
  backs: TcpProxy[];
  /** Errors that it logged, and any exit that nobody asked for. */
  troubles: string[] = [];
  #env: Record<string, string>;
  #process: Awaited<ReturnType<typeof spawnServer>> | undefined;

  constructor(env, front, backs) {
    this.#env = env;
    this.front = front;
    this.backs = backs;
    this.url = `http://127.0.0.1:${front.port}`;
  }

  get isUp() {
    return this.#process !== undefined;
  }

  /** Its warnings, and its last few lines. */
  get log() {
    const lines = this.#process?.lines ?? [];
    return [...lines.filter((line) => !line.includes('"requestId"')).slice(-8), ...lines.slice(-4)];
  }

  async start() {
    // A node that cannot reach Redis at start gives up, as it should.
    for (const back of this.backs) back.restore();
    this.#process = await spawnServer(this.#env, this.#env.BREAK ? ['--config', BROKEN] : []);
  }

  async kill() {
    const doomed = this.#process;
    if (!doomed) return;
    this.#process = undefined;
    const { exitCode, signalCode } = doomed.child;
    if (exitCode !== null || signalCode !== null) this.troubles.push(`It exited: ${doomed.lines.slice(-20)}`);
    await doomed.stop('SIGKILL');
    this.troubles.push(...doomed.lines.filter((line) => line.includes('"level":"error"')));
  }
}

export interface FleetOptions {
  store: 'embedded' | 'redis' | keyof typeof topologies;
  /** The embedded store has one, whatever this says. */
  nodes: number;
  /** REDIS_MIN_REPLICAS, on Sentinel and Cluster. 0 leaves it unset. Default: 1. */
  minReplicas?: number;
  /** Names from broken-server.mjs. */
  break?: string[];
}

/** The processes of one run, all on loopback. */
export class Fleet {
  nodes: Node[] = [];
  redis: TestRedis | undefined;
  replicated: Replicated | undefined;
  #folder = mkdtempSync(join(tmpdir(), 'tallgrass-chaos-'));

  async start({ store, nodes, minReplicas = 1, break: breakages = [] }: FleetOptions, rules) {
    const env: Record<string, string> = {
      DATA_DIR: join(this.#folder, 'data'),
      RULES_FILE: join(this.#folder, 'rules.json'),
      BREAK: breakages.join(),
    };
    writeFileSync(env.RULES_FILE, JSON.stringify(rules));
    if (store === 'redis') this.redis = await startRedis({ args: DURABLE });
    else if (store !== 'embedded') {
      this.replicated = await topologies[store]();
      await this.replicated.pairs();
      Object.assign(env, this.replicated.env, minReplicas > 0 && { REDIS_MIN_REPLICAS: String(minReplicas) });
    }
    for (let left = store === 'embedded' ? 1 : nodes; left > 0; left--) {
      const port = await freePort();
      const own = this.redis && (await startProxy(this.redis.port));
      const backs = own ? [own] : (this.replicated?.servers.map(({ proxy }) => proxy) ?? []);
      const settings = { ...env, PORT: String(port), ...(own && { REDIS_URL: own.url }) };
      this.nodes.push(new Node(settings, await startProxy(port), backs));
    }
    await this.startNodes();
  }

  /** Waits for all even if one fails, so that `stop` leaves no process behind. */
  async startNodes() {
    const starts = this.nodes.map((node) => node.start());
    await Promise.allSettled(starts);
    await Promise.all(starts);
  }

  /** For a run that is stuck. */
  async describe() {
    const { servers = [], sentinel } = this.replicated ?? {};
    const roles = await Promise.all(
      servers.map(
        async ({ redis, proxy }) =>
          `${proxy.port}: ${await redis.command('ROLE').catch(String)}\n${redis.log()}`,
      ),
    );
    const logs = this.nodes.map(({ url, log }) => [url, ...log].join('\n  '));
    return [new Date().toISOString(), ...roles, (sentinel ?? this.redis)?.log(), ...logs].join('\n');
  }

  async killNodes() {
    await Promise.all(this.nodes.map((node) => node.kill()));
  }

  async stop() {
    await this.killNodes();
    await Promise.all(
      this.nodes
        .flatMap(({ front, backs }) => [front, ...(this.redis ? backs : [])])
        .map((proxy) => proxy.stop()),
    );
    await this.replicated?.stop();
    await this.redis?.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
