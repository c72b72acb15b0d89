// A user's project, in which the code of docs/recipes.md runs as it is printed.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';
import { blocksIn } from '../../scripts/code-blocks.mjs';
import { as, saveIn, setUpProject, startProgram } from '../support/users-project.ts';

/** graphql-ws tries 5 times by default. */
const REFUSALS = 6;

export function codeUnder(heading, page = 'recipes') {
  const section = readFileSync(`docs/${page}.md`, 'utf8').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return blocksIn(section).map(({ code }) => code);
}

/** Call it at the top of a test file. The project is removed after that file's tests. */
export function recipesProject() {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-recipes-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const save = (name, text) => saveIn(folder, name, text);
  const start = (command, args, player, env = {}, cwd = folder) =>
    startProgram(command, args, cwd, { ...as(player), ...env });

  setUpProject(folder, ['@apollo', '@urql', 'graphql-ws', 'relay-runtime', 'ws']);
  save('socket.mjs', codeUnder('graphql-ws')[0]);
  return {
    save,
    start,
    shell: (code, player) => start('sh', ['-c', `exec ${code}`], player),
    node: (code, player, env?) => start(process.execPath, ['--input-type=module', '-e', code], player, env),
  };
}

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
