import type { Command } from 'commander';
import { BattleTurnsDocument, createClient } from '../client/index.ts';
import { plain } from '../terminal/text.ts';
import { addUrlOption, type ConnectionOptions, withServer } from './connection.ts';

async function watch(url: string, battleId: string): Promise<void> {
  const client = createClient({
    url,
    onStatus: (status) => {
      if (status === 'reconnecting') console.error('Reconnecting. No turn will be missed.');
    },
  });
  for await (const { battleTurns: turn } of client.subscribe(BattleTurnsDocument, { battleId })) {
    for (const line of turn.log) console.log(`${String(turn.number).padStart(3)}  ${plain(line)}`);
  }
}

export function addWatchCommand(program: Command): void {
  addUrlOption(program.command('watch'))
    .description('follow a wild battle or a duel, from its first turn to its end')
    .argument('<battle-id>', 'battles are public, so any id will do')
    .action((battleId: string, options: ConnectionOptions) =>
      withServer(options, 'battles', ({ url }) => watch(url, battleId)),
    );
}
