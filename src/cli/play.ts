import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import type { Command } from 'commander';
import { MeDocument } from '../client/index.ts';
import { play } from '../terminal/play.ts';
import { addConnectionOptions, type ConnectionOptions, withServer } from './connection.ts';
import { readGoalFile, writeGoalFile } from './goals-file.ts';

const KEYS_HELP = `
Each screen lists its keys, and the arrow keys walk too. Ctrl-C quits at any time.
From a pipe it reads one key, or one answer, a line.`;

/** No shell has seen a path that was typed into the game. */
const expand = (path: string): string => path.replace(/^~(?=[\\/])/, homedir);

export function addPlayCommand(program: Command): void {
  addConnectionOptions(program.command('play'))
    .description('play in the terminal: the map, battles, the Pokédex and goals')
    .addHelpText('after', KEYS_HELP)
    .action((options: ConnectionOptions) =>
      withServer(options, 'accounts', async ({ client, has, remember }) => {
        // A wrong --token is an error. Starting anew would replace the remembered token, which may be good.
        if (options.token) await client.request(MeDocument);
        await play({
          client,
          has,
          remember: options.token ? () => {} : remember,
          files: {
            exists: (path) => existsSync(expand(path)),
            read: (path) => readGoalFile(expand(path)),
            write: (path, text) => writeGoalFile(expand(path), text),
          },
        });
      }),
    );
}
