import type { Command } from 'commander';
import { addConfigOption, type ConfigFlag, loadConfig } from './config.ts';

async function printSdl(flags: ConfigFlag): Promise<void> {
  const { features } = await loadConfig(flags);
  // Loaded here, so that the other commands start without them.
  const [{ printSchema }, { compose }] = await Promise.all([
    import('graphql'),
    import('../server/compose.ts'),
  ]);
  console.log(printSchema(compose(features).schema));
}

export function addSchemaCommand(program: Command): void {
  addConfigOption(program.command('schema'))
    .description('print the GraphQL schema of a server, for code generators; it opens no store')
    .action(printSdl);
}
