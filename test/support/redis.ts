import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { freePort } from './ports.ts';
import { programs } from './programs.ts';

export interface RedisOptions {
  /** They override the defaults, which keep nothing on disk. */
  args?: string[];
  port?: number;
  /** Default: a temporary folder that `stop` removes. */
  dir?: string;
  /** The text of a configuration file, which a sentinel needs. */
  config?: string;
}

export type TestRedis = Awaited<ReturnType<typeof startRedis>>;

/** Arguments with which no acknowledged write is lost to `kill`. */
export const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always'];

const running = new Set<ChildProcess>();
const outputs = new WeakMap<ChildProcess, string>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** A redis-server of the caller's own, on loopback. */
export async function startRedis(options: RedisOptions = {}) {
  const port = options.port ?? (await freePort());
  const dir = options.dir ?? mkdtempSync(join(tmpdir(), 'tallgrass-redis-'));
  const config = join(dir, 'test.conf');
  if (options.config) writeFileSync(config, options.config);
  const args = [
    ...(options.config ? [config] : ['--save', '']),
    ...['--bind', '127.0.0.1', '--port', String(port), '--dir', dir],
    ...(options.args ?? []),
  ];
  let child = await launch(args);

  /** SIGKILL. The data folder stays, for `restart`. */
  async function kill() {
    if (running.has(child)) await Promise.all([once(child, 'exit'), child.kill('SIGKILL')]);
  }

  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    dir,
    kill,
    /** The end of what it has printed. */
    log: () => outputs.get(child),
    /** Kills it if it is running, and starts it on the same port and data. */
    async restart() {
      await kill();
      child = await launch(args);
    },
    async stop() {
      await kill();
      if (!options.dir) rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    },
    /** SIGSTOP: its connections stay open, and nothing answers until `thaw`. */
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
    /** One command on a connection of its own. Only for a server with no password and no TLS. */
    async command(name: string, ...values: (string | number)[]) {
      const redis = new Redis({
        host: '127.0.0.1',
        port,
        protocol: 2,
        retryStrategy: null,
        enableReadyCheck: false,
      });
      redis.on('error', () => {});
      try {
        return await redis.call(name, ...values);
      } finally {
        redis.disconnect();
      }
    },
  };
}

function launch(args: string[]): Promise<ChildProcess> {
  if (!programs.redis) throw new Error('redis-server is not installed.');
  const child = spawn(programs.redis, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child);
  child.on('exit', () => running.delete(child));
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output = (output + chunk).slice(-4000);
      outputs.set(child, output);
      if (/Ready to accept connections|\+monitor master/i.test(output)) resolve(child);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('error', reject);
    child.on('close', () => reject(new Error(`redis-server ended as it started:\n${output}`)));
  });
}

/** Polls, for states of which Redis gives no signal. A check that throws counts as "not yet". */
export async function until(what: string, check: () => Promise<unknown>) {
  const deadline = Date.now() + 45_000;
  while (!(await check().catch(() => false))) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(50);
  }
}
