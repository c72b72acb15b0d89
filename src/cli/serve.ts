import type { Command } from 'commander';
import { addConfigOption, type ConfigFlag, loadConfig } from './config.ts';

const SETTINGS_HELP = `
Settings come from the environment, or else from --config. The main ones:
  HOST, PORT    where to listen (127.0.0.1, 4000)
  REDIS_URL     keep the world in Redis; without it, in the embedded store
  DATA_DIR      the embedded store's folder (./data)
  RULES_FILE    a JSON file that changes the game's numbers and map
  RATE_LIMIT    "off" lifts the limits per player and per address`;

async function serve(flags: ConfigFlag): Promise<void> {
  // Loaded here, so that the other commands start without the schema and the stores.
  const { readSettings } = await import('../server/settings.ts');
  const settings = readSettings(process.env, await loadConfig(flags));
  const { startServer } = await import('../server/server.ts');
  const { url, game, close } = await startServer(settings);

  // A slip in one feature or plugin should not end the game for everyone.
  process.on('unhandledRejection', (err) => game.log.error({ err }, 'A promise failed unheard'));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, async () => {
      game.log.info({ signal }, 'Shutting down');
      await close();
      process.exit(0);
    });
  }

  const store = game.store.description;
  const places = { play: `${url}/`, playground: `${url}/graphql`, dashboard: `${url}/dashboard`, store };
  if (process.stdout.isTTY) {
    const lines = Object.entries(places).map(([name, place]) => `  ${name.padEnd(12)}${place}`);
    console.log(`\nTallgrass is running.\n\n${lines.join('\n')}\n`);
  } else game.log.info(places, 'Tallgrass is running');
  await (await import('../server/store-watch.ts')).warnOfRisks(game);
}

export function addServeCommand(program: Command): void {
  addConfigOption(program.command('serve'))
    .description('start the game server')
    .addHelpText('after', SETTINGS_HELP)
    .action(serve);
}
