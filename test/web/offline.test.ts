import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { CreateGoalDocument, DeleteGoalDocument, GoalHistoryDocument } from '../../src/client/index.ts';
import { OVERLOADED } from '../../src/server/limits/turns.ts';
import { behindProxy } from '../client/support.ts';
import { ok } from '../support/api.ts';
import { inBrowser, newTab, press, shows } from './visitors.ts';

const DAY_MS = 86_400_000;

const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

inBrowser('offline', { wholeBrowser: true }, (world, visit) => {
  async function setUp(serviceWorkers: 'allow' | 'block' = 'allow') {
    world.setTime(Date.now());
    const player = await world.newPlayer();
    const input = { kind: 'ETERNAL', name: 'Swim', points: 10 } as const;
    const goalId = ok(await player.get(CreateGoalDocument, { input })).goal.id;
    const proxy = await behindProxy(world);
    const page = await visit('/#/goals', { as: player, baseURL: proxy.url, serviceWorkers });
    await shows(page, /0 points on 0 days.*Swim/s);
    if (serviceWorkers === 'allow') await installed(page);
    const days = async () =>
      (await player.get(GoalHistoryDocument, { goalId })).goal.records.nodes.map(({ day }) => day);
    return { player, goalId, proxy, page, days };
  }

  test('a tick made offline waits, outlasts a reload, and counts once on its day, sent by one of two tabs', async () => {
    const { proxy, page, days } = await setUp();
    const made = Date.parse(`${new Date(Date.now() + DAY_MS).toISOString().slice(0, 10)}T12:00Z`);
    proxy.refuse();
    await page.clock.setSystemTime(made);
    await press(page, 'Tick Swim');
    await shows(page, 'Waiting to be sent');
    await page.reload();
    await shows(page, /Swim\s+Waiting to be sent/);
    await page.getByText('Offline.').waitFor();
    const other = await newTab(page, '/');
    await shows(other, /Swim\s+Waiting to be sent/);

    const waiting = () => Object.entries(localStorage).filter(([key]) => key.startsWith('tallgrass.outbox.'));
    const before = await other.evaluate(waiting);
    expect(before).toHaveLength(1);
    let sent = 0;
    page.context().on('request', (request) => {
      if (request.postData()?.includes('mutation RecordEvent')) sent++;
    });
    await page.clock.setSystemTime(made + DAY_MS);
    world.setTime(made + DAY_MS);
    proxy.restore();
    for (const tab of [page, other]) {
      await shows(tab, /Score\s+10/);
      await tab
        .getByText(/Waiting to be sent|Offline\./)
        .first()
        .waitFor({ state: 'detached' });
    }
    // A tab's view of localStorage lags: it may get its turn while it still sees the record.
    await other.evaluate((entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, value);
      dispatchEvent(new Event('online'));
    }, before);
    await expect.poll(() => other.evaluate(waiting), { timeout: 10_000 }).toEqual([]);
    expect([await days(), sent]).toEqual([[new Date(made).toISOString().slice(0, 10)], 1]);
  });

  test('a waiting tick that is refused is told of until it is dismissed', async () => {
    const { player, goalId, proxy, page } = await setUp();
    proxy.refuse();
    await press(page, 'Tick Swim');
    ok(await player.get(DeleteGoalDocument, { goalId }));
    proxy.restore();
    await page.getByText('did not count').waitFor();
    await page.reload();
    expect(await page.getByRole('alert').innerText()).toMatch(
      /tick of “Swim” for .* did not count. That goal has been deleted/,
    );
    await press(page, 'Dismiss');
    await page.getByRole('alert').waitFor({ state: 'detached' });
  });

  test('without locks and workers, as over plain HTTP, a waiting tick counts once', async () => {
    const { proxy, page, days } = await setUp('block');
    await page.context().addInitScript(() => {
      for (const name of ['locks', 'serviceWorker']) Reflect.deleteProperty(Navigator.prototype, name);
    });
    const tabs = [await newTab(page, '/#/goals'), await newTab(page, '/#/goals')];
    await page.close();
    for (const tab of tabs) await shows(tab, 'Swim');
    proxy.refuse();
    await press(tabs[0], 'Tick Swim');
    await shows(tabs[1], 'Waiting to be sent');
    proxy.restore();
    for (const tab of tabs) await shows(tab, 'Done today');
    expect(await days()).toHaveLength(1);
  });

  test('signing out erases the last known goals', async () => {
    const { proxy, page } = await setUp();
    expect(await stored(page)).toContain('Swim');
    await page.getByRole('link', { name: 'Account' }).click();
    await press(page, 'Sign out');
    await press(page, 'Sign out and lose it');
    await shows(page, 'Play as a guest');
    expect(await stored(page)).not.toContain('Swim');
    proxy.refuse();
    await page.reload();
    await shows(page, 'Play as a guest');
  });

  test('another player sees neither the last one’s goals nor sends their ticks', async () => {
    const { proxy, page, days } = await setUp();
    proxy.refuse();
    await press(page, 'Tick Swim');
    await shows(page, 'Waiting to be sent');
    const { token } = await world.newPlayer();
    await page.evaluate((next) => localStorage.setItem('tallgrass.token', next), token);
    await page.reload();
    await shows(page, 'The server did not answer');
    expect(await page.locator('body').innerText()).not.toContain('Swim');
    proxy.restore();
    await shows(page, 'No goals yet');
    expect(await page.locator('body').innerText()).not.toContain('Swim');
    expect(await days()).toEqual([]);
  });

  test('a dashboard that opened on what it remembered stops saying so when the server answers', async () => {
    const { page } = await setUp('block');
    await page.route('/graphql', (route) => route.abort());
    await page.goto('/dashboard');
    await page.getByText('Offline.').waitFor();
    await page.unroute('/graphql');
    await expect.poll(() => page.getByText('Offline.').count()).toBe(0);
  });

  test('a busy server is not taken for being offline', async () => {
    const { page } = await setUp('block');
    const errors = [{ message: OVERLOADED.message, extensions: { code: 'RATE_LIMITED', retryAfter: 1 } }];
    await page.route('/graphql', (route) => route.fulfill({ status: 429, json: { errors } }));
    await page.reload();
    await page.getByText('Server busy. Showing what was last known.').waitFor();
    await page.unroute('/graphql');
    await expect.poll(() => page.getByText('last known').count()).toBe(0);
  });

  test('the browser finds the manifest and its icons fit to install', async () => {
    const { page } = await setUp();
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });

  test('a new release shows on the next visit, and replaces the app that opens offline', async () => {
    let release: string | undefined = 'first';
    // Passes the real files on, under the names of another release.
    const front = createServer(async (request, response) => {
      const name = release;
      if (!name || request.method !== 'GET') return void response.writeHead(502).end();
      const real = await fetch(world.url + request.url.replace(`/assets/${name}-`, '/assets/'));
      const text = (await real.text())
        .replaceAll('/assets/index', `/assets/${name}-index`)
        .replace('"version":"', `"version":"${name}`);
      response.writeHead(real.status, { 'content-type': real.headers.get('content-type') }).end(text);
    });
    await once(front.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void front.close());
    const baseURL = `http://127.0.0.1:${(front.address() as AddressInfo).port}`;
    const page = await visit('/', { baseURL, serviceWorkers: 'allow' });
    await installed(page);
    const script = () => page.locator('script').getAttribute('src');

    release = 'second';
    await page.reload();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('second')]);
    expect(await script()).toContain('second');
    release = undefined;
    await page.reload();
    await shows(page, 'Loading…');
    expect(await script()).toContain('second');
  });
});
