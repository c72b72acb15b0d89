import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CreateGoalDocument, RegisterDocument } from '../../src/client/index.ts';
import { freePort } from '../support/ports.ts';
import { runCli } from '../support/process.ts';
import { onStore } from '../support/world.ts';

const capture = {
  map: ['Cw#'],
  encounterChance: 1,
  species: { min: 25, max: 25 },
  levels: { min: 5, max: 5 },
};

onStore(
  'embedded',
  'tallgrass play, from a pipe',
  { rules: { capture }, env: { RATE_LIMIT: 'on' } },
  (world) => {
    /** A user with a home of their own. Answers are separated by "|". */
    function user() {
      const home = mkdtempSync(join(world.folder, 'home-'));
      const play = (answers, env = {}) =>
        runCli(
          ['play'],
          { XDG_CONFIG_HOME: home, TALLGRASS_URL: world.url, ...env },
          { input: `${answers.replaceAll('|', '\n')}\n`, cwd: home },
        );
      const folder = join(home, 'tallgrass', 'tokens');
      return { home, play, tokenFile: () => join(folder, readdirSync(folder)[0]) };
    }

    test('a newcomer leaves one battle, wins the next, and finds both in the Pokédex', async () => {
      const { code, stdout } = await user().play(
        'n|Ash|up|right|l|a|d|master|p|s|b|c|b|d|pikachoo|d|25|b|b|q',
      );
      expect(code).toBe(0);
      for (const text of [
        ' @ w #',
        ' C @ #',
        'Wild Pikachu, level 5',
        'throw POKE (3 left, 43%)',
        'met 2, caught 1',
        'level 5, MASTER ball',
        'Did you mean Pikachu',
        'success rate 50%',
      ]) {
        expect(stdout).toContain(text);
      }
      expect(stdout).not.toContain('\x1b');
    });

    test('a ball keeps its number when another kind runs out', async () => {
      const { play } = user();
      const { stdout } = await play('n|Ash|d|great|l|a|d');
      expect(stdout.slice(stdout.lastIndexOf('Wild Pikachu'))).toMatch(
        /\[1\] throw POKE.*\[3\] throw ULTRA.*\[4\] throw MASTER/s,
      );
    });

    test('the token is remembered in a file that only its user can read', async () => {
      const { play, tokenFile } = user();
      await play('n|Misty|q');
      expect(statSync(tokenFile()).mode & 0o777).toBe(0o600);
      expect((await play('q')).stdout).toContain('Welcome back, Misty.');
    });

    test('goals are created, recorded, saved, and loaded by another player', async () => {
      const first = user();
      const { stdout } = await first.play(
        'n|Ash|g|c|c|Swim|Laps|many|10|2|50|r|1|r|1|r|1|r|7|s||s|goals.csv|b|m|1|b|q',
      );
      for (const text of [
        'Type a whole number',
        'You earned 60 points, with a bonus of 50.',
        'There is no goal 7.',
        'Score 70',
        'Shop: you have 70 coins',
      ]) {
        expect(stdout).toContain(text);
      }

      expect(readFileSync(join(first.home, 'goals.csv'), 'utf8')).toMatch(/^\uFEFFday,occurredAt,goal/);

      const loaded = await user().play(`n|Brock|g|o|missing.txt|o|${join(first.home, 'goals.txt')}|r|l`);
      expect(loaded.code).toBe(0);
      for (const text of ['Cannot read missing.txt', 'Score 70', '1. [X] Swim (Laps) -- Completed 2/2']) {
        expect(loaded.stdout).toContain(text);
      }
    });

    test('a habit is scheduled, ticked today and yesterday, skipped, archived and brought back', async () => {
      const { play } = user();
      const made = await play(
        'n|Ash|g|c|e|Swim||10|h|c|1|w|mon t|c|1|t|3|d|4|p|1||s|1|2026-02-30|b|t|1|1||b|q',
      );
      for (const text of [
        '"t" is not one day of the week.',
        'Your day begins at 4:00.',
        'Write a day as',
        'Today: 1 of 1 done',
        '1. [X] Swim; 3 times a week',
        'Swim is done already.',
        'Score 20',
      ])
        expect(made.stdout).toContain(text);
      const undone = await play('g|h|p|1||y|b');
      expect(undone.stdout).toMatch(/Week from +Mon.*\[X\].*Take that back\?.*Undone.*Score 10/s);
      const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
      const { stdout } = await play(`g|h|s|1|${day}|s|1|${day}|a|1|b|l|b|h|u|1`);
      expect(stdout).toMatch(/is skipped on.*no longer skipped.*is archived.*no goals yet.*Swim is back/s);
    });

    test('saving asks before it overwrites a file', async () => {
      const { home, play } = user();
      writeFileSync(join(home, 'goals.txt'), 'precious');
      expect((await play('n|Ash|g|s||n')).stdout).toContain('goals.txt exists. Overwrite it?');
      expect(readFileSync(join(home, 'goals.txt'), 'utf8')).toBe('precious');
    });

    test('a guest registers, and signs in elsewhere after a wrong password', async () => {
      await user().play('n|Erika|u|r|erika|grass is green|grass is green|b|q');
      const { play } = user();
      const { stdout } = await play('s|erika|not the password|s|erika|grass is green|u');
      expect(stdout).toContain('You are Erika, signed in as erika.');
      expect(stdout).not.toContain('grass is green');
      expect((await play('q')).stdout).toContain('Welcome back, Erika.');
    });

    test('a guest is warned before signing in as someone else, and --token displaces nobody', async () => {
      const other = await world.newPlayer({ name: 'Other' });
      await other.get(RegisterDocument, { username: 'other', password: 'grass is green' });
      const { play } = user();
      expect((await play('n|Ash|u|s|n')).stdout).toContain('There is no way back to the guest Ash.');
      await play('u|s|other|grass is green', { TALLGRASS_TOKEN: other.token });
      const refused = await play('n|Usurper', { TALLGRASS_TOKEN: 'wrong' });
      expect(refused).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('does not accept the token'),
      });
      expect((await play('q')).stdout).toContain('Welcome back, Ash.');
    });

    test('a list longer than a page of the API is shown whole', async () => {
      const player = await world.newPlayer();
      for (let i = 1; i <= 201; i++) {
        await player.get(CreateGoalDocument, { input: { kind: 'SIMPLE', name: `Goal ${i}`, points: 1 } });
      }
      expect((await user().play('g|l', { TALLGRASS_TOKEN: player.token })).stdout).toContain(
        '201. [ ] Goal 201',
      );
    });

    test('with no server it says so in one line', async () => {
      const url = `http://127.0.0.1:${await freePort()}`;
      expect(await user().play('', { TALLGRASS_URL: url })).toEqual({
        code: 1,
        stdout: '',
        stderr: `tallgrass: No server answers at ${url}. Start one with "tallgrass serve", or name another with --url.\n`,
      });
    });
  },
);

onStore(
  'embedded',
  'tallgrass play, past the rate limit',
  { env: { RATE_LIMIT: 'on', LIMIT_REQUESTS_PER_PLAYER: '6' } },
  (world) => {
    test('it waits for the whole window, and plays on', async () => {
      const env = { TALLGRASS_URL: world.url, TALLGRASS_TOKEN: (await world.newPlayer()).token };
      const { code, stdout } = await runCli(['play'], env, { input: 'left\nleft\nleft\n' });
      expect([code, stdout]).toEqual([0, expect.stringContaining('Tallgrass (3, 6)')]);
    });
  },
);
