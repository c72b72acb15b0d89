import type { Command } from 'commander';
import { BattleTurnsDocument, createClient } from '../client/index.ts';
import { plain } from '../terminal/text.ts';
import { addConnectionOptions, type Connection, type ConnectionOptions, withServer } from './connection.ts';

async function watch({ url, client: { token } }: Connection, battleId: string): Promise<void> {
  const client = createClient({
    url,
    token,
    onStatus: (status) => {
      if (status === 'reconnecting') console.error('Reconnecting. No turn will be missed.');
    },
  });
  for await (const { battleTurns: turn } of client.subscribe(BattleTurnsDocument, { battleId })) {
    for (const line of turn.log) console.log(`${String(turn.number).padStart(3)}  ${plain(line)}`);
  }
}

export function addWatchCommand(program: Command): void {
  addConnectionOptions(program.command('watch'))
    .description('follow a wild battle, a duel or a raid, from its first turn to its end')
    .argument('<battle-id>', "any battle's id; a raid also needs a member's token, or the wall token")
    .action((battleId: string, options: ConnectionOptions) =>
      withServer(options, 'battles', (connection) => watch(connection, battleId)),
    );
}
