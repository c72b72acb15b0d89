// Takes the steps of `npm start` in a fresh copy of the checkout: it must install little, and enough to serve.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { usersEnv, whileServing } from './serving.mjs';

const MAX_MB = 155;
// The last two come with Vite and with prom-client.
const TOOLS = [
  '@preact/signals',
  'oauth4webapi',
  'preact',
  'tsx',
  'vite',
  '@types/node',
  '@opentelemetry/api',
];
const ADVICE = 'Keep what it does not need in devDependencies, and out of scripts/build/package.json.';

const root = fileURLToPath(new URL('..', import.meta.url));
const copy = mkdtempSync(join(tmpdir(), 'tallgrass-start-'));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const manifest = (folder) => JSON.parse(readFileSync(join(copy, folder, 'package.json'), 'utf8'));

try {
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(copy, file));
  }
  run(copy, 'npm', 'run', 'prestart', '--prefer-offline');

  const extra = ['.', ...manifest('.').workspaces]
    .flatMap((folder) => Object.keys(manifest(folder).devDependencies ?? {}))
    .filter((name) => !TOOLS.includes(name) && existsSync(join(copy, 'node_modules', name)));
  assert.ok(extra.length === 0, `\`npm start\` installs ${extra.join(', ')}. ${ADVICE}`);
  const megabytes = Math.ceil(Number.parseInt(run(copy, 'du', '-sk', 'node_modules'), 10) / 1024);
  assert.ok(megabytes <= MAX_MB, `\`npm start\` installs ${megabytes} MB, over its ${MAX_MB}. ${ADVICE}`);

  await whileServing('npm start', { cwd: copy, env: usersEnv }, async (url) => {
    const { CreatePlayerDocument, createClient, unwrap } = await import(
      pathToFileURL(join(copy, 'dist/client/index.js')).href
    );
    const client = createClient({ url });
    const { createPlayer } = await client.request(CreatePlayerDocument, { name: 'Fresh' });
    client.close();
    assert.equal(unwrap(createPlayer).player.name, 'Fresh');
  });
  console.log(`\`npm start\` installs ${megabytes} MB, builds and serves.`);
} finally {
  rmSync(copy, { recursive: true, force: true });
}
