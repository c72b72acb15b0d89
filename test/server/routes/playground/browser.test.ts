import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../../support/browser.ts';
import { spawnServer } from '../../../support/process.ts';
import { programs } from '../../../support/programs.ts';

async function run(page, tab, operation) {
  await page.getByRole('button', { name: tab, exact: true }).click();
  await page.locator('.graphiql-execute-button').click();
  await page.getByRole('menuitem', { name: operation, exact: true }).click();
}

// The editor draws spaces as no-break spaces.
const resultOn = async (page) => (await page.locator('.result-window').innerText()).replace(/\s+/g, ' ');

// The built server, since the page's script is whatever the compiler made of its source.
test.skipIf(!programs.chromium)(
  'a newcomer runs a query and a subscription, and no other host is asked for anything',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tallgrass-test-'));
    const server = await spawnServer({ DATA_DIR: folder, RATE_LIMIT: 'on' });
    const browser = await launchBrowser();
    onTestFinished(async () => {
      await browser.close();
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    });
    const context = await browser.newContext({ viewport: { width: 1400, height: 900 } });
    const origins = new Set();
    const problems = [];
    context.on('request', (request) => origins.add(new URL(request.url()).origin));
    // What the page's policy blocks shows here.
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));

    const page = await context.newPage();
    await page.goto(`${server.url}/graphql`);
    await run(page, 'Start', 'Start');
    await expect.poll(() => resultOn(page)).toContain('"name": "Guest"');
    expect(await page.getByLabel('Playing as').innerText()).toBe('Guest');

    await run(page, 'Live', 'Live');
    const second = await context.newPage();
    await second.goto(`${server.url}/graphql`);
    await run(second, 'Goals', 'CreateGoal');
    await expect.poll(() => resultOn(second)).toContain('Swim laps');
    await page.bringToFront();
    await expect.poll(() => resultOn(page)).toContain('GoalCreated');

    expect(page.url()).toBe(`${server.url}/graphql`);
    expect(page.workers().length).toBeGreaterThan(0);
    expect([...origins]).toEqual([server.url]);
    expect(problems).toEqual([]);
  },
  120_000,
);

test.skipIf(!programs.chromium)(
  'a second window has the same player and the same tabs, and a subscription outlives a restart',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tallgrass-test-'));
    let server = await spawnServer({ DATA_DIR: folder });
    const browser = await launchBrowser();
    onTestFinished(async () => {
      await browser.close();
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    });
    const context = await browser.newContext({ viewport: { width: 1400, height: 900 } });
    const page = await context.newPage();
    const tabsOn = (window) => window.locator('.graphiql-tab-button').allInnerTexts();
    const names = 'Start Catch Pokedex Characters Duels Goals Guilds Live Rankings Account'.split(' ');
    await page.goto(`${server.url}/graphql`);
    await run(page, 'Start', 'Start');
    await expect.poll(() => resultOn(page)).toContain('"name": "Guest"');
    await run(page, 'Start', 'CreatePlayer');
    await expect.poll(() => resultOn(page)).toContain('"name": "Ash"');
    await run(page, 'Catch', 'Move');
    await expect.poll(() => resultOn(page)).toContain('"x": 7');
    await run(page, 'Live', 'Live');
    await expect.poll(() => resultOn(page)).toContain('TrainerMoved');
    expect(await tabsOn(page)).toEqual(names);

    await server.stop();
    server = await spawnServer({ DATA_DIR: folder, PORT: new URL(server.url).port });
    const second = await context.newPage();
    await second.goto(`${server.url}/graphql`);
    await run(second, 'Goals', 'CreateGoal');
    await expect.poll(() => resultOn(second)).toContain('Swim laps');
    expect(await second.locator('#player :checked').innerText()).toBe('Ash');
    expect(await tabsOn(second)).toEqual(names);
    await page.bringToFront();
    await expect.poll(() => resultOn(page)).toContain('GoalCreated');

    await page.reload();
    await expect.poll(() => tabsOn(page)).toEqual(names);
  },
  180_000,
);
