import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts a server on a free port, checks that its pages load, and runs `work` with its GraphQL address. */
export async function whileServing(command, args, { cwd, env }, work) {
  const server = spawn(command, args, {
    cwd,
    env: { ...env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const [line] = await Promise.race([
      once(createInterface({ input: server.stdout }), 'line', { signal: AbortSignal.timeout(60_000) }),
      exited.then(([status]) => assert.fail(`The server exited with ${status} before it listened.`)),
    ]);
    const { play, playground, dashboard } = JSON.parse(line);
    for (const page of [play, dashboard, playground]) {
      const html = await (await fetch(page, { headers: { accept: 'text/html' } })).text();
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(html) ?? assert.fail(`${page} has no script.`);
      assert.match((await fetch(new URL(script, page))).headers.get('content-type'), /javascript/);
    }
    await work(playground);
  } finally {
    server.kill();
    await exited;
  }
}
