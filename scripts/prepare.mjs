// Installs and builds whatever is missing or stale, so that any npm script works as the first command
// in a fresh clone. It runs before anything is installed, and so imports only from Node.
//
//   --tools [workspace…]  also installs the devDependencies of the root and of those workspaces, and builds the types
//   --no-build            only installs
//   --force               builds even if nothing has changed
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isInstalled } from './installed.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const BUILD = 'scripts/build';
const TSC = 'node_modules/typescript/bin/tsc';
const hasTools = () => existsSync(TSC);

function run(command, args, shell = false) {
  // Progress goes to stderr: `npm pack --json` owns stdout.
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell });
  if (status === 0) return;
  console.error(`Failed: ${[command, ...args].join(' ')}`);
  process.exit(status ?? 1);
}

function install(workspaces, dev) {
  console.error('Installing dependencies…');
  const args = [
    // `npm ci` would first empty node_modules, under any server that is running from it.
    ...(existsSync('node_modules') ? ['install', '--no-save'] : ['ci']),
    '--include-workspace-root',
    ...workspaces.map((workspace) => `--workspace=${workspace}`),
    // Leaving the tools out would remove those that are here.
    dev || hasTools() ? '--include=dev' : '--omit=dev',
    '--ignore-scripts',
    '--loglevel=error',
    // These undo what an outer `npm install --global` or `npm pack --dry-run` would hand down.
    ...['--global=false', '--prefix', '.', '--dry-run=false'],
  ];
  run('npm', args, process.platform === 'win32');
}

function fingerprint() {
  const hash = createHash('sha256');
  const sources = readdirSync('src', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const settings = ['package-lock.json', 'tsconfig.json', 'tsconfig.build.json', `${BUILD}/main.mjs`];
  for (const path of [...settings, ...sources]) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

function build(force) {
  const sources = fingerprint();
  const step = (what, stamp, ...args) => {
    if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
    console.error(`Building ${what}…`);
    run(process.execPath, args);
    writeFileSync(stamp, sources);
  };
  step('Tallgrass', 'dist/.sources', `${BUILD}/main.mjs`);
  if (hasTools()) step('its types', 'dist/.types', TSC, '-p', 'tsconfig.build.json');
}

const flag = { type: 'boolean', default: false };
const { values, positionals } = parseArgs({
  options: { tools: flag, 'no-build': flag, force: flag },
  allowPositionals: true,
});

const workspaces = [BUILD, ...positionals];
if (!isInstalled(workspaces, values.tools)) install(workspaces, values.tools);

if (!values['no-build']) build(values.force);
