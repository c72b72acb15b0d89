import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../support/ports.ts';
import { spawnServer } from '../support/process.ts';
import { DURABLE, startRedis, type TestRedis } from '../support/redis.ts';
import { startProxy, type TcpProxy } from '../support/tcp-proxy.ts';

/** A server process, with a proxy between it and its clients and another between it and Redis. */
export class Node {
  url: string;
  front: TcpProxy;
  back: TcpProxy | undefined;
  /** Errors that it logged, and any exit that nobody asked for. */
  troubles: string[] = [];
  #env: Record<string, string>;
  #process: Awaited<ReturnType<typeof spawnServer>> | undefined;

  constructor(env, front, back) {
    this.#env = { ...env, ...(back && { REDIS_URL: back.url }) };
    this.front = front;
    this.back = back;
    this.url = `http://127.0.0.1:${front.port}`;
  }

  get isUp() {
    return this.#process !== undefined;
  }

  async start() {
    // A node that cannot reach Redis at start gives up, as it should.
    this.back?.restore();
    this.#process = await spawnServer(this.#env);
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

/** The processes of one run, all on loopback. */
export class Fleet {
  nodes: Node[] = [];
  redis: TestRedis | undefined;
  #folder = mkdtempSync(join(tmpdir(), 'tallgrass-chaos-'));

  async start({ store, nodes, breakReceipts }, rules) {
    const env = {
      DATA_DIR: join(this.#folder, 'data'),
      RULES_FILE: join(this.#folder, 'rules.json'),
      NODE_OPTIONS: breakReceipts ? `--import=${new URL('broken-receipts.mjs', import.meta.url)}` : '',
    };
    writeFileSync(env.RULES_FILE, JSON.stringify(rules));
    if (store === 'redis') this.redis = await startRedis({ args: DURABLE });
    for (let left = this.redis ? nodes : 1; left > 0; left--) {
      const port = await freePort();
      const back = this.redis && (await startProxy(this.redis.port));
      this.nodes.push(new Node({ ...env, PORT: String(port) }, await startProxy(port), back));
    }
    await this.startNodes();
  }

  /** Waits for all even if one fails, so that `stop` leaves no process behind. */
  async startNodes() {
    const starts = this.nodes.map((node) => node.start());
    await Promise.allSettled(starts);
    await Promise.all(starts);
  }

  async killNodes() {
    await Promise.all(this.nodes.map((node) => node.kill()));
  }

  async stop() {
    await this.killNodes();
    await Promise.all(this.nodes.flatMap(({ front, back }) => [front.stop(), back?.stop()]));
    await this.redis?.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
