// A folder of a user's own, with `tallgrass` installed, and the programs that they run in it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

export function saveIn(folder, name, text, mode?) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text, { mode });
}

export function setUpProject(folder, packages) {
  saveIn(folder, 'package.json', '{ "type": "module" }');
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(process.cwd(), join(folder, 'node_modules/tallgrass'));
  for (const name of packages) symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
}

/** The whole group of processes ends with the test. */
export function startProgram(command, args, cwd, env) {
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  // Warnings too, which is how Apollo and Relay report a damaged cache.
  const lines: string[] = [];
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', (line) => lines.push(line));
  const ended = once(child, 'close').then(([code]) => ({ code, lines }));
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await ended;
  });
  return { child, lines, ended };
}

/** What makes the command and the programs play as this player. */
export const as = ({ url, token = '' }) => ({ TALLGRASS_URL: url, TALLGRASS_TOKEN: token });
