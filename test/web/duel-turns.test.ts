import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { ForfeitDuelDocument } from '../../src/client/index.ts';
import {
  attack,
  create,
  duelist,
  fight,
  join,
  replay,
  running,
  sideToAct,
} from '../features/duels/duelists.ts';
import { goalsOf } from '../features/goals/goals-api.ts';
import { ok } from '../support/api.ts';
import { fromTheLeft } from './reading-order.ts';
import { hold, inBrowser, press, recruit, shows } from './visitors.ts';

const attackButton = (page: Page) => page.getByRole('button', { name: /^Attack/ });
const alerts = (page: Page) => expect.poll(() => page.getByRole('alert').allInnerTexts());

inBrowser('a duel', { rules: { duels: { turnSeconds: 300 } } }, (world, visit) => {
  async function againstBot() {
    const player = await duelist(world, { classes: ['WARRIOR'] });
    const duel = await create(player, { againstBot: true });
    const page = await visit(`/#/battle/${duel.id}`, { as: player });
    await shows(page, 'Your turn');
    const blows = async () => {
      const battle = await replay(player, duel);
      const ownId = duel.sides[0].fighters[0].id;
      return battle?.turns.filter((turn) => turn.__typename === 'DuelTurn' && turn.actorId === ownId).length;
    };
    return { duel, page, blows };
  }

  test('its result is told on any screen until it is dismissed, and then listed', async () => {
    const { duel, players, first } = await running(world);
    const page = await visit('/#/goals', { as: first });
    await shows(page, 'It is your turn in a duel.');
    await fight(players, duel);
    const news = /You won your duel against (Ann|Bob)! \+16 rating/;
    await shows(page, news);
    await page.reload();
    await shows(page, news);
    // The news holds up no other action.
    await goalsOf(first).create('ETERNAL', { name: 'Swim' });
    await press(page, 'Tick Swim');
    await shows(page, 'Done today');
    await press(page, 'Undo Swim today');
    await press(page, 'Skip Swim today');
    await shows(page, 'Skipped');
    await press(page, 'Dismiss');
    await alerts(page).toEqual([]);
    await page.getByRole('link', { name: 'Duels' }).click();
    await shows(page, /Finished duels.*You won\s+\+16 rating/s);
    await alerts(page).toEqual([]);
  });

  test('a result that came while the app was closed is told, and looking at the duel ends that', async () => {
    const { duel, first } = await running(world);
    const page = await visit('/#/goals', { as: first });
    await shows(page, 'It is your turn in a duel.');
    await page.goto('/healthz');
    await first.get(ForfeitDuelDocument, { duelId: duel.id });
    await page.goto('/#/goals');
    await shows(page, /You lost your duel against (Ann|Bob) by forfeit\. -16 rating/);
    await page.getByRole('link', { name: 'See the duel' }).click();
    await shows(page, /(Ann|Bob) wins by forfeit!\s+You lost/);
    await expect.poll(() => page.evaluate(() => localStorage.getItem('tallgrass.awaitedDuels'))).toBeNull();
    await page.getByRole('link', { name: 'Rematch' }).click();
    await shows(page, /Invite (Ann|Bob)/);
  });

  test("the player's own move shows beside the bot's answer, and the sides differ", async () => {
    const { page } = await againstBot();
    await attackButton(page).click();
    const moves = page.getByRole('list', { name: 'Latest moves' }).getByRole('listitem');
    await expect
      .poll(() => moves.allInnerTexts())
      .toEqual([
        expect.stringMatching(/^Tester Junior swings/),
        expect.stringMatching(/Tester Junior takes/),
      ]);
    expect(await page.locator('.side .amounts').allInnerTexts()).toEqual(['−5', '−5']);
    const plates = page.locator('.side h2');
    expect(await plates.allTextContents()).toEqual(['TesterYou', 'The bot']);
    const colours = await plates.evaluateAll((all) =>
      all.map((plate) => getComputedStyle(plate).backgroundColor),
    );
    expect(colours[0]).not.toBe(colours[1]);
  });

  test('each of a run of clicks on Attack is taken', async () => {
    const { page, blows } = await againstBot();
    for (const clickCount of [1, 2, 3]) {
      await attackButton(page).and(page.locator('[aria-disabled=false]')).hover();
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await expect.poll(blows).toBe(clickCount);
      await expect
        .poll(async () => (await page.getByRole('log').innerText()).match(/Junior swings/g)?.length)
        .toBe(clickCount);
    }
  });

  test('Attack is plainly off from the click until the next turn shows, however late that is', async () => {
    const player = await duelist(world, { classes: ['WARRIOR'] });
    const duel = await create(player, { againstBot: true });
    const page = await visit('/healthz', { as: player });
    await page.routeWebSocket('/graphql', () => {});
    await page.goto(`/#/battle/${duel.id}`);
    await shows(page, 'Your turn');
    const release = await hold(page, 'ReplayDuel');
    const reread = page.waitForRequest((request) => request.postData()?.includes('ReplayDuel') === true);
    await attackButton(page).click();
    const opacity = () => attackButton(page).evaluate((button) => Number(getComputedStyle(button).opacity));
    expect(await opacity()).toBeLessThan(1);
    await reread;
    expect(await attackButton(page).getAttribute('aria-disabled')).toBe('true');
    release();
    await expect.poll(opacity).toBe(1);
  });

  test('healing is offered only for the hurt', async () => {
    const { duel, players, first, second } = await running(world);
    const page = await visit(`/#/battle/${duel.id}`, { as: first });
    await shows(page, 'Your turn');
    const heal = page.getByRole('button', { name: /^Heal/ });
    expect(await heal.count()).toBe(0);
    await fight(players, duel, 2);
    ok(await attack(second, duel));
    await heal.click();
    await shows(page, '70/80');
  });

  test('an error goes with its turn', async () => {
    const { duel, first } = await running(world);
    const page = await visit(`/#/battle/${duel.id}`, { as: first });
    await page.route('/graphql', (route) =>
      route.request().postData()?.includes('mutation') ? route.fulfill({ status: 404 }) : route.continue(),
    );
    await attackButton(page).click();
    await alerts(page).toEqual([
      expect.stringContaining('Something other than the game answered with status 404.'),
    ]);
    await attack(first, duel);
    await shows(page, 'Waiting for');
    expect(await page.getByText('Something other').count()).toBe(0);
  });

  test('an error does not follow the player to another screen', async () => {
    const player = await duelist(world);
    for (let count = 0; count < 10; count++) await create(player);
    const page = await visit('/#/duels', { as: player });
    await press(page, 'Open a duel');
    await page.getByText('You have 10 unfinished duels.').waitFor();
    await page.getByRole('link', { name: 'Goals' }).click();
    await shows(page, 'No goals yet');
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    expect(await page.getByText('You have 10 unfinished duels.').count()).toBe(0);
  });

  test.for([-1, 1])("the countdown goes by the server's clock, on a device %i h out", async (hours) => {
    const { duel, first } = await running(world);
    const waiting = await create(first);
    const page = await visit('/healthz', { as: first });
    await page.clock.setSystemTime(Date.now() + hours * 3_600_000);
    await page.goto(`/#/battle/${duel.id}`);
    await expect.poll(() => page.getByRole('timer').innerText()).toMatch(/^4:\d\d$/);
    await page.goto(`/#/battle/${waiting.id}`);
    await expect.poll(() => page.getByRole('timer').innerText()).toMatch(/^9:\d\d$/);
  });

  test('names in Hebrew and Arabic leave the text around them in order', async () => {
    const names = ['שרה', 'علي'];
    const players = [await duelist(world, { name: names[0] }), await duelist(world, { name: names[1] })];
    const { duel } = ok(await join(players[1], await create(players[0])));
    const side = sideToAct(duel);
    const page = await visit(`/#/battle/${duel.id}`, { as: players[1 - side] });
    const heading = page.getByRole('heading', { name: /Waiting for/ });
    // The fighter's name begins with its player's.
    const order = ['Waiting', names[side], ':', 'Junior'];
    expect(await fromTheLeft(heading, order)).toEqual(order);
  });

  test('in the log, each such name is fenced off', async () => {
    const player = await world.newPlayer();
    const characterIds = [await recruit(player, 'שרה', 'WARRIOR')];
    const duel = await create(Object.assign(player, { team: characterIds }), { againstBot: true });
    const page = await visit(`/#/battle/${duel.id}`, { as: player });
    await attackButton(page).click();
    await page.getByRole('log').getByText('\u2068שרה\u2069 swings').waitFor();
    expect(await page.getByRole('log').innerText()).not.toMatch(/(?<!\u2068)שרה/);
  });
});
