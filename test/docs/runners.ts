// Runs a block of the manual as its reader would.
import { join } from 'node:path';
import { expect } from 'vitest';
import { temporaryFolder } from '../store/support.ts';
import { bin } from '../support/process.ts';
import { saveIn, setUpProject, startProgram } from '../support/users-project.ts';

export function readersFolder(files = {}) {
  const folder = temporaryFolder();
  setUpProject(folder, ['zod', '@graphql-codegen', '@graphql-typed-document-node']);
  saveIn(
    folder,
    'node_modules/.bin/tallgrass',
    `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`,
    0o755,
  );
  for (const [name, text] of Object.entries(files)) saveIn(folder, name, text);
  return folder;
}

function start(command, args, cwd, env) {
  const PATH = `${join(cwd, 'node_modules/.bin')}:${process.env.PATH}`;
  const { lines, ended } = startProgram(command, args, cwd, { PATH, HOME: cwd, ...env });
  /** What it printed, once it has ended well. */
  const output = async () => {
    expect(await ended).toMatchObject({ code: 0 });
    return lines.join('\n');
  };
  return { lines, output };
}

export const shell = (code, cwd = readersFolder(), env = {}) => start('bash', ['-ec', code], cwd, env);

export const program = (code, cwd = readersFolder(), env = {}) =>
  start(process.execPath, ['--input-type=module', '-e', code], cwd, env);
