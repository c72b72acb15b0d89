import { expect, test } from 'vitest';
import { AccountDocument, MeDocument, RegisterDocument } from '../../src/client/index.ts';
import { Api, ok } from '../support/api.ts';
import { inBrowser, newTab, press, shows } from './visitors.ts';

inBrowser('accounts', {}, (world, visit) => {
  test('a guest registers, signs in elsewhere, and revokes that session', async () => {
    const home = await visit('/#/account', { as: await world.newPlayer({ name: 'Juniper' }) });
    await home.getByLabel('Username').fill('juniper');
    await home.getByLabel('Password', { exact: true }).and(home.locator('input')).fill('correct horse');
    await press(home, 'Register');
    await shows(home, 'Sign in as juniper');

    const away = await visit('/#/account');
    await away.getByRole('radio', { name: 'I have an account' }).check();
    await away.getByLabel('Username').fill('juniper');
    await away.getByLabel('Password').fill('wrong horse');
    await press(away, 'Sign in');
    await away.getByRole('alert').waitFor();
    await away.getByLabel('Password').fill('correct horse');
    await press(away, 'Sign in');
    await shows(away, 'Juniper');

    await press(away, 'Revoke Another device');
    await shows(home, 'Your session has ended.');
  });

  test('a new password can be revealed, and is hidden again once it is sent', async () => {
    const page = await visit('/#/account', { as: await world.newPlayer() });
    const password = page.locator('input[autocomplete=new-password]');
    await page.getByLabel('Username').fill('hazel');
    for (const action of ['Register', 'Change password']) {
      if (action !== 'Register') await page.getByLabel('Current password').fill('for Register');
      await password.fill(`for ${action}`);
      expect(await password.getAttribute('type')).toBe('password');
      await press(page, 'Show the password');
      expect([await password.getAttribute('type'), await password.inputValue()]).toEqual([
        'text',
        `for ${action}`,
      ]);
      await press(page, action);
    }
    await page.getByText('Password changed.').waitFor();
    expect(await password.getAttribute('type')).toBe('password');
  });

  test('deleting a registered player takes the password, and a failure leaves no extra session', async () => {
    const player = await world.newPlayer();
    ok(await player.get(RegisterDocument, { username: 'rowan', password: 'correct horse' }));
    const page = await visit('/#/account', { as: player });
    await press(page, 'Delete player');
    await page.getByLabel('Your password').fill('wrong horse');
    await press(page, 'Delete everything');
    await shows(page, 'The password is wrong.');

    await page.route('/graphql', (route) =>
      route.request().postData()?.includes('deletePlayer')
        ? route.fulfill({ status: 404 })
        : route.continue(),
    );
    await page.getByLabel('Your password').fill('correct horse');
    await press(page, 'Delete everything');
    await shows(page, 'Something other than the game answered with status 404.');
    expect((await player.get(AccountDocument)).sessions).toHaveLength(1);

    await page.unrouteAll();
    await press(page, 'Delete everything');
    await shows(page, 'Play as a guest');
    expect(await player.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
  });

  test('a guest is deleted without a password', async () => {
    const player = await world.newPlayer();
    const page = await visit('/#/account', { as: player });
    await press(page, 'Delete player');
    await press(page, 'Delete everything');
    await shows(page, 'Play as a guest');
    expect(await player.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
  });

  test('a browser whose time zone the server does not know can still play', async () => {
    const page = await visit('/');
    await page.evaluate(() => {
      const options = { ...Intl.DateTimeFormat().resolvedOptions(), timeZone: 'America/Newly_Founded' };
      Intl.DateTimeFormat.prototype.resolvedOptions = () => options;
    });
    await page.getByLabel('Your name').fill('Juniper');
    await press(page, 'Play as a guest');
    await shows(page, 'At camp');
  });

  test('a read-only token works until it is revoked', async () => {
    const page = await visit('/#/account', { as: await world.newPlayer({ name: 'Juniper' }) });
    await press(page, 'New read-only token');
    await page.getByLabel('What is it for?').fill('Kitchen screen');
    await press(page, 'Make the token');
    const reader = new Api(
      world.url,
      await page.getByRole('textbox', { name: 'Read-only token' }).inputValue(),
    );
    expect((await reader.get(MeDocument)).name).toBe('Juniper');
    await press(page, 'Close');
    await press(page, 'Revoke Kitchen screen');
    await expect.poll(() => reader.errorCode(MeDocument)).toBe('UNAUTHENTICATED');
  });

  test('a guest is warned before signing out, and the other tab follows out and in', async () => {
    const page = await visit('/#/account', { as: await world.newPlayer() });
    const other = await newTab(page, '/');
    await shows(other, 'At camp');
    await press(page, 'Sign out');
    await shows(page, 'A guest cannot sign in again');
    await press(page, 'Sign out and lose it');
    await shows(other, 'Play as a guest');

    await other.getByLabel('Your name').fill('Second');
    await press(other, 'Play as a guest');
    await shows(page, /^1 of 5.*^Second/ms);
  });

  test('a token that this server does not know leads to the welcome, and is kept', async () => {
    const page = await visit('/', { as: new Api(world.url, 'from-another-world') });
    await shows(page, /Your session has ended.*Play as a guest/s);
    expect(await page.evaluate(() => localStorage.getItem('tallgrass.token'))).toBe('from-another-world');
  });

  test('one click opens the playground as the current player', async () => {
    const player = await world.newPlayer();
    const page = await visit('/', { as: player });
    await shows(page, 'At camp');
    const asPlayer = page
      .context()
      .waitForEvent('request', (request) => request.method() === 'POST' && request.frame().page() !== page);
    await page.getByRole('link', { name: 'Playground' }).click();
    expect((await asPlayer).headers().authorization).toBe(`Bearer ${player.token}`);
  });

  test('the theme that is chosen outlasts a reload', async () => {
    const page = await visit('/', { colorScheme: 'light' });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const day = await background();
    await press(page, 'Switch day and night');
    await page.reload();
    await shows(page, 'Play as a guest');
    expect(await background()).not.toBe(day);
  });
});
