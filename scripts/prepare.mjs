// Installs and builds whatever is missing or stale, so that any npm script works as the first command
// in a fresh clone. It runs before anything is installed, and so imports only from Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = 'dist/.sources';
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function run(command, args, shell = false) {
  // Progress goes to stderr: `npm pack --json` owns stdout.
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell });
  if (status === 0) return;
  console.error(`Failed: ${[command, ...args].join(' ')}`);
  process.exit(status ?? 1);
}

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(([path, wanted]) => {
    if (path === '' || wanted.optional) return true;
    const manifest = join(path, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === wanted.version;
  });
}

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

function fingerprint() {
  const hash = createHash('sha256');
  const settings = ['package-lock.json', 'tsconfig.json', 'tsconfig.build.json', 'scripts/prepare.mjs'];
  for (const path of [...settings, ...filesIn('src')]) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

function build() {
  console.error('Building Tallgrass…');
  rmSync('dist', { recursive: true, force: true });
  run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json']);
  for (const path of filesIn('src').filter((name) => /\.(lua|data\.json)$/.test(name))) {
    cpSync(path, path.replace(/^src/, 'dist'));
  }
  run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', 'src/web', '--logLevel', 'warn']);
  chmodSync('dist/cli/main.js', 0o755);
}

if (!isInstalled()) {
  console.error('Installing dependencies…');
  // The flags undo what an outer `npm install --global` or NODE_ENV=production would hand down.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--global=false', '--prefix', '.'];
  run('npm', [...args, '--dry-run=false', '--loglevel=error'], process.platform === 'win32');
}

const sources = fingerprint();
if (process.argv.includes('--force') || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  build();
  writeFileSync(STAMP, sources);
}
