import { expect, test } from 'vitest';
import {
  CreateGoalDocument,
  ImportGoalsDocument,
  RecordEventDocument,
  ThrowBallDocument,
} from '../../src/client/index.ts';
import { ok } from '../support/api.ts';
import { faultsOn } from './faults.ts';
import { ALWAYS_MEET, inBrowser, meet, press, recruit, shows } from './visitors.ts';

const SAVE_FILE =
  '40\nEternalGoal:Stretch,Hips,25\nChecklistGoal:Swim,Pool,25,100,4,1\nSimpleGoal:Gate,Hinge,9,True\n?';
// As long as a name may be, with nowhere to break it.
const LONG_NAME = 'W'.repeat(64);

inBrowser('accessibility', { rules: { ...ALWAYS_MEET, duels: { turnSeconds: 300 } } }, (world, visit) => {
  test.for([
    { colorScheme: 'light', width: 1280 },
    { colorScheme: 'dark', width: 360 },
  ] as const)(
    'every screen passes axe and fits, in $colorScheme at $width px',
    { timeout: 180_000 },
    async ({ colorScheme, width }) => {
      const player = await world.newPlayer({ name: LONG_NAME });
      const wildId = await meet(player);
      ok(await player.get(ThrowBallDocument, { ball: 'MASTER' }));
      ok(await player.get(ImportGoalsDocument, { text: SAVE_FILE }));
      const fortune = { kind: 'SIMPLE', name: 'Strike gold', points: 1_000_000 } as const;
      const { goal } = ok(await player.get(CreateGoalDocument, { input: fortune }));
      ok(await player.get(RecordEventDocument, { goalId: goal.id }));
      await recruit(player, LONG_NAME, 'MAGE');

      const page = await visit('/', { colorScheme, viewport: { width, height: 800 } });
      const faults: string[] = [];
      async function check(text: string) {
        await shows(page, text);
        faults.push(...(await faultsOn(page)).map((fault) => `At "${text}": ${fault}`));
      }
      async function checkAt(path, text) {
        await page.goto(path);
        await check(text);
      }
      async function checkAfter(button, text) {
        await press(page, button);
        await check(text);
        await page.keyboard.press('Escape');
      }

      await check('Play as a guest');
      await page.evaluate((token) => localStorage.setItem('tallgrass.token', String(token)), player.token);
      await page.reload();
      await check('In the tall grass');
      await checkAfter('Shop', 'Always catches');
      await checkAfter(/^Training of/, 'Give a candy');
      await checkAfter('Walk right', 'appears!');
      await checkAfter('Leave', 'You left it in peace');
      await checkAt(`/#/battle/${wildId}`, 'meets a wild');
      await checkAt('/#/pokedex', 'species seen');
      await checkAt('/#/pokedex/caught', 'in your party');
      await checkAfter(/#\d{3}/, 'Success rate');
      await checkAt('/#/pokedex/search', '1,025 species');
      await page.goto('/#/goals');
      await checkAfter('Tick Swim', '2/4');
      await checkAfter('Skip Stretch today', 'Skipped');
      await checkAt('/#/goals/all', 'Your goals');
      await press(page, 'New goal');
      for (const name of ['Eternal', 'On set days']) await page.getByRole('radio', { name }).check();
      await check('Set this goal');
      await page.keyboard.press('Escape');
      await checkAfter('History of Swim', 'Longest streak');
      await checkAfter('Export', 'Download');
      await press(page, 'Import');
      const file = { name: 'goals.txt', mimeType: 'text/plain', buffer: Buffer.from(SAVE_FILE) };
      await page.getByLabel('File', { exact: true }).setInputFiles(file);
      await check('Line 5');
      await checkAt('/#/characters', 'Training log');
      await checkAfter('New character', 'Hard to hurt');
      await page.goto('/#/duels');
      await checkAfter('Open a duel', 'Waiting for an opponent');
      await checkAt('/#/duels', 'Open seat');
      await checkAfter('Fight the bot', 'Your turn');
      await checkAt('/#/account', 'This browser');
      await checkAfter('Sign out', 'Lose this player?');
      await checkAt('/dashboard', 'The bot');
      expect(faults).toEqual([]);
    },
  );
});
