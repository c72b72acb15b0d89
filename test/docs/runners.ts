// Runs a block of the manual as its reader would: in a folder of their own, with `tallgrass` installed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { temporaryFolder } from '../store/support.ts';
import { bin } from '../support/process.ts';
import { root } from './manual.ts';

export function readersFolder(files = {}) {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(root, join(folder, 'node_modules/tallgrass'));
  for (const name of ['zod', '@graphql-codegen', '@graphql-typed-document-node'])
    symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name));
  writeFileSync(
    join(folder, 'node_modules/.bin/tallgrass'),
    `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`,
    { mode: 0o755 },
  );
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), text as string);
  }
  return folder;
}

/** The whole group of processes ends with the test. */
function start(command, args, cwd, env) {
  const PATH = `${join(cwd, 'node_modules/.bin')}:${process.env.PATH}`;
  const child = spawn(command, args, { cwd, env: { PATH, HOME: cwd, ...env }, detached: true });
  const lines: string[] = [];
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', (line) => lines.push(line));
  const ended = once(child, 'close').then(([code]) => ({ code, output: lines.join('\n') }));
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await ended;
  });
  /** What it printed, once it has ended well. */
  const output = async () => {
    const result = await ended;
    expect(result).toMatchObject({ code: 0 });
    return result.output;
  };
  return { lines, output };
}

export const shell = (code, cwd = readersFolder(), env = {}) => start('bash', ['-ec', code], cwd, env);

export const program = (code, cwd = readersFolder(), env = {}) =>
  start(process.execPath, ['--input-type=module', '-e', code], cwd, env);

/** What makes the command and the programs play as this player. */
export const as = ({ url, token }) => ({ TALLGRASS_URL: url, TALLGRASS_TOKEN: token });
