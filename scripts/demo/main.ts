// `npm run demo`: a throwaway world, with bots that play it through the public API.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '../../src/kernel/errors.ts';
import { type RunningServer, startServer } from '../../src/server/server.ts';
import { readSettings } from '../../src/server/settings.ts';
import { createBots, runBots } from './bots.ts';
import { formGuild, GUILD_RULES } from './guild.ts';

// Not 4000: browsers keep a token for each port, and the demo's must not displace that of a real world.
const DEFAULT_PORT = '4100';

const folder = mkdtempSync(join(tmpdir(), 'tallgrass-demo-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

const stop = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());

/** Only HOST and PORT are handed on, so that no setting can lead to a real world's data. */
function serve(port: string): Promise<RunningServer> {
  return startServer(
    readSettings(
      { HOST: process.env.HOST, PORT: port, DATA_DIR: folder, LOG_LEVEL: 'error' },
      { rules: GUILD_RULES },
    ),
  );
}

try {
  const { PORT } = process.env;
  const { url, close } = await (PORT ? serve(PORT) : serve(DEFAULT_PORT).catch(() => serve('0')));
  const bots = await createBots(url);
  const { wall, invitation } = await formGuild(bots);
  console.log(`
A demo world is running. Ctrl-C ends it and deletes it.

  dashboard   ${url}/dashboard
  play        ${url}/
  playground  ${url}/graphql

The bots' guild is in mid-raid.

  its wall    ${url}${wall}
  join it     ${url}${invitation}
`);
  await runBots(url, bots, stop.signal).finally(close);
  process.exit(0);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`tallgrass: ${error.message}`);
  process.exit(1);
}
