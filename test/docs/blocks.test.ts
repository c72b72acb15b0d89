// Every code block of the manual, in the order of its page, with what runs it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { transformWithOxc } from 'vite';
import { describe, expect, test } from 'vitest';
import { AdminCreateWebhookDocument, ThrowBallDocument } from '../../src/client/index.ts';
import { ADMIN_KEY, operatorOf } from '../features/admin/operator.ts';
import { newPlayer } from '../features/goals/goals-api.ts';
import { startReceiver } from '../features/webhooks/receiver.ts';
import { forThisTest, open } from '../store/support.ts';
import { Api, ok } from '../support/api.ts';
import { spawnServer } from '../support/process.ts';
import { programs } from '../support/programs.ts';
import { startRedis } from '../support/redis.ts';
import { as } from '../support/users-project.ts';
import { onStore } from '../support/world.ts';
import { meet } from '../web/visitors.ts';
import { blocksOf, pages, read, root } from './manual.ts';
import { program, readersFolder, shell } from './runners.ts';

const saveFile = () => blocksOf('docs/goal-files.md')[1].code;

/** The names in a JSON value, without what they hold. */
const shapeOf = (value) =>
  value instanceof Object
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shapeOf(inner)]))
    : typeof value;

const options = {
  env: { ADMIN_KEY },
  rules: { capture: { encounterChance: 1, startingBag: { MASTER: 1 } } },
};

onStore('embedded', 'the code in the manual', options, (world) => {
  const here = (code) => code.replace('http://127.0.0.1:4000', world.url);

  const prints = (text) => async (code) => expect(await program(here(code)).output()).toMatch(text);

  /** For a block that backs up the store in `./data` while it is served, and restores it into `target`. */
  const restoresInto = (target) => async (code) => {
    const folder = readersFolder();
    const served = await forThisTest(spawnServer({ DATA_DIR: join(folder, 'data') }));
    const player = await new Api(served.url).newPlayer({ name: 'Kept' });
    await shell(code, folder, { PASSPHRASE: 'a secret' }).output();
    const restored = await forThisTest(spawnServer({ DATA_DIR: join(folder, target) }));
    expect(await player.via(restored).get('{ me { name } }')).toEqual({ name: 'Kept' });
  };

  const importsFour = async (code) => {
    const player = await newPlayer(world);
    await shell(code, readersFolder({ 'goals.txt': saveFile() }), as(player.api)).output();
    expect((await player.list()).goals.nodes).toHaveLength(4);
  };

  const exportsAsItIs =
    (format, parse = (text) => text) =>
    async (code) => {
      const player = await newPlayer(world);
      expect((await player.import(code)).warnings).toEqual([]);
      expect(parse((await player.api.get(`{ me { exportGoals(format: ${format}) } }`)).exportGoals)).toEqual(
        parse(code),
      );
    };

  // A path stands for a block that another test or check reads from the page and runs. A block under a comment that names its
  // source is left out: it is compared with that file, which the tests run.
  const runners = {
    'README.md': [
      'scripts/check-start.mjs',
      prints('{ x: 7, y: 6 }'),
      async (code) => {
        const feature = await transformWithOxc(
          read('examples/daily-gift/src/daily-gift.ts'),
          'daily-gift.ts',
        );
        const onAnyPort = code.replace(
          'await createServer({',
          'const server = await createServer({ port: 0,',
        );
        const { lines } = program(
          `${onAnyPort} console.log(server.url);`,
          readersFolder({ 'daily-gift.js': feature.code }),
        );
        await expect.poll(() => lines).toHaveLength(1);
        const player = await new Api(lines[0]).newPlayer();
        expect(await player.get('mutation { claimGift { __typename } }')).toEqual({
          __typename: 'PlayerSuccess',
        });
      },
    ],
    'docs/accounts.md': [
      async (code) => expect(await world.api.get(code)).toEqual({ token: expect.any(String) }),
      async (code) =>
        expect((await world.api.get(code)).scopes.map(({ name }) => name)).toEqual(
          expect.arrayContaining(['goals:record', 'duels:play']),
        ),
    ],
    'docs/backup.md': [
      restoresInto('restored'),
      programs.openssl && restoresInto('decrypted'),
      async (code) => {
        const folder = readersFolder({ 'world.backup': gzipSync(code) });
        const output = await shell(
          'tallgrass restore world.backup && tallgrass backup - | gunzip',
          folder,
        ).output();
        expect(output).toContain('"items":[["collection","key","value"]]');
      },
    ],
    'docs/client.md': [
      'test/client/recipes.test.ts',
      async (code) => {
        const folder = readersFolder({
          'codegen.yml': code,
          'src/mine.graphql': 'query Mine { me { today } }',
        });
        await shell(join(root, 'node_modules/.bin/graphql-codegen'), folder).output();
        expect(readFileSync(join(folder, 'src/operations.ts'), 'utf8')).toMatch(
          /type MineQuery = .*today: string.*const MineDocument/s,
        );
      },
      async (code) => {
        const player = await newPlayer(world);
        const ids = {
          PLAYER_ID: player.api.id,
          GOAL_ID: (await player.create('ETERNAL', { points: 15 })).id,
        };
        expect(await program(code, undefined, { ...as(player.api), ...ids }).output()).toContain(
          'PlayerSuccess',
        );
        expect(await player.api.get('{ me { score coins } }')).toEqual({ score: 15, coins: 5 });
      },
    ],
    'docs/dashboards.md': ['test/client/bot.test.ts'],
    'docs/deploying.md': ['scripts/check-package.mjs'],
    'docs/features.md': ['scripts/check-package.mjs', 'scripts/check-package.mjs'],
    'docs/goal-files.md': [
      importsFour,
      exportsAsItIs('TEXT'),
      exportsAsItIs('JSON', JSON.parse),
      importsFour,
    ],
    'docs/goals.md': [
      async (code) => {
        const player = await newPlayer(world);
        const { record } = await player.api.get(code, { goalId: (await player.create('ETERNAL')).id });
        expect(record).toMatchObject({ day: '2025-03-29', points: 10 });
      },
    ],
    'docs/library.md': [prints('A habit server is at http://127.0.0.1:'), prints(/^$/)],
    'docs/operating.md': [
      programs.openssl &&
        (async (code) => {
          const { lines } = shell(code, undefined, { PORT: '0' });
          await expect.poll(() => lines).toHaveLength(1);
          expect((await fetch(new URL('/admin', JSON.parse(lines[0]).play))).status).toBe(200);
        }),
      async (code) => {
        const { id } = await world.newPlayer({ name: 'Ashley' });
        expect((await operatorOf(world).get(code)).players.nodes).toContainEqual({
          id,
          name: 'Ashley',
          username: null,
          isBanned: false,
        });
      },
      async (code) => {
        const { url, requests } = await startReceiver();
        ok(await operatorOf(world).get(AdminCreateWebhookDocument, { url, kinds: ['CAPTURE'] }));
        const player = await world.newPlayer();
        await meet(player);
        ok(await player.get(ThrowBallDocument, { ball: 'MASTER' }));
        await expect
          .poll(() => requests.map(({ body }) => shapeOf(JSON.parse(body))))
          .toEqual([shapeOf(JSON.parse(code))]);
      },
    ],
    'docs/recipes.md': [
      ...Array(3).fill('test/client/recipes.test.ts'),
      'test/server/event-source.test.ts',
      ...Array(6).fill('test/client/recipes.test.ts'),
      ...Array(4).fill('test/client/relay.test.ts'),
    ],
    'docs/settings.md': ['test/docs/docs.test.ts'],
    'docs/storage.md': [
      programs.redis &&
        (async (config) => {
          const store = await open({ REDIS_URL: (await forThisTest(startRedis({ config }))).url });
          expect(await store.warnings()).toEqual([]);
        }),
      'test/store/support.ts',
    ],
    'docs/terminal.md': [
      async (code) => {
        const player = await world.newPlayer();
        await shell(code, undefined, as(player)).output();
        expect((await player.get('{ me { position { x } } }')).position).toEqual({ x: 8 });
      },
    ],
  };

  describe.each(pages)('%s', (page) => {
    const blocks = blocksOf(page);
    const own = blocks.filter(({ source }) => !source);
    const listed = runners[page] ?? [];

    test('has no block that nothing runs', () => {
      expect(own).toHaveLength(listed.length);
      expect(
        listed.filter((runner) => typeof runner === 'string' && !existsSync(join(root, runner))),
      ).toEqual([]);
      for (const { source, code } of blocks) if (source) expect(read(source)).toContain(code);
    });

    for (const [index, run] of listed.entries()) {
      if (typeof run !== 'string')
        test.skipIf(!run)(`runs its block ${index + 1}`, () => run(own[index].code));
    }
  });
});
