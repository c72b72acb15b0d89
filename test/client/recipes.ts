// A user's project, in which the code of docs/recipes.md runs as it is printed.
import { spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect, onTestFinished } from 'vitest';

/** graphql-ws tries 5 times by default. */
const REFUSALS = 6;

export function codeUnder(heading, page = 'recipes') {
  const section = readFileSync(`docs/${page}.md`, 'utf8').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return [...section.matchAll(/```\w+\n(.*?)```/gs)].map((match) => match[1]);
}

const folder = mkdtempSync(join(tmpdir(), 'tallgrass-recipes-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export function save(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

save('package.json', '{ "type": "module" }');
save('socket.mjs', codeUnder('graphql-ws')[0]);
mkdirSync(join(folder, 'node_modules'));
symlinkSync(process.cwd(), join(folder, 'node_modules/tallgrass'));
for (const name of ['@apollo', '@urql', 'graphql-ws', 'relay-runtime', 'ws']) {
  symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
}

export function start(command, args, { url, token = '' }, env = {}, cwd = folder) {
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, TALLGRASS_URL: url, TALLGRASS_TOKEN: token, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  onTestFinished(() => void child.kill());
  // Warnings too, which is how Apollo and Relay report a damaged cache.
  const lines: string[] = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => lines.push(line));
  }
  return { child, lines, ended: once(child, 'close').then(([code]) => ({ code, lines })) };
}

export const shell = (code, player) => start('sh', ['-c', `exec ${code}`], player);
export const node = (code, player, env?) =>
  start(process.execPath, ['--input-type=module', '-e', code], player, env);

/** Makes one event, whose message has the name. */
export const rename = (player, name) =>
  player.get('mutation ($name: String) { updatePlayer(name: $name) { __typename } }', { name });

/** Cuts the proxy's connections, runs `meanwhile`, and refuses new ones until a stock client would have given up. */
export async function outage(proxy, meanwhile) {
  let refused = 0;
  const count = ({ socket }) => {
    if (socket.server.address()?.port === proxy.port) refused++;
  };
  subscribe('net.server.socket', count);
  onTestFinished(() => void unsubscribe('net.server.socket', count));
  proxy.refuse();
  const result = await meanwhile();
  await expect.poll(() => refused).toBeGreaterThanOrEqual(REFUSALS);
  proxy.restore();
  return result;
}
