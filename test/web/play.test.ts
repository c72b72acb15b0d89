import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  CreateGoalDocument,
  MoveDocument,
  RecordEventDocument,
  ThrowBallDocument,
  TrainerDocument,
} from '../../src/client/index.ts';
import { behindProxy } from '../client/support.ts';
import { Api, ok } from '../support/api.ts';
import { ALWAYS_MEET, inBrowser, meet, newTab, press, shows } from './visitors.ts';

const standsAt = (page: Page, x, y) =>
  expect
    .poll(() => page.getByRole('img', { name: /^You are at/ }).getAttribute('aria-label'))
    .toContain(`at ${x}, ${y}.`);

async function tabTo(page: Page, name: RegExp) {
  const focused = () =>
    page.evaluate(
      () =>
        document.activeElement?.ariaLabel ?? document.activeElement?.closest('a, button')?.textContent ?? '',
    );
  for (let presses = 0; presses < 40 && !name.test(await focused()); presses++)
    await page.keyboard.press('Tab');
  expect(await focused()).toMatch(name);
}

inBrowser(
  'playing, under the default limits',
  { rules: ALWAYS_MEET, env: { RATE_LIMIT: 'on' } },
  (world, visit) => {
    test('a newcomer makes a catch and finds it in the Pokédex, by keyboard alone', async () => {
      const page = await visit('/', { reducedMotion: 'no-preference' });
      await shows(page, 'Your name');
      await tabTo(page, /Play as a guest/);
      await page.keyboard.press('Shift+Tab');
      await page.keyboard.type('Juniper\n');
      await standsAt(page, 6, 6);
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('d');
      await shows(page, /A wild .* appears!/);

      await page.locator('button:focus').waitFor();
      for (const _ of ['Great', 'Ultra', 'Master']) await page.keyboard.press('ArrowRight');
      expect(await page.locator(':focus').innerText()).toContain('Master Ball');
      await page.keyboard.press('Enter');
      await shows(page, 'Caught!');
      await page.keyboard.press('Enter');
      await standsAt(page, 8, 6);

      const player = new Api(world.url, await page.evaluate(() => localStorage.getItem('tallgrass.token')));
      const [caught] = (await player.get(TrainerDocument)).party;
      await shows(page, caught.species.name);
      await tabTo(page, /Pokédex/);
      await page.keyboard.press('Enter');
      await shows(page, '1 species seen');
      await tabTo(page, /#\d{3}/);
      await page.keyboard.press('Enter');
      await shows(page, /Success rate\s+100%/);
      await page.keyboard.press('Escape');
      await expect
        .poll(() => page.evaluate(() => document.activeElement?.textContent))
        .toContain(caught.species.name);
    });

    test('a battle opens when the reply to a step comes between its two events', async () => {
      const player = await world.newPlayer();
      ok(await player.get(MoveDocument, { direction: 'RIGHT' }));
      const page = await visit('/healthz', { as: player });
      let isSubscribed = false;
      await page.routeWebSocket('/graphql', (socket) => {
        const server = socket.connectToServer();
        server.onMessage((message) => String(message).includes('PokemonEncountered') || socket.send(message));
        socket.onMessage((message) => {
          isSubscribed ||= String(message).includes('playerEvents');
          server.send(message);
        });
      });
      await page.route('/graphql', async (route) => {
        const response = await route.fetch();
        if (route.request().postData()?.includes('mutation Walk')) await standsAt(page, 8, 6);
        await route.fulfill({ response });
      });
      await page.goto('/');
      await standsAt(page, 7, 6);
      await expect.poll(() => isSubscribed).toBe(true);
      await page.keyboard.press('ArrowRight');
      await shows(page, /A wild .* appears!/);
      await page.unrouteAll({ behavior: 'ignoreErrors' });
    });

    test('a battle shows the odds that the server gives, survives a reload, and can be watched and left', async () => {
      const player = await world.newPlayer();
      const battleId = await meet(player);
      const page = await visit('/', { as: player });
      const { battle } = await player.get(TrainerDocument);
      const chance = Math.round(100 * Number(battle?.odds.find(({ ball }) => ball === 'GREAT')?.chance));
      await shows(page, new RegExp(`${chance}%\\s+Great Ball ×1`));
      const watcher = await visit(`/#/battle/${battleId}`);
      await shows(watcher, '1 of 1');

      await page.reload();
      await press(page, 'Leave');
      await shows(page, 'You left it in peace.');
      await shows(watcher, '2 of 2');
    });

    test('a phone walks by the pad and by a tap on the map, and a second tab follows', async () => {
      const phone = { viewport: { width: 390, height: 800 }, hasTouch: true };
      const page = await visit('/', { as: await world.newPlayer(), ...phone });
      const other = await newTab(page, '/');
      await page.getByRole('button', { name: 'Walk left' }).tap();
      await standsAt(page, 5, 6);
      const map = page.getByRole('img', { name: /^You are at/ });
      const tile = Number((await map.boundingBox())?.width) / 20;
      await map.tap({ position: { x: 3.5 * tile, y: 7.5 * tile } });
      await standsAt(page, 3, 7);
      await standsAt(other, 3, 7);
    });

    test('a tap on the map leads to that spot while a step is still on its way', async () => {
      const player = await world.newPlayer();
      const page = await visit('/', { as: player });
      await standsAt(page, 6, 6);
      const map = page.getByRole('img', { name: /^You are at/ });
      const tile = Number((await map.boundingBox())?.width) / 20;
      await page.route('/graphql', async (route) => {
        if (route.request().postData()?.includes('"LEFT"'))
          await map.click({ position: { x: 6.5 * tile, y: 7.5 * tile } });
        await route.continue();
      });
      await page.keyboard.press('ArrowLeft');
      await standsAt(page, 6, 7);
    });

    test('a held key takes one step at a time, and builds no backlog', async () => {
      const page = await visit('/', { as: await world.newPlayer() });
      await standsAt(page, 6, 6);
      let requests = 0;
      page.on('request', () => requests++);
      await page.evaluate(() => {
        for (let count = 0; count < 500; count++) {
          document.body.dispatchEvent(
            new KeyboardEvent('keydown', { key: 'ArrowLeft', repeat: count > 0, bubbles: true }),
          );
        }
      });
      await page.keyboard.press('ArrowUp');
      await standsAt(page, 5, 5);
      expect(requests).toBe(2);
    });

    test('coins from a goal buy a ball, and a catch leaves and rejoins the party', async () => {
      const player = await world.newPlayer();
      await meet(player);
      ok(await player.get(ThrowBallDocument, { ball: 'MASTER' }));
      const { goal } = ok(
        await player.get(CreateGoalDocument, { input: { kind: 'SIMPLE', name: 'Run', points: 25 } }),
      );
      ok(await player.get(RecordEventDocument, { goalId: goal.id }));
      const page = await visit('/', { as: player });
      await press(page, 'Shop');
      await press(page, 'Buy a Heal Ball for 20 coins');
      await shows(page, 'Your bag is full.');
      expect((await player.get(TrainerDocument)).coins).toBe(5);

      await page.goto('/#/pokedex/caught');
      await press(page, /^In party/);
      await shows(page, '0 in your party');
      await press(page, /^Party: add/);
      await shows(page, '1 in your party');
    });

    test('the Pokédex finds a misspelt name, and turns pages', async () => {
      const page = await visit('/#/pokedex/search', { as: await world.newPlayer() });
      await press(page, 'Next');
      await shows(page, '#043');
      await page.getByLabel('Species name').fill('pikachoo');
      await shows(page, 'Pikachu');
    });

    test('a lost connection shows, and mends with what happened meanwhile', async () => {
      const proxy = await behindProxy(world);
      const player = await world.newPlayer();
      const page = await visit('/', { as: player, baseURL: proxy.url });
      await standsAt(page, 6, 6);
      const banner = page.getByText('Connection lost');
      proxy.refuse();
      await banner.waitFor();
      ok(await player.get(MoveDocument, { direction: 'LEFT' }));
      proxy.restore();
      await banner.waitFor({ state: 'detached' });
      await standsAt(page, 5, 6);
    });

    test('a screen that was opened while the server was away loads when it is back', async () => {
      const proxy = await behindProxy(world);
      const page = await visit('/#/goals', { as: await world.newPlayer(), baseURL: proxy.url });
      await shows(page, 'No goals yet');
      proxy.refuse();
      await page.getByRole('link', { name: 'Play', exact: true }).click();
      await shows(page, 'The server did not answer.');
      proxy.restore();
      await shows(page, 'At camp');
    });

    test('a tab whose place in the events has expired reads the state again', async () => {
      const player = await world.newPlayer();
      const page = await visit('/dashboard', { as: player });
      let subscriptions = 0;
      await page.routeWebSocket('/graphql', (socket) => {
        const server = socket.connectToServer();
        socket.onMessage(async (text) => {
          const { id, type } = JSON.parse(String(text));
          if (type !== 'subscribe' || subscriptions++ > 0) return server.send(text);
          ok(await player.get(MoveDocument, { direction: 'LEFT' }));
          socket.send(
            JSON.stringify({
              id,
              type: 'error',
              payload: [{ message: '', extensions: { code: 'EXPIRED' } }],
            }),
          );
        });
      });
      await page.goto('/');
      await standsAt(page, 5, 6);
      ok(await player.get(MoveDocument, { direction: 'LEFT' }));
      await standsAt(page, 4, 6);
      expect(subscriptions).toBe(2);
    });
  },
);
