import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { MoveDocument, TrainerDocument } from '../../src/client/index.ts';
import { fight, running } from '../features/duels/duelists.ts';
import { Api } from '../support/api.ts';
import { programs } from '../support/programs.ts';
import { onStore } from '../support/world.ts';
import { behindProxy } from './support.ts';

function codeUnder(heading) {
  const section = readFileSync('docs/recipes.md', 'utf8').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return [...section.matchAll(/```\w+\n(.*?)```/gs)].map((match) => match[1]);
}

// Under node_modules, where the recipes' imports resolve.
mkdirSync('node_modules/.cache', { recursive: true });
const folder = mkdtempSync('node_modules/.cache/recipes-');
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function start(command, args, { url, token = '' }, env = {}, cwd = folder) {
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, TALLGRASS_URL: url, TALLGRASS_TOKEN: token, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill());
  const lines: string[] = [];
  createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
  return { lines, ended: once(child, 'close').then(([code]) => ({ code, lines })) };
}

const shell = (code, player) => start('sh', ['-c', `exec ${code}`], player);
const node = (code, player, env?) =>
  start(process.execPath, ['--input-type=module', '-e', code], player, env);

onStore('embedded', 'the recipes', { env: { RATE_LIMIT: 'on' } }, (world) => {
  test.skipIf(!programs.curl)('curl makes a player, repeats a move safely and follows events', async () => {
    const [create, move, follow] = codeUnder('curl');
    const { token } = JSON.parse((await shell(create, world).ended).lines[0]).data.createPlayer;
    const player = new Api(world.url, token);
    const { x, y } = (await player.get(TrainerDocument)).position;

    for (let i = 0; i < 2; i++) {
      expect(JSON.parse((await shell(move, player).ended).lines[0]).data.move.position).toEqual({
        x,
        y: y - 1,
      });
    }
    const { lines } = shell(follow, player);
    await expect.poll(() => lines.join('\n')).toContain('data: {"data":{"playerEvents":{"sequence":1,');
  });

  test('graphql-ws resumes after a cut, with no event lost or repeated', async () => {
    const player = await world.newPlayer();
    const proxy = await behindProxy(world);
    await player.get(MoveDocument, { direction: 'UP' });
    const { lines } = node(codeUnder('graphql-ws')[0], { url: proxy.url, token: player.token });
    await expect.poll(() => lines.length).toBe(1);

    proxy.refuse();
    await player.get(MoveDocument, { direction: 'LEFT' });
    proxy.restore();
    await expect.poll(() => lines.map((line) => line.split(' ')[0])).toEqual(['1', '2']);
  });

  test("the typed client's example runs as it is printed, and lets the process end", async () => {
    const code = readFileSync('docs/client.md', 'utf8').match(/```ts\n(.*?)```/s)[1];
    const program = code.replace('http://127.0.0.1:4000', world.url);
    const { ended } = start(process.execPath, ['--input-type=module', '-e', program], world, {}, '.');
    expect(await ended).toEqual({ code: 0, lines: ['{ x: 7, y: 6 }', expect.any(String)] });
  });

  test('urql queries, mutates and subscribes', async () => {
    const { ended } = node(codeUnder('urql')[0], await world.newPlayer());
    expect(await ended).toEqual({ code: 0, lines: ['You are Misty, in UTC.'] });
  });

  const [apollo, rename, replay] = codeUnder('Apollo Client');
  writeFileSync(join(folder, 'apollo.mjs'), apollo);

  test("a mutation updates Apollo's cache", async () => {
    expect(await node(rename, await world.newPlayer()).ended).toEqual({ code: 0, lines: ['Brock'] });
  });

  test("Apollo's cache keeps the present while a duel is replayed, and then follows it", async () => {
    const { duel, players, first } = await running(world);
    const midway = await fight(players, duel, 3);
    const { lines, ended } = node(replay, first, { DUEL_ID: duel.id });
    await expect.poll(() => lines.length).toBe(3);
    await fight(players, midway);

    const health = (ofFirst, ofSecond) => (first === players[0] ? [ofFirst, ofSecond] : [ofSecond, ofFirst]);
    expect(await ended).toEqual({
      code: 0,
      lines: [
        'turn 1: then 80,80, now 50,50',
        `turn 2: then ${health(80, 50)}, now 50,50`,
        'turn 3: then 50,50, now 50,50',
        `turn 4: then ${health(50, 20)}, now ${health(50, 20)}`,
        'turn 5: then 20,20, now 20,20',
        `turn 6: then ${health(20, 0)}, now ${health(20, 0)}`,
      ],
    });
  });
});
