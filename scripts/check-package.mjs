// Installs the package into empty folders, from its tarball and from a git URL, and uses it as a user would.
// The examples are installed against it, type-checked and tested.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'tallgrass-package-'));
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

  const env = { PATH: process.env.PATH, PORT: '0' };
  const server = spawn(join(folder, 'node_modules/.bin/tallgrass'), ['serve'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(createInterface({ input: server.stdout }), 'line', {
      signal: AbortSignal.timeout(60_000),
    });
    const { play: home, playground, dashboard } = JSON.parse(line);
    for (const page of [home, dashboard, playground]) {
      const html = await (await fetch(page, { headers: { accept: 'text/html' } })).text();
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(html) ?? assert.fail(`${page} has no script.`);
      assert.match((await fetch(new URL(script, page))).headers.get('content-type'), /javascript/);
    }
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
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

function tryExample(name, source) {
  const folder = join(scratch, name);
  const isSource = (path) => !/\/(node_modules|dist|data|package-lock\.json)$/.test(path);
  cpSync(join(root, 'examples', name), folder, { recursive: true, filter: isSource });
  run(folder, 'npm', 'pkg', 'set', `dependencies.tallgrass=file:${source}`);
  run(folder, 'npm', 'install', '--loglevel=error');
  execFileSync('npm', ['test'], { cwd: folder, stdio: 'inherit', timeout: 300_000 });
  console.log(`The example ${name} passes against the tarball.`);
}

try {
  const tarball = run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  await use('tarball', join(scratch, tarball));
  for (const name of readdirSync(join(root, 'examples'))) tryExample(name, join(scratch, tarball));
  // This takes the last commit, and builds it from nothing.
  if (process.argv.includes('--git'))
    await use('git', `git+${pathToFileURL(root)}#${run(root, 'git', 'rev-parse', 'HEAD').trim()}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
