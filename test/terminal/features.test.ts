import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/index.ts';
import { runCli } from '../support/process.ts';
import { onStore, type World } from '../support/world.ts';

/** As a newcomer. Answers are separated by "|". */
function run(world: World, args: string[], answers = '') {
  const env = { XDG_CONFIG_HOME: mkdtempSync(join(world.folder, 'home-')), TALLGRASS_URL: world.url };
  return runCli(args, env, { input: `${answers.replaceAll('|', '\n')}\n`, cwd: world.folder });
}

onStore('embedded', 'the terminal on a habit server', { features: [builtIn.goals] }, (world) => {
  test('the game is a menu of goals and the account', async () => {
    const { code, stdout, stderr } = await run(world, ['play'], 'n|Ada|g|c|e|Swim||25|r|1|b|u|b|q');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toContain('\n[g] goals  [u] account  [q] quit\n');
    expect(stdout).toContain('You earned 25 points');
    expect(stdout).toContain('You are Ada, a guest.');
  });
});

onStore('embedded', 'the terminal with a Pokédex and no map', { features: [builtIn.pokedex] }, (world) => {
  test('species can be looked up, and nothing speaks of grass or balls', async () => {
    const { code, stdout } = await run(world, ['play'], 'n|Ada|p|s|b|d|25|b|b|q');
    expect(code).toBe(0);
    expect(stdout).toContain('\n[s] seen  [d] details  [b] back\n');
    expect(stdout).toContain('#0025 Pikachu');
    expect(stdout).not.toMatch(/tall grass|ball/);
  });
});

onStore('embedded', 'the terminal on a server with no features', { features: [] }, (world) => {
  test.for([
    ['play', 'accounts'],
    ['watch some-battle', 'battles'],
    ['goals export', 'goals'],
    ['goals import goals.txt', 'goals'],
  ])('"%s" names the missing feature, %s, in one line', async ([command, feature]) => {
    writeFileSync(join(world.folder, 'goals.txt'), '0\nEternalGoal:Stretch,Hips,25\n');
    expect(await run(world, command.split(' '))).toEqual({
      code: 1,
      stdout: '',
      stderr: `tallgrass: This command needs the feature "${feature}", which the server at ${world.url} lacks.\n`,
    });
  });
});
