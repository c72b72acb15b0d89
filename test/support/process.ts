import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** The built command, which `npm test` and `npm run build` keep fresh. */
export const bin = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

// Only PATH is handed down, so that a developer's own REDIS_URL never reaches a test.
function launch(main, args, env, options = {}) {
  return spawn(process.execPath, [main, ...args], { env: { PATH: process.env.PATH, ...env }, ...options });
}

/** Runs `tallgrass ARGS` to its end. */
export async function runCli(args, env = {}, { input = '', cwd = undefined, main = bin } = {}) {
  const child = launch(main, args, env, { cwd });
  const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}

/** `tallgrass serve` as a process of its own, on a free port unless `env` names one. */
export async function spawnServer(env, flags: string[] = [], main = bin) {
  const child = launch(main, ['serve', ...flags], { PORT: '0', RATE_LIMIT: 'off', ...env });
  const exited = once(child, 'close');
  const lines: string[] = [];
  createInterface({ input: child.stderr }).on('line', (line) => lines.push(line));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      lines.push(line);
      if (line.includes('Tallgrass is running')) resolve(new URL(JSON.parse(line).play).origin);
    });
    exited.then(() => reject(new Error(`The server did not start: ${lines.join('\n')}`)));
  });
  /** Resolves to the exit code. */
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { url, child, lines, stop };
}
