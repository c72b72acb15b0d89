import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readGoalFile, writeGoalFile } from '../../src/cli/goals-file.ts';
import { habiticaUser, LOOP, zipOf } from '../client/habit-samples.ts';
import { bin, runCli } from '../support/process.ts';
import { onStore } from '../support/world.ts';

const folder = mkdtempSync(join(tmpdir(), 'tallgrass-goals-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

let files = 0;
function fileOf(contents) {
  const path = join(folder, `${++files}.txt`);
  writeFileSync(path, contents);
  return path;
}

const goals = (args, env = {}) => runCli(['goals', ...args], { XDG_CONFIG_HOME: folder, ...env });

describe('a goal file is decoded', () => {
  const text = '5\r\nEternal|Poupar 5 €|“Devagar”, à noite|1';
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', utf16(`\uFEFF${text}`)],
    ['UTF-16 without a mark', utf16(text)],
    ['big-endian UTF-16', utf16(`\uFEFF${text}`).swap16()],
    ['big-endian UTF-16 without a mark', utf16(text).swap16()],
    ['Windows-1252', Buffer.from('5\r\nEternal|Poupar 5 \x80|\x93Devagar\x94, \xe0 noite|1', 'latin1')],
  ])('from %s', async (_, bytes) => {
    expect(await readGoalFile(fileOf(bytes))).toEqual({ text, warnings: [] });
  });

  test('unless it is missing, a folder or far too large', async () => {
    await expect(readGoalFile(join(folder, 'none'))).rejects.toThrow('no such file');
    await expect(readGoalFile(folder)).rejects.toThrow('it is a folder');
    await expect(readGoalFile(fileOf(Buffer.alloc(2 ** 25 + 3)))).rejects.toThrow('16 MB');
  });
});

test('saving replaces the file behind a link, and keeps it private', async () => {
  const [file, link] = [fileOf('old'), join(folder, 'link')];
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  await writeGoalFile(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
  await expect(writeGoalFile(join(folder, 'none', 'file'), 'new')).rejects.toThrow('no such file or folder');
});

describe('goals import --dry-run, with no server', () => {
  const file = fileOf(
    '80\nSimple|Paint\u001b[2J\u009b|Fence|30|True\nChecklist|Row|Hard|2|3|1|10\nHabit|Snack|Late|5',
  );

  test('lists the goals and the warnings, and passes on no control character', async () => {
    expect(
      await goals(['import', file, '--dry-run', '--checklist-order', 'done,target,bonus,points']),
    ).toEqual({
      code: 0,
      stderr: '',
      stdout: `[X] Paint\uFFFD[2J\uFFFD (Fence): simple, 30 points
[ ] Row (Hard) -- Completed 2/3: checklist, 10 points, bonus 1
Warning, line 4: Not imported. "Habit" is not a simple, eternal or checklist goal.
The file holds 2 goals and a score of 80. Nothing was changed.
`,
    });
  });

  test('prints the exact text as JSON, escaped', async () => {
    const { stdout } = await goals(['import', file, '--dry-run', '--json']);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(JSON.parse(stdout)).toMatchObject({
      fileScore: 80,
      goals: [
        { kind: 'SIMPLE', name: 'Paint\u001b[2J\u009b', isComplete: true, target: null },
        { kind: 'CHECKLIST' },
      ],
    });
  });

  test('gives one line for a file that is not goals', async () => {
    expect(await goals(['import', fileOf('Dear diary'), '--dry-run'])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^tallgrass: No goal could be read\. Line 1: .*\n$/),
    });
  });
});

onStore('embedded', 'goals import and export', {}, (world) => {
  const signedIn = async () => ({
    TALLGRASS_URL: world.url,
    TALLGRASS_TOKEN: (await world.newPlayer()).token,
  });

  test('add a file, save the goals, and load them as a saved game', async () => {
    const env = await signedIn();
    const file = fileOf('40\nEternal;Rezar;À noite;5');
    await goals(['import', file], env);
    expect((await goals(['import', file], env)).stdout).toContain(
      'Imported 1 goal and a score of 40. Your score is now 80.',
    );

    const output = join(folder, 'saved.json');
    await goals(['export', '--format', 'json', '--output', output], env);
    expect(JSON.parse(readFileSync(output, 'utf8')).goals).toHaveLength(2);
    expect(
      JSON.parse((await goals(['import', output, '--replace', '--json'], env)).stdout).player.score,
    ).toBe(80);
    expect((await goals(['export'], env)).stdout).toBe(`80\n${'EternalGoal:Rezar,À noite,5\n'.repeat(2)}`);
  });

  test('a dry run with a token names the goals that the player has, and changes nothing', async () => {
    const env = await signedIn();
    const file = fileOf('40\nEternal;Rezar;À noite;5');
    await goals(['import', file], env);
    expect((await goals(['import', file, '--dry-run'], env)).stdout).toMatch(
      /\nWarning: You already have 1 of this file's goals: "Rezar"\..*\n.*Nothing was changed\.\n$/,
    );
    expect((await goals(['export'], env)).stdout).toBe('40\nEternalGoal:Rezar,À noite,5\n');

    expect(await goals(['import', file, '--dry-run', '--token', 'stale'], env)).toEqual({
      code: 0,
      stdout: expect.stringContaining('The file holds 1 goal'),
      stderr: expect.stringMatching(
        /^The file was not compared with your goals\. .*does not accept the token/,
      ),
    });
  });

  test('a dry run asks the server with a remembered token too', async () => {
    const env = await signedIn();
    const file = fileOf('40\nEternal;Rezar;À noite;5');
    await goals(['import', file], env);
    const home = mkdtempSync(join(folder, 'home-'));
    mkdirSync(join(home, 'tallgrass/tokens'), { recursive: true });
    writeFileSync(join(home, 'tallgrass/tokens', encodeURIComponent(world.url)), env.TALLGRASS_TOKEN);
    const { stdout } = await goals(['import', file, '--dry-run'], {
      TALLGRASS_URL: world.url,
      XDG_CONFIG_HOME: home,
    });
    expect(stdout).toContain('You already have 1');
  });

  test('take - for standard input and output', async () => {
    const [env, input] = [await signedIn(), '40\nEternalGoal:Rezar,À noite,5\n'];
    await runCli(['goals', 'import', '-'], env, { input, cwd: folder });
    expect((await runCli(['goals', 'export', '-o', '-'], env, { cwd: folder })).stdout).toBe(input);
  });

  test.for([
    [['--output', 'all.JSON'], /^\{/],
    [['--output', 'all.csv'], /^\ufeffday,/],
    [['--output', 'all.sav'], /^0\n/],
    [['--output', 'all.json', '--format', 'text'], /^0\n/],
  ] as const)('take the format from the name of the file, unless it is given: $0', async ([args, start]) => {
    await runCli(['goals', 'export', ...args], await signedIn(), { cwd: folder });
    expect(readFileSync(join(folder, args[1]), 'utf8')).toMatch(start);
  });

  test('end quietly when their reader has had enough, as `head` does', async () => {
    const child = spawn(process.execPath, [bin, 'goals', 'export'], { env: await signedIn() });
    child.stdout.destroy();
    const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect([code, stderr.join('')]).toEqual([0, '']);
  });

  test('say in one line what the server refused', async () => {
    const { code, stderr } = await goals(
      ['import', fileOf('Eternal:Walk,,1\n'.repeat(1001))],
      await signedIn(),
    );
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^tallgrass: .*1,000 goals.*\n$/)]);
  });
});

onStore('embedded', 'tallgrass goals import, from other trackers', {}, (world) => {
  test("previews Loop's zip with no server, and imports Habitica's user data without its secrets", async () => {
    const preview = await goals(['import', fileOf(zipOf(LOOP)), '--dry-run']);
    expect(preview.stdout).toMatch(
      /Run, slowly.*; Twice a week; 2 records; 1 skip\n.*archived\n.*Warning: "Dust": Its frequency.*4 goals/s,
    );

    const player = await world.newPlayer();
    const { code, stdout } = await goals(['import', fileOf(habiticaUser())], {
      TALLGRASS_URL: world.url,
      TALLGRASS_TOKEN: player.token,
    });
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/Rewards are left out.*Imported 5 goals and a score of 67/s),
    ]);
    expect(stdout + (await player.get('{ me { exportGoals(format: JSON) } }')).exportGoals).not.toMatch(
      /nobody@|5ec2e7ed/,
    );
  });

  test('says in one line why a file cannot be read', async () => {
    expect(await goals(['import', fileOf(habiticaUser().slice(0, 400)), '--dry-run'])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /^tallgrass: This file is from Habitica, but is cut short or damaged\.[^\n]*\n$/,
      ),
    });
  });
});
