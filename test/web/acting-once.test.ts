import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  CreateGoalDocument,
  GoalsDocument,
  RecordEventDocument,
  RegisterDocument,
  SignInDocument,
} from '../../src/client/index.ts';
import { type Api, ok } from '../support/api.ts';
import { hold, inBrowser, loseReplies, press, recruit, shows } from './visitors.ts';

const names = async (player: Api) => (await player.get(GoalsDocument)).goals.nodes.map(({ name }) => name);
const score = async (player: Api) => (await player.get(GoalsDocument)).score;
const button = (page: Page, name) => page.getByRole('button', { name, exact: true });

/** Counts the actions that the page asks for, by their keys. */
function keysOf(page: Page, mutation: string) {
  const keys = new Set<string>();
  page.on('request', (request) => {
    if (request.postData()?.includes(`mutation ${mutation}`))
      keys.add(request.postDataJSON().variables.idempotencyKey);
  });
  return keys;
}

inBrowser('acting once', {}, (world, visit) => {
  /** A page that shows the goal. Its list loads apart from the score, and may come later. */
  async function withGoal({ records = 0 } = {}) {
    const player = await world.newPlayer();
    const input = { kind: 'ETERNAL', name: 'Swim', points: 10 } as const;
    const goalId = ok(await player.get(CreateGoalDocument, { input })).goal.id;
    for (let made = 0; made < records; made++) ok(await player.get(RecordEventDocument, { goalId }));
    const page = await visit('/#/goals/all', { as: player });
    await button(page, 'Tick Swim').waitFor();
    return { player, page };
  }

  async function pressTwice(page: Page, name: string, mutation: string) {
    const restore = await loseReplies(page, mutation);
    await press(page, name);
    await page.getByText('The server did not answer').waitFor();
    restore();
    await press(page, name);
  }

  test('a new goal is set once after a lost reply, and again when it is meant again', async () => {
    const player = await world.newPlayer();
    const page = await visit('/#/goals/all', { as: player });
    for (const isLost of [true, false]) {
      await press(page, 'New goal');
      await page.getByLabel('Name').fill('Swim');
      await (isLost ? pressTwice(page, 'Set this goal', 'CreateGoal') : press(page, 'Set this goal'));
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      expect(await names(player)).toEqual(isLost ? ['Swim'] : ['Swim', 'Swim']);
    }
  });

  test('an import is added once after a lost reply', async () => {
    const player = await world.newPlayer();
    const page = await visit('/#/goals/all', { as: player });
    await press(page, 'Import');
    const buffer = Buffer.from('150\nEternalGoal:Swim,Daily,25');
    await page
      .getByLabel('File', { exact: true })
      .setInputFiles({ name: 'goals.txt', mimeType: 'text/plain', buffer });
    await button(page, 'Add 1 goal').waitFor();
    await pressTwice(page, 'Add 1 goal', 'ImportGoals');
    await page.getByText('Imported 1 goal.').waitFor();
    expect([await names(player), await score(player)]).toEqual([['Swim'], 150]);
  });

  test('a tick whose reply is lost waits with its button off, and counts once', async () => {
    const { player, page } = await withGoal();
    const restore = await loseReplies(page, 'RecordEvent');
    await press(page, 'Tick Swim');
    await shows(page, /Score\s+10.*Waiting to be sent/s);
    expect(await button(page, 'Tick Swim').isDisabled()).toBe(true);
    await button(page, 'Tick Swim').click({ force: true });
    restore();
    await shows(page, 'Done today');
    expect(await score(player)).toBe(10);
  });

  test('Undo pressed again after a lost reply takes no second record', async () => {
    const { player, page } = await withGoal({ records: 2 });
    await shows(page, /Score\s+20/);
    await pressTwice(page, 'Undo the last record of Swim', 'UndoRecord');
    await page.getByText('Undone, and').waitFor();
    expect(await score(player)).toBe(10);
  });

  test("a calendar's undo takes the newest tick, though an earlier undo lost its reply", async () => {
    const { player, page } = await withGoal();
    await press(page, 'History of Swim');
    const day = page.locator('.day.now');
    const turns = (state) => page.locator(`.day.now.${state}[aria-disabled=false]`).waitFor();
    await day.click();
    await turns('done');
    const restore = await loseReplies(page, 'UndoRecord');
    await day.click();
    await page.getByText('The server did not answer').waitFor();
    restore();
    for (const state of ['due', 'done']) {
      await turns(state);
      await day.click();
    }
    await turns('due');
    expect(await score(player)).toBe(0);
  });

  test('a password whose change lost its reply is said to be changed', async () => {
    const player = await world.newPlayer();
    ok(await player.get(RegisterDocument, { username: 'juniper', password: 'correct horse' }));
    const page = await visit('/#/account', { as: player });
    await page.getByLabel('Current password').waitFor();
    for (const input of await page.locator('[autocomplete=new-password]').all())
      await input.fill('battery staple');
    await page.locator('[autocomplete=current-password]').fill('correct horse');
    await pressTwice(page, 'Change password', 'ChangePassword');
    await page.getByText('Password changed.').waitFor();
    const signedIn = await world.api.get(SignInDocument, { username: 'juniper', password: 'battery staple' });
    expect(signedIn.__typename).toBe('SessionSuccess');
  });

  test('in a steady run of clicks, each one on a button that is on is taken', async () => {
    const player = await world.newPlayer();
    await recruit(player, 'Bramble', 'WARRIOR');
    const page = await visit('/#/characters', { as: player });
    const keys = keysOf(page, 'Attack');
    await button(page, 'Attack').hover();
    for (const clickCount of [1, 2, 3, 4]) {
      await expect.poll(() => button(page, 'Attack').isEnabled()).toBe(true);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await expect.poll(() => keys.size).toBe(clickCount);
    }
  });

  test('on a slow line a button looks off until its result shows', async () => {
    const { page } = await withGoal({ records: 2 });
    await shows(page, /Score\s+20/);
    const undo = button(page, 'Undo the last record of Swim');
    const release = await hold(page, 'query GoalCards');
    await undo.press('Enter');
    await shows(page, /Score\s+10.*10 points on 1 day/s);
    expect(await undo.evaluate((element) => getComputedStyle(element).opacity)).toBe('0.5');
    release();
    await undo.click();
    await shows(page, /Score\s+0/);
  });

  test('a held Enter sends a form once, from a field or from its button', async () => {
    const player = await world.newPlayer();
    await recruit(player, 'Bramble', 'WARRIOR');
    const page = await visit('/#/characters', { as: player });
    const submit = button(page, 'Take a hit');
    await page.getByLabel('Damage').fill('1');
    const keys = keysOf(page, 'Damage');
    for (const [index, target] of [page.getByLabel('Damage'), submit].entries()) {
      await target.focus();
      await page.keyboard.down('Enter');
      await expect.poll(() => keys.size).toBe(index + 1);
      await expect.poll(() => submit.isEnabled()).toBe(true);
      await page.keyboard.down('Enter');
      expect(await submit.isEnabled()).toBe(true);
      await page.keyboard.up('Enter');
    }
    expect(keys.size).toBe(2);
  });
});
