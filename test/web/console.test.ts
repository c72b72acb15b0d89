import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { LeaderboardDocument } from '../../src/client/index.ts';
import { newMember } from '../features/accounts/members.ts';
import { ADMIN_KEY } from '../features/admin/operator.ts';
import { earn } from '../features/rankings/players.ts';
import { startReceiver } from '../features/webhooks/receiver.ts';
import { faultsOn } from './faults.ts';
import { inBrowser, press, shows } from './visitors.ts';

const HTML = '<img src=x onerror=alert(1)>';

async function unlock(page: Page, key = ADMIN_KEY) {
  await page.getByLabel('Admin key').fill(key);
  await press(page, 'Unlock');
  return page;
}

async function choose(page: Page, name, deed) {
  await page.getByLabel('Find a player').fill(name);
  await shows(page, /\b1 player\b/);
  await page.getByRole('button', { name: new RegExp(`^Manage .?${name}`) }).click();
  await page.getByLabel('What to do').selectOption(deed);
}

async function act(page: Page, name, deed, fields = {}) {
  await choose(page, name, deed);
  for (const [label, text] of Object.entries<string>(fields))
    await page.getByLabel(label, { exact: true }).fill(text);
  await press(page, deed);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

const open = (page: Page, section) => page.getByRole('radio', { name: section }).check();

inBrowser('the console', { env: { ADMIN_KEY } }, (world, visit) => {
  test('opens with the right key only, and stores it nowhere', async () => {
    const page = await unlock(await visit('/admin'), 'not the key, é');
    await shows(page, 'That is not this server’s key.');
    await unlock(page, `${ADMIN_KEY}x`);
    await shows(page, 'That is not this server’s key.');
    await unlock(page, ` ${ADMIN_KEY} `);
    await shows(page, 'Nobody has come yet');
    expect(
      await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href])),
    ).not.toContain(ADMIN_KEY);
    await press(page, 'Lock');
    await shows(page, 'Admin key');
  });

  test('deals with a cheat, who sees the ban and its end at once, and keeps a log', async () => {
    const cheat = await world.newPlayer({ name: `Cheat ${HTML}` });
    await world.newPlayer({ name: 'Bystander' });
    await earn(cheat, 1_000_000);
    const [page, theirs] = [await unlock(await visit('/admin')), await visit('/#/goals', { as: cheat })];
    await shows(page, `Cheat ${HTML}`);
    await shows(theirs, 'Chore');

    await act(page, 'Cheat', 'Rename', { Name: 'Sam', Reason: HTML });
    await act(page, 'Sam', 'Ban');
    await shows(page, 'Banned');
    await shows(theirs, 'This player is banned');
    await act(page, 'Sam', 'Unban');
    await shows(theirs, 'Chore');
    await act(page, 'Sam', 'Grant coins', { Amount: '-999999' });
    await shows(page, '1 coin · 1,000,000 points');
    await choose(page, 'Sam', 'Clear a standing');
    await page.getByLabel('Board').selectOption('POINTS_EARNED');
    await press(page, 'Clear a standing');
    await expect
      .poll(async () => (await world.api.get(LeaderboardDocument, { metric: 'POINTS_EARNED' })).rows)
      .toEqual([]);
    await act(page, 'Sam', 'Delete');
    await shows(page, 'Nobody goes by that');

    await open(page, 'Audit log');
    await shows(
      page,
      /Delete player.*Clear standing.*Grant coins.*-999999.*Unban player.*Ban player.*Rename player/s,
    );
    await shows(page, HTML);
    expect(await page.locator('main img').count()).toBe(0);
  });

  test('locks itself when the server stops taking its key', async () => {
    const page = await unlock(await visit('/admin'));
    await page.getByLabel('Find a player').waitFor();
    await page.route('/graphql', (route) =>
      route.continue({
        headers: { ...route.request().headers(), authorization: 'Bearer the-key-before-a-change' },
      }),
    );
    await page.getByLabel('Find a player').fill('a');
    await shows(page, 'The server no longer takes the key');
  });

  test("leaves a banned player's browser of use to the next person", async () => {
    const player = await world.newPlayer({ name: 'Rude' });
    const theirs = await visit('/', { as: player });
    await act(await unlock(await visit('/admin')), 'Rude', 'Ban');
    await press(theirs, 'Use another player');
    await press(theirs, 'Leave it');
    await shows(theirs, 'Play as a guest');
  });

  test('issues a code with which a player gets back in', async () => {
    const { credentials } = await newMember(world, 'Forgetful');
    const page = await unlock(await visit('/admin'));
    await choose(page, 'Forgetful', 'Issue a recovery code');
    await press(page, 'Issue a recovery code');
    const code = await page.getByLabel('Recovery code', { exact: true }).inputValue();

    const theirs = await visit('/#/account');
    await open(theirs, 'I have an account');
    await press(theirs, 'Use a recovery code');
    const dialog = theirs.getByRole('dialog');
    await dialog.getByLabel('Username').fill(credentials.username);
    await dialog.getByLabel('Recovery code').fill(code.toLowerCase());
    await dialog.getByLabel('New password').fill('remembered this time');
    await press(theirs, 'Set the password');
    await shows(theirs, `Sign in as ${credentials.username}`);
    await shows(theirs, 'The operator issued a recovery code for you on');

    await press(theirs, 'Make a recovery code');
    await theirs.getByLabel('Your password').fill('remembered this time');
    await press(theirs, 'Make the code');
    expect(await theirs.getByLabel('Recovery code', { exact: true }).inputValue()).toMatch(/^\w{4}-/);
    await press(theirs, 'Close');
    await press(theirs, 'New script token');
    await theirs.getByLabel('What is it for?').fill('Watch');
    await theirs.getByLabel('goals:record').check();
    expect(await faultsOn(theirs)).toEqual([]);
    await press(theirs, 'Make the token');
    await shows(theirs, /Watch\s+goals:record/);
  });

  test.for([
    { colorScheme: 'light', width: 1280 },
    { colorScheme: 'dark', width: 360 },
  ] as const)(
    'shows a dead receiver, and passes axe and fits in $colorScheme at $width px',
    async ({ colorScheme, width }) => {
      const [receiver, player] = [
        await startReceiver(() => 500),
        await world.newPlayer({ name: 'W'.repeat(64) }),
      ];
      const page = await visit('/admin', { colorScheme, viewport: { width, height: 800 } });
      const faults: string[] = [];
      const look = async (text) => {
        await shows(page, text);
        faults.push(...(await faultsOn(page)));
      };
      await look('Admin key');
      await unlock(page);
      await look(player.id);
      await page
        .getByRole('button', { name: /^Manage/ })
        .first()
        .click();
      await look('What to do');
      await press(page, 'Close');
      await open(page, 'Webhooks');
      await press(page, 'New webhook');
      await page.getByLabel('URL').fill(receiver.url);
      await press(page, 'Add the webhook');
      await look('Choose at least one kind of event.');
      await page.getByLabel('Goal completed').check();
      await press(page, 'Add the webhook');
      expect(await page.getByLabel('Signing secret', { exact: true }).inputValue()).toMatch(/^whsec_/);
      await press(page, 'Close');
      await earn(player, 1);
      await look(/Failing.*1 waiting.*The receiver answered 500/s);
      await press(page, `Delete ${receiver.url}`);
      await press(page, 'Delete the webhook');
      await shows(page, 'No webhooks');
      await open(page, 'Audit log');
      await look('Create webhook');
      expect(faults).toEqual([]);
    },
  );
});
