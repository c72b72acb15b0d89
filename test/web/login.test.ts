import { afterAll, beforeAll, expect, test } from 'vitest';
import { SignInWithTokenDocument } from '../../src/client/index.ts';
import { create } from '../features/guilds/guildmates.ts';
import { Api } from '../support/api.ts';
import { Login } from '../support/login.ts';
import { faultsOn } from './faults.ts';
import { inBrowser, press, shows } from './visitors.ts';

const login = await new Login().start();
afterAll(() => login.stop());

inBrowser("the operator's own login", { env: { ...login.env, SIGN_UP: 'external' } }, (world, visit) => {
  const CONTINUE = /^Continue with 127/;
  const arrive = (path = '/') => visit(path, { alsoAsks: login.issuer, timezoneId: 'Europe/Lisbon' });
  beforeAll(() => {
    login.game = world.url;
    login.rotate();
  });

  test('lets a pupil in by code and PKCE, on the screen that they asked for, and again as the same player', async () => {
    login.person = { sub: 'pupil', given_name: 'Ada' };
    const page = await arrive('/#/account');
    await shows(page, 'New players come in by this world’s own login.');
    expect([await page.getByText('Play as a guest').count(), await faultsOn(page)]).toEqual([0, []]);
    const asked = page.waitForRequest(/\/auth\?/);
    await press(page, CONTINUE);
    expect((await asked).url()).toContain('code_challenge_method=S256');
    await shows(page, 'You sign in by this world’s own login.');
    expect([page.url(), await page.getByLabel('Time zone').inputValue()]).toEqual([
      `${world.url}/#/account`,
      'Europe/Lisbon',
    ]);

    const id = await page.getByLabel('Player id', { exact: true }).inputValue();
    await press(page, 'Sign out');
    await press(page, CONTINUE);
    await shows(page, 'Ada');
    expect(await page.getByLabel('Player id', { exact: true }).inputValue()).toBe(id);
  });

  test('makes a member of someone who came in by an invitation', async () => {
    const host = await new Api(world.url).get(SignInWithTokenDocument, {
      token: await login.sign({ sub: 'teacher' }),
    });
    const { joinCode } = await create(new Api(world.url, host.token));
    login.person = { sub: 'invited', given_name: 'Bo' };
    const page = await arrive(`/#/guild/join/${joinCode}`);
    await press(page, CONTINUE);
    await shows(page, /Larks.*Members.*Bo/s);
  });

  test('says so if the login refuses, and takes no answer that it did not ask for', async () => {
    login.person = undefined;
    const page = await arrive();
    await press(page, CONTINUE);
    await page.getByText('The login did not let you in.').waitFor();
    await shows(await arrive('/?code=forged&state=forged'), 'That sign-in did not begin in this tab.');
  });

  test('is the only other origin that the content policy allows', async () => {
    const policy = (await fetch(world.url)).headers.get('content-security-policy');
    expect(policy.split('; ').filter((rule) => rule.includes('http'))).toEqual([
      `connect-src 'self' ${login.issuer}`,
    ]);
  });
});
