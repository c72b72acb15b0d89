import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CreateDuelDocument, MeDocument, UpdatePlayerDocument } from '../../src/client/index.ts';
import { builtIn } from '../../src/index.ts';
import { type Api, ok } from '../support/api.ts';
import { races, runLap } from './races.ts';
import { ALWAYS_MEET, inBrowser, meet, press, recruit, shows, type Visit } from './visitors.ts';

const OF_THE_FULL_GAME =
  /Pokémon|Pokédex|\bballs?\b|\bmap\b|\bcamp\b|\bshop\b|tall grass|duel|(?<!8 )character/i;

const tabsOf = (page: Page) => page.getByRole('navigation').getByRole('link').allInnerTexts();
const panelsOf = (page: Page) =>
  page.getByRole('region').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
const settled = (page: Page) => expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);

/** A visit that fails its test on any GraphQL error, over HTTP or the socket, and on any error in the console. */
async function strictly(visit: Visit, path: string, as?: Api) {
  const page = await (await visit('/healthz', { as })).context().newPage();
  const check = (answer: string) => expect.soft(answer).not.toMatch(/"errors":|"type":"error"/);
  page.on('console', (line) => expect.soft(line.type(), line.text()).not.toBe('error'));
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => check(String(payload))));
  // The body of a request that the app has abandoned cannot be read.
  page.on(
    'response',
    (response) => response.url().endsWith('/graphql') && response.text().then(check, () => {}),
  );
  await page.goto(path);
  return page;
}

inBrowser('a habit server', { features: [builtIn.accounts, builtIn.goals] }, (world, visit) => {
  test('a newcomer sets and ticks a goal, the dashboard follows, and nothing promises more', async () => {
    const wall = await strictly(visit, '/dashboard');
    await shows(wall, /^0\s+Players\s+0\s+Goals ticked\s+Activity/);
    const page = await strictly(visit, '/');
    const promisesNoMore = async (shown = page) =>
      expect(await shown.locator('body').innerText()).not.toMatch(OF_THE_FULL_GAME);
    await promisesNoMore(wall);
    await shows(page, 'Keep your real-life goals');
    await promisesNoMore();

    await page.getByLabel('Your name').fill('Ada');
    await press(page, 'Play as a guest');
    await shows(page, 'No goals yet');
    await promisesNoMore();
    expect(await page.locator('nav [aria-current]').innerText()).toBe('Goals');
    await press(page, 'New goal');
    await page.getByLabel('Name').fill('Swim');
    await page.getByRole('radio', { name: 'Simple' }).check();
    await press(page, 'Set this goal');
    await press(page, 'Tick Swim');
    await shows(page, /Score\s+25/);
    await shows(wall, /^1\s+Players\s+1\s+Goals ticked.*World feed.*Ada.*Points earned.*Ada\s+25/s);

    await page.getByRole('link', { name: 'Account' }).click();
    for (const action of ['Sign out', 'Delete player']) {
      await press(page, action);
      await expect.poll(() => page.getByRole('dialog').innerText()).toMatch(/your goals/i);
      await promisesNoMore();
      await page.keyboard.press('Escape');
    }
  });

  test.for(['pokedex', 'duels', 'battle/some-id'])(
    '#/%s leads to no screen, and back to Goals',
    async (path) => {
      const page = await strictly(visit, `/#/${path}`, await world.newPlayer());
      await shows(page, 'This address leads to no screen.');
      await page.getByRole('link', { name: 'Back to Goals' }).click();
      await shows(page, 'No goals yet');
    },
  );

  test('a server that cannot be reached at first is asked again', async () => {
    const page = await visit('/healthz');
    await page.route('/graphql', (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.goto('/');
    await shows(page, 'answered with status 404');
    await shows(page, 'Keep your real-life goals');
  });
});

const servers = [
  { name: 'accounts', tabs: ['Account'], panels: [] },
  { name: 'characters', tabs: ['Characters', 'Account'], panels: [] },
  { name: 'pokedex', tabs: ['Pokédex', 'Account'], panels: ['Species caught'] },
  { name: 'goals', tabs: ['Goals', 'Account'], panels: ['Activity', 'World feed', 'Points earned'] },
  {
    name: 'capture',
    tabs: ['Play', 'Pokédex', 'Account'],
    panels: ['Activity', 'World feed', 'Species caught'],
  },
  {
    name: 'duels',
    tabs: ['Characters', 'Duels', 'Account'],
    panels: ['Activity', 'Running duels', 'World feed', 'Duel rating'],
  },
] as const;

for (const { name, tabs, panels } of servers) {
  const rules = name === 'capture' ? ALWAYS_MEET : {};
  inBrowser(
    `a server of ${name} and what that needs`,
    { features: [builtIn[name]], rules },
    (world, visit) => {
      test(`has the screens ${tabs.join(', ')}, and follows the player`, async () => {
        const player = await world.newPlayer();
        const page = await strictly(visit, '/', player);
        await expect.poll(() => tabsOf(page)).toEqual(tabs);
        for (const tab of tabs) {
          await page.getByRole('navigation').getByRole('link', { name: tab }).click();
          await expect.poll(() => page.title()).toBe(`${tab} · Tallgrass`);
          await settled(page);
        }
        ok(await player.get(UpdatePlayerDocument, { name: 'Renamed' }));
        await shows(page, 'Renamed');
      });

      test('has only its own panels on the dashboard', async () => {
        const page = await strictly(visit, '/dashboard');
        await shows(page, panels.length > 0 ? /^\d+\s+Players/ : 'without the rankings feature');
        await settled(page);
        expect(await panelsOf(page)).toEqual(panels);
      });

      if (name === 'pokedex') {
        test('lists catches without a party', async () => {
          const page = await strictly(visit, '/#/pokedex/caught', await world.newPlayer());
          await shows(page, /0 caught\s+No catches yet$/);
        });
      }

      if (name === 'capture') {
        test('plays a wild battle', async () => {
          const player = await world.newPlayer();
          const page = await strictly(visit, '/', player);
          await shows(page, 'At camp');
          const battleId = await meet(player);
          await press(page, 'Leave');
          await shows(await strictly(visit, `/#/battle/${battleId}`), '2 of 2');
        });
      }

      if (name === 'duels') {
        test('shows a duel', async () => {
          const player = await world.newPlayer();
          const characterIds = [await recruit(player, 'Bramble', 'WARRIOR')];
          const { duel } = ok(await player.get(CreateDuelDocument, { characterIds, againstBot: true }));
          await shows(await strictly(visit, `/#/battle/${duel.id}`, player), /Bramble.*Turns/s);
        });
      }
    },
  );
}

inBrowser('a server without accounts', { features: [builtIn.rankings] }, (_world, visit) => {
  test('says that it makes no players, and has one total on its dashboard', async () => {
    const page = await strictly(visit, '/');
    await shows(page, 'This server makes no players here');
    expect(await page.locator('form').count()).toBe(0);
    await page.getByRole('link', { name: 'Dashboard' }).click();
    await shows(page, /^0\s+Players$/);
  });
});

inBrowser('a feature that the app does not know', { features: [races] }, (world, visit) => {
  test('has its news in the feed, and its battles told by their logs', async () => {
    const player = await world.newPlayer();
    const { id } = await player.get(MeDocument);
    await runLap(world.game, id, 'Off they go.');
    const wall = await strictly(visit, '/dashboard');
    await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(2);
    const page = await strictly(visit, `/#/battle/${id}`, player);
    await shows(page, 'Off they go.');

    await runLap(world.game, id, 'Neck and neck.');
    await shows(page, /2 of 2\s+Off they go.\s+Neck and neck./);
    await shows(wall, /World feed.*Neck and neck./s);
  });
});
