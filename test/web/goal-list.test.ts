import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { GoalsDocument, ImportGoalsDocument } from '../../src/client/index.ts';
import { ok } from '../support/api.ts';
import { inBrowser, press, shows, tickDay } from './visitors.ts';

const DAY_MS = 86_400_000;

const closed = (page: Page) => page.getByRole('dialog').waitFor({ state: 'detached' });

inBrowser('the list of goals', {}, (world, visit) => {
  async function withGoals(count: number) {
    world.setTime(Date.now());
    const player = await world.newPlayer();
    const lines = Array.from({ length: count }, (_, index) => `EternalGoal:Goal ${index + 1},Daily,10`);
    ok(await player.get(ImportGoalsDocument, { text: ['0', ...lines].join('\n') }));
    return player;
  }

  test('Undo on the card takes the record just made, though it is for yesterday', async () => {
    const page = await visit('/#/goals/all', { as: await withGoals(1) });
    await press(page, 'Tick Goal 1');
    await shows(page, 'Done today');
    await press(page, 'History of Goal 1');
    await tickDay(page, new Date(Date.now() - DAY_MS).toISOString().slice(0, 10));
    await shows(page, '20 points on 2 days');
    await press(page, 'Close');
    await press(page, 'Undo the last record of Goal 1');
    await shows(page, /10 points on 1 day.*Done today\s+Daily\s+\+10\s+Eternal\s+1 day/s);
  });

  test('a device that wakes on the next day drops the mark, and keeps its dialog open', async () => {
    const page = await visit('/#/goals/all', { as: await withGoals(1) });
    await press(page, 'Tick Goal 1');
    await shows(page, 'Done today');
    await press(page, 'Edit Goal 1');
    await page.getByLabel('Name').fill('Half typed');
    world.advance(DAY_MS);
    await page.clock.setSystemTime(Date.now() + DAY_MS);
    await page.getByText('Done today').waitFor({ state: 'detached' });
    expect(await page.getByLabel('Name').inputValue()).toBe('Half typed');
  });

  test('on a device whose clock is days ahead, a tick counts, and for today', async () => {
    const player = await withGoals(1);
    const page = await visit('/healthz', { as: player });
    await page.clock.setSystemTime(Date.now() + 3 * DAY_MS);
    await page.goto('/#/goals/all');
    await press(page, 'Tick Goal 1');
    await shows(page, 'Done today');
    expect((await player.get(GoalsDocument)).score).toBe(10);
  });

  test('a new page starts at its top, and one that is emptied gives way to the one before', async () => {
    const page = await visit('/#/goals/all', {
      as: await withGoals(97),
      viewport: { width: 390, height: 844 },
    });
    const topOf = async (name) => (await page.getByRole('heading', { name, exact: true }).boundingBox()).y;
    await press(page, 'Next');
    expect(await topOf('Goal 49')).toSatisfy((top) => top > 0 && top < 300);
    await press(page, 'Next');
    await press(page, 'Delete Goal 97');
    await press(page, 'Delete it');
    await shows(page, /Goal 49.*Goal 96.*Page 2/s);
  });

  test('Back closes a dialog and stays, and a dialog closed otherwise costs no extra Back', async () => {
    const page = await visit('/#/account', { as: await withGoals(1) });
    await page.getByRole('link', { name: 'Goals', exact: true }).click();
    await press(page, 'New goal');
    await page.goBack();
    await closed(page);
    expect(page.url()).toMatch(/#\/goals$/);
    for (const _ of [1, 2]) {
      await press(page, 'Export');
      await page.keyboard.press('Escape');
      await closed(page);
    }
    await page.evaluate(() => history.back());
    await expect.poll(() => page.title()).toBe('Account · Tallgrass');
  });

  test.for([
    { width: 390, height: 844 },
    { width: 320, height: 568 },
    { width: 844, height: 390 },
    { width: 667, height: 320 },
  ])('the first tick is in view at $width × $height', async (viewport) => {
    const page = await visit('/#/goals', { as: await withGoals(3), viewport });
    await shows(page, /0 points on 0 days.*Goal 1/s);
    const tick = await page.getByRole('button', { name: 'Tick Goal 1' }).boundingBox();
    expect(tick.y + tick.height).toBeLessThan((await page.getByRole('navigation').boundingBox()).y);
  });
});
