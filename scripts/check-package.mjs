// Installs the package into empty folders, from its tarball and from a git URL, and uses it as a user would.
// Its docs must link only to what it holds. Its examples are installed against it, type-checked and tested.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { blocksIn } from './code-blocks.mjs';
import { deadLinks } from './dead-links.mjs';
import { usersEnv, whileServing } from './serving.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'tallgrass-package-'));
const unpacked = join(scratch, 'package');
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const PROGRAM = `
import { CreatePlayerDocument, createClient } from 'tallgrass/client';

export async function play(url: string): Promise<string> {
  const client = createClient({ url });
  const { createPlayer } = await client.request(CreatePlayerDocument, { name: 'Packed' });
  client.close();
  // @ts-expect-error: only a success has a token.
  createPlayer.token;
  return createPlayer.__typename === 'SessionSuccess' ? createPlayer.player.name : createPlayer.code;
}
`;

/** The code blocks of a page in the package, with `source` for the tarball that they name. */
function blocksOf(page, source) {
  const text = readFileSync(join(unpacked, 'docs', page), 'utf8');
  return blocksIn(text.replaceAll('/path/to/tallgrass-1.0.0.tgz', source));
}

function newFolder(name, files) {
  const folder = join(scratch, name);
  mkdirSync(join(folder, 'src'), { recursive: true });
  for (const [path, text] of files) writeFileSync(join(folder, path), text);
  return folder;
}

const env = { ...usersEnv, npm_config_loglevel: 'error', npm_config_allow_git: 'all' };

async function install(kind, source) {
  const cwd = newFolder(kind, [
    ['package.json', '{ "type": "module" }'],
    ['program.ts', PROGRAM],
  ]);
  await whileServing(blocksOf('deploying.md', source)[0].code, { cwd, env }, async (url) => {
    const tsc = [
      join(root, 'node_modules/typescript/bin/tsc'),
      ...'--strict --module nodenext --target es2022'.split(' '),
    ];
    execFileSync(process.execPath, [...tsc, 'program.ts'], { cwd, stdio: 'inherit' });
    const { play } = await import(pathToFileURL(join(cwd, 'program.js')).href);
    assert.equal(await play(url), 'Packed');
    const schema = createRequire(join(cwd, 'program.js')).resolve('tallgrass/schema.graphql');
    assert.match(readFileSync(schema, 'utf8'), /type Query/);
  });
  console.log(`Installed from its ${kind}: the server, its pages, the schema and the typed client work.`);
}

async function followGuide(source) {
  const blocks = blocksOf('features.md', source);
  const files = blocks.filter(({ source: path }) => path?.includes('daily-gift'));
  const cwd = newFolder(
    'guide',
    files.map(({ source: path, code }) => [path.replace('examples/daily-gift/', ''), code]),
  );
  const script = blocks.flatMap(({ source: path, code }) => (path ? [] : code)).join('');
  await whileServing(script, { cwd, env }, async (url) => {
    const info = await fetch(`${url}?query={serverInfo{features}}`);
    assert.ok((await info.json()).data.serverInfo.features.includes('dailyGift'));
  });
  console.log('The guide to features leads from an empty folder to a server.');
}

function checkLinks() {
  const dead = deadLinks(unpacked);
  assert.ok(
    dead.length === 0,
    `These links leave the package. Give the path as code, or add it to "files" in package.json:\n${dead.join('\n')}`,
  );
  console.log('Every link in the packed docs leads somewhere.');
}

function tryExample(name, kind, source) {
  const folder = join(scratch, `${name} from ${kind}`);
  cpSync(join(unpacked, 'examples', name), folder, { recursive: true });
  run(folder, 'npm', 'pkg', 'set', `dependencies.tallgrass=${source}`);
  run(folder, 'npm', 'install', '--loglevel=error', '--allow-git=all');
  execFileSync('npm', ['test'], { cwd: folder, stdio: 'inherit', timeout: 300_000 });
  console.log(`The example ${name} passes against the ${kind}.`);
}

try {
  const tarball = run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  run(scratch, 'tar', '-xzf', tarball);
  checkLinks();
  const sources = { tarball: `file:${join(scratch, tarball)}` };
  // This takes the last commit, and builds it from nothing.
  if (process.argv.includes('--git'))
    sources.repository = `git+${pathToFileURL(root)}#${run(root, 'git', 'rev-parse', 'HEAD').trim()}`;
  await followGuide(sources.tarball);
  for (const [kind, source] of Object.entries(sources)) {
    await install(kind, source);
    for (const name of readdirSync(join(root, 'examples'))) tryExample(name, kind, source);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
