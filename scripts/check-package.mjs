// Installs the package into empty folders, from its tarball and from a git URL, and uses it as a user would.
// Its docs must link only to what it holds. Its examples are installed against it, type-checked and tested.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { deadLinks } from './dead-links.mjs';
import { whileServing } from './serving.mjs';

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

async function use(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  run(folder, 'npm', 'install', '--loglevel=error', '--allow-git=all', source);
  process.stdout.write(
    run(
      folder,
      process.execPath,
      join(root, 'node_modules/typescript/bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'program.ts',
    ),
  );

  const env = { PATH: process.env.PATH };
  await whileServing(
    join(folder, 'node_modules/.bin/tallgrass'),
    ['serve'],
    { cwd: folder, env },
    async (playground) => {
      const { play } = await import(pathToFileURL(join(folder, 'program.js')).href);
      assert.equal(await play(playground), 'Packed');
      assert.match(
        run(
          folder,
          process.execPath,
          '-p',
          "fs.readFileSync(require.resolve('tallgrass/schema.graphql'), 'utf8').slice(0, 9999)",
        ),
        /type /,
      );
      console.log(`Installed from ${name}: the server, its pages, the schema and the typed client work.`);
    },
  );
}

function checkLinks() {
  const dead = deadLinks(unpacked);
  assert.ok(
    dead.length === 0,
    `These links leave the package. Give the path as code, or add it to "files" in package.json:\n${dead.join('\n')}`,
  );
  console.log('Every link in the packed docs leads somewhere.');
}

function tryExample(name, source) {
  const folder = join(scratch, name);
  cpSync(join(unpacked, 'examples', name), folder, { recursive: true });
  run(folder, 'npm', 'pkg', 'set', `dependencies.tallgrass=file:${source}`);
  run(folder, 'npm', 'install', '--loglevel=error');
  execFileSync('npm', ['test'], { cwd: folder, stdio: 'inherit', timeout: 300_000 });
  console.log(`The example ${name} passes against the tarball.`);
}

try {
  const tarball = run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  run(scratch, 'tar', '-xzf', tarball);
  checkLinks();
  await use('tarball', join(scratch, tarball));
  for (const name of readdirSync(join(root, 'examples'))) tryExample(name, join(scratch, tarball));
  // This takes the last commit, and builds it from nothing.
  if (process.argv.includes('--git'))
    await use('git', `git+${pathToFileURL(root)}#${run(root, 'git', 'rev-parse', 'HEAD').trim()}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
