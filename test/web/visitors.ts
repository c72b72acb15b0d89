import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { CreateCharacterDocument, MoveDocument } from '../../src/client/index.ts';
import { type Api, ok } from '../support/api.ts';
import { launchBrowser } from '../support/browser.ts';
import { programs } from '../support/programs.ts';
import { onStore, type World, type WorldOptions } from '../support/world.ts';

interface VisitOptions extends BrowserContextOptions {
  /** Whose token the browser starts with. */
  as?: Api;
  /** The server's address, if not the world's own. */
  baseURL?: string;
  /** Another origin that its pages may ask. */
  alsoAsks?: string;
}

export type Visit = (path: string, options?: VisitOptions) => Promise<Page>;

/** Every step into the tall grass meets a Pokémon. */
export const ALWAYS_MEET = { capture: { encounterChance: 1 } };

/**
 * A suite against the built app. Each `visit` is a separate browser profile. Any test fails if its pages
 * throw, break the Content-Security-Policy, open an alert or ask another host for anything.
 */
export function inBrowser(
  title,
  { wholeBrowser, ...options }: WorldOptions & { wholeBrowser?: boolean },
  define: (world: World, visit: Visit) => void,
) {
  describe.skipIf(!programs.chromium)('the web app', () => {
    onStore('embedded', title, options, (world) => {
      let browser: Browser;
      const faults: string[] = [];
      beforeAll(async () => {
        browser = await launchBrowser({ wholeBrowser });
      });
      afterAll(() => browser?.close());
      afterEach(async () => {
        await Promise.all(browser.contexts().map((context) => context.close()));
        expect(faults.splice(0)).toEqual([]);
      });

      define(world, async (path, { as, baseURL = world.url, alsoAsks = baseURL, ...rest } = {}) => {
        const localStorage = as?.token ? [{ name: 'tallgrass.token', value: as.token }] : [];
        const context = await browser.newContext({
          baseURL,
          reducedMotion: 'reduce',
          // What a worker answers is hidden from `page.route`.
          serviceWorkers: 'block',
          storageState: { cookies: [], origins: [{ origin: baseURL, localStorage }] },
          ...rest,
        });
        const checkHost = (url) =>
          [baseURL, alsoAsks].some((known) => new URL(url).host === new URL(known).host) ||
          faults.push(`Asked for ${url}`);
        context.setDefaultTimeout(20_000);
        context.on('request', (request) => checkHost(request.url()));
        context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
        context.on('weberror', (error) => faults.push(String(error.error().stack)));
        context.on(
          'console',
          (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()),
        );
        context.on('dialog', (dialog) => {
          faults.push(`Alert: ${dialog.message()}`);
          return dialog.dismiss();
        });
        const page = await context.newPage();
        await page.goto(path);
        return page;
      });
    });
  });
}

/** Another tab of the same browser. */
export async function newTab(page: Page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

export function press(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Ticks a day on the calendar that is open, in this month or the one before. */
export async function tickDay(page: Page, day: string) {
  const name = new Date(day).toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' });
  const days = page.getByRole('region', { name: 'Days' });
  await days.waitFor();
  if ((await days.getByRole('button', { name }).count()) === 0) await press(page, 'Month before');
  await days.getByRole('button', { name }).click();
}

/** Waits until the visible text of the page's main part has `text`. */
export function shows(page: Page, text: string | RegExp) {
  return expect.poll(() => page.locator('main').innerText()).toMatch(text);
}

/** Until the returned function is called, the server acts on the mutation and its replies are lost. */
export async function loseReplies(page: Page, mutation: string) {
  let isLosing = true;
  await page.context().route('/graphql', async (route) => {
    if (!isLosing || !route.request().postData()?.includes(`mutation ${mutation}`)) return route.fallback();
    await route.fetch();
    await route.abort('connectionreset');
  });
  return () => {
    isLosing = false;
  };
}

/** Holds back the requests that have `text`, until the result is called. What the test needs of them must show first. */
export async function hold(page: Page, text: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('/graphql', async (route) => {
    if (route.request().postData()?.includes(text)) await released;
    await route.fallback();
  });
  return release;
}

/** From the camp into the tall grass. Gives the battle's id. */
export async function meet(player: Api) {
  ok(await player.get(MoveDocument, { direction: 'RIGHT' }));
  return ok(await player.get(MoveDocument, { direction: 'RIGHT' })).battle?.id;
}

export async function recruit(player: Api, name, kind: 'WARRIOR' | 'MAGE' | 'ARCHER') {
  return ok(await player.get(CreateCharacterDocument, { name, class: kind })).character.id;
}
