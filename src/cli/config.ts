import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { UsageError } from '../kernel/errors.ts';
import type { ServerOptions } from '../server/options.ts';

export interface ConfigFlag {
  config?: string;
}

export function addConfigOption(command: Command): Command {
  return command.option('--config <file>', "a module whose default export is createServer's options");
}

async function importConfig(file: string): Promise<unknown> {
  if (!existsSync(file)) throw new UsageError(`--config ${file} does not exist.`);
  try {
    return (await import(pathToFileURL(resolve(file)).href)).default;
  } catch (error) {
    const { code, stack } = (error ?? {}) as NodeJS.ErrnoException;
    if (code === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.[cm]?ts$/.test(file)) {
      throw new UsageError(
        `Node ${process.version} cannot load ${file}, which is TypeScript. Name its compiled file, or install tsx and set NODE_OPTIONS=--import=tsx.`,
      );
    }
    const place = /\n\s+at .*?((?:file:)?\/[^\n()]+:\d+):\d+/.exec(
      stack?.replace(/.*(node:|node_modules).*/g, '') ?? '',
    )?.[1];
    throw new UsageError(`--config ${file} failed to load: ${error}${place ? ` (at ${place})` : ''}`);
  }
}

/** The options in the module that `--config` names. */
export async function loadConfig({ config }: ConfigFlag): Promise<ServerOptions> {
  if (config === undefined) return {};
  const options = await importConfig(config);
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new UsageError(`--config ${config} must have an object of options as its default export.`);
  }
  if ('name' in options)
    throw new UsageError(`--config ${config} must export options, not a feature: { features: [yours] }.`);
  // A misspelt `redisUrl` would otherwise lead a backup to another store.
  (await import('../server/settings.ts')).checkOptions(options);
  return options;
}
