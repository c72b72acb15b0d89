import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema } from 'graphql';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../store/support.ts';
import { Api } from '../support/api.ts';
import { runCli, spawnServer } from '../support/process.ts';

const entry = new URL('../../dist/index.js', import.meta.url).href;

function configFile(text, name = 'my config.mjs') {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, text);
  return path;
}

const withPokes = (options) =>
  configFile(`
    import { builtIn, defineFeature, definePart } from '${entry}';
    const pokes = definePart('pokes');
    const poking = defineFeature({
      name: 'poking',
      needs: [builtIn.accounts],
      stores: [pokes],
      schema(builder) {
        builder.command('poke', { decide: (tx) => tx.set(pokes, (tx.part(pokes) ?? 0) + 1) });
        builder.objectField('Player', 'pokes', (t) => t.int({ resolve: (player) => player.part(pokes) }));
      },
    });
    const plugins = [{ onResponse: ({ response }) => response.headers.set('x-poking', 'yes') }];
    export default { features: [poking], plugins, ...${JSON.stringify(options)} };`);

async function serve(config) {
  const server = await spawnServer({}, ['--config', config]);
  onTestFinished(() => server.stop());
  return server;
}

test("serve loads a user's features and plugins, the environment wins, and backup and restore keep their data", async () => {
  const [first, second] = [1, 2].map(() => withPokes({ dataDir: temporaryFolder(), port: 1 }));
  const player = await new Api((await serve(first)).url).newPlayer();
  expect((await player.post('mutation { poke { __typename } }')).headers.get('x-poking')).toBe('yes');

  const file = join(temporaryFolder(), 'world.backup');
  expect(await runCli(['backup', file, '--config', first])).toMatchObject({ code: 0 });
  expect(await runCli(['restore', file, '--config', second])).toMatchObject({ code: 0 });
  expect(await player.via(await serve(second)).get('{ me { pokes } }')).toEqual({ pokes: 1 });
});

test("schema prints the SDL of a user's server, without opening its store", async () => {
  const { code, stdout } = await runCli(['schema', '--config', withPokes({ redisUrl: 'not a URL' })]);
  const { poke, move } = buildSchema(stdout).getMutationType().getFields();
  expect([code, poke.args[0].name, String(poke.type), move]).toEqual([
    0,
    'idempotencyKey',
    'PlayerResult!',
    undefined,
  ]);
});

test.each([
  [undefined, 'does not exist'],
  ['export const features = [];', 'must have an object of options as its default export'],
  ['export default {', 'failed to load: SyntaxError'],
  ['\nnull.oops;', /failed to load: TypeError.*config\.mjs:2\)/],
  ['export default { redisURL: "x" };', 'There is no option `redisURL`'],
  ['export default { port: "x" };', '`port` must be a whole number'],
  ['export default { features: [{ name: "a" }, { name: "a" }] };', 'Two features have one name'],
])('a config of %j stops the server with one line', async (text, message) => {
  const config = text === undefined ? 'absent.mjs' : configFile(text);
  const { code, stderr } = await runCli(['serve', '--config', config], { DATA_DIR: temporaryFolder() });
  expect([code, stderr.trimEnd().split('\n').length]).toEqual([1, 1]);
  expect(stderr).toMatch(message);
});

test.skipIf(process.features.typescript)(
  'where Node cannot load TypeScript, the line says what to do',
  async () => {
    const { stderr } = await runCli(['schema', '--config', configFile('export default {};', 'config.ts')]);
    expect(stderr).toContain('Name its compiled file');
  },
);
