// The tokens that commands remember between runs.

import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { UsageError } from '../kernel/errors.ts';
import { replaceFile } from './replace-file.ts';

function configFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  if (XDG_CONFIG_HOME && isAbsolute(XDG_CONFIG_HOME)) return XDG_CONFIG_HOME;
  if (process.platform === 'win32' && APPDATA) return APPDATA;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Application Support' : '.config');
}

/** A file for each server, so that no server is sent another's token. */
export function tokenFile(url: string): string {
  return join(configFolder(), 'tallgrass', 'tokens', encodeURIComponent(url));
}

export function readToken(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new UsageError(`Cannot read the remembered token: ${message}`);
  }
}

export function writeToken(file: string, token: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    replaceFile(file, `${token}\n`, 0o600);
  } catch (error) {
    const advice = 'Set XDG_CONFIG_HOME to a folder that you can write to.';
    throw new UsageError(`Cannot remember the token: ${(error as Error).message}. ${advice}`);
  }
}
