import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** What npm needs of this environment, and none of a developer's own settings for Tallgrass. */
export const usersEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(PATH|HOME|NODE_EXTRA_CA_CERTS|\w+_proxy|npm_config_\w+)$/i.test(name),
  ),
);

async function placesIn(output) {
  for await (const line of createInterface({ input: output, signal: AbortSignal.timeout(180_000) })) {
    if (line.includes('Tallgrass is running')) return JSON.parse(line);
  }
  assert.fail('The server did not start.');
}

/** Runs a script that ends by serving, on a free port. It checks that the pages load, and runs `work` with the GraphQL address. */
export async function whileServing(script, { cwd, env }, work) {
  // In a group of its own, since npm would not pass on the signal to stop.
  const server = spawn('sh', ['-ec', script], {
    cwd,
    env: { ...env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(server, 'close');
  try {
    const { play, playground, dashboard } = await placesIn(server.stdout);
    server.stdout.resume();
    for (const page of [play, dashboard, playground]) {
      const html = await (await fetch(page, { headers: { accept: 'text/html' } })).text();
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(html) ?? assert.fail(`${page} has no script.`);
      assert.match((await fetch(new URL(script, page))).headers.get('content-type'), /javascript/);
    }
    await work(playground);
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
    await closed;
  }
}
