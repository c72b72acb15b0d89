import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  CreateDuelDocument,
  CreateGoalDocument,
  DeletePlayerDocument,
  RecordEventDocument,
  ThrowBallDocument,
  WorldStatsDocument,
} from '../../src/client/index.ts';
import { type Api, ok } from '../support/api.ts';
import { ALWAYS_MEET, inBrowser, meet, recruit, shows } from './visitors.ts';

const panel = (page: Page, name) => expect.poll(() => page.getByRole('region', { name }).innerText());

/** How many events each chart has: that of the days, and that of the latest. */
const charted = (page: Page) =>
  page
    .getByRole('img', { name: /events in the last/ })
    .evaluateAll((all) => all.map(({ ariaLabel }) => Number.parseInt(ariaLabel, 10)));

/** A catch, a goal and a duel, with `text` wherever a player can write. Gives the duel's id. */
async function doEverything(player: Api, text) {
  await meet(player);
  ok(await player.get(ThrowBallDocument, { ball: 'MASTER' }));
  const input = { kind: 'SIMPLE', name: text, description: text, points: 70 } as const;
  const { goal } = ok(await player.get(CreateGoalDocument, { input }));
  ok(await player.get(RecordEventDocument, { goalId: goal.id }));
  const characterIds = [await recruit(player, text, 'WARRIOR')];
  return ok(await player.get(CreateDuelDocument, { characterIds, againstBot: true })).duel.id;
}

inBrowser('the dashboard', { rules: ALWAYS_MEET }, (world, visit) => {
  test('moves with the world by subscription alone, and fits a wall screen', async () => {
    const page = await visit('/dashboard', { viewport: { width: 1920, height: 1080 } });
    await shows(page, /^0\s+Players/);
    await panel(page, 'Duel rating').toContain('First place is free');
    await page.waitForLoadState('networkidle');
    const requests: string[] = [];
    page.on('request', (request) => request.resourceType() === 'fetch' && requests.push(request.url()));

    for (let count = 1; count <= 9; count++)
      await doEverything(await world.newPlayer({ name: `Player ${count}` }), 'Run');

    await shows(page, /9\s+Players\s+9\s+Encounters\s+9\s+Catches\s+9\s+Goals ticked\s+9\s+Duels/);
    await panel(page, 'Points earned').toMatch(/Player \d\s+70/);
    await panel(page, 'Species caught').toMatch(/Player \d\s+1/);
    await panel(page, 'Running duels').toMatch(/Player 9.*The bot/s);
    await panel(page, 'World feed').toMatch(/Player 9\s+.* is caught!/);
    await expect.poll(() => charted(page)).toEqual([36, 36]);
    expect(requests).toEqual([]);
    const overflowing = await page
      .locator('html, section')
      .evaluateAll((all) =>
        all.filter((part) => part.scrollHeight > part.clientHeight).map((part) => part.ariaLabel),
      );
    expect(overflowing).toEqual([]);
  });

  test.for([
    { width: 1080, height: 1920 },
    { width: 768, height: 1024 },
  ])('fills an upright screen of $width by $height, in type that can be read', async (viewport) => {
    const page = await visit('/dashboard', { viewport });
    await panel(page, 'Duel rating').toContain('First place is free');
    for (let count = 1; count <= 8; count++)
      await doEverything(await world.newPlayer({ name: 'Upright' }), 'Run');
    await panel(page, 'Running duels').toContain('Upright');
    const cut = await page
      .locator('html, section, .totals li')
      .evaluateAll((all) =>
        all
          .filter((part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)
          .map((part) => part.ariaLabel ?? part.tagName),
      );
    expect(cut).toEqual([]);
    const size = await page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize));
    expect(size).toBeGreaterThan(viewport.width / 64);
    const feed = await page.getByRole('region', { name: 'World feed' }).boundingBox();
    expect(feed?.width).toBeGreaterThan(viewport.width * 0.4);
  });

  test("a deleted player's name leaves every panel, and the others stay", async () => {
    const page = await visit('/dashboard');
    await panel(page, 'Duel rating').toContain('First place is free');
    await meet(await world.newPlayer({ name: 'Stayer' }));
    const player = await world.newPlayer({ name: 'Leaver' });
    await doEverything(player, 'Run');
    await panel(page, 'World feed').toContain('Leaver');
    await panel(page, 'Running duels').toContain('Leaver');
    const { players } = await world.api.get(WorldStatsDocument);
    await shows(page, new RegExp(`^${players}\\s+Players`));
    ok(await player.get(DeletePlayerDocument));
    await expect.poll(() => page.locator('main').innerText()).not.toContain('Leaver');
    await panel(page, 'World feed').toMatch(/Deleted player.*Stayer/s);
  });

  test('a name leaves within a minute even if the count of players is never seen to fall', async () => {
    const page = await visit('/healthz');
    await page.clock.install();
    await page.routeWebSocket('/graphql', (socket) => {
      socket.connectToServer().onMessage((message) => {
        socket.send(String(message).replace(/"players":\d+/, '"players":1'));
      });
    });
    await page.goto('/dashboard');
    await panel(page, 'Duel rating').toContain('First place is free');
    const player = await world.newPlayer({ name: 'Hidden' });
    await meet(player);
    await panel(page, 'World feed').toContain('Hidden');
    ok(await player.get(DeletePlayerDocument));
    await page.clock.fastForward(60_000);
    await panel(page, 'World feed').toContain('Deleted player');
  });

  test('a name full of HTML stays text there, and on every other screen', async () => {
    const html = '<img src=x onerror=alert(1)><blink>"&amp;</blink>';
    const page = await visit('/dashboard');
    await panel(page, 'Duel rating').toContain('First place is free');
    const player = await world.newPlayer({ name: html });
    const duelId = await doEverything(player, html);
    await panel(page, 'World feed').toContain(html);
    await panel(page, 'Running duels').toContain(html);
    expect(await page.locator('main img, blink').count()).toBe(0);

    for (const screen of ['goals', 'characters', 'duels', `battle/${duelId}`, 'account']) {
      const own = await visit(`/#/${screen}`, { as: player });
      await shows(own, html);
      expect(await own.locator('main img, blink').count()).toBe(0);
      await own.close();
    }
  });
});

inBrowser('the dashboard of a world with a past', { rules: ALWAYS_MEET }, (world, visit) => {
  test('opens filled, and has no gap after a restart', async () => {
    world.advance(-3 * 86_400_000);
    await meet(await world.newPlayer({ name: 'Long ago' }));
    world.advance(3 * 86_400_000);
    await doEverything(await world.newPlayer({ name: 'Earlier' }), 'Run');
    const page = await visit('/dashboard');
    await panel(page, 'World feed').toMatch(/Earlier\s+.* is caught!/);
    await expect.poll(() => charted(page)).toEqual([5, 4]);

    const { port } = new URL(world.url);
    await world.restart();
    await doEverything(await world.newPlayer({ name: 'Meanwhile' }), 'Run');
    await world.restart({ PORT: port });
    await panel(page, 'World feed').toMatch(/Meanwhile\s+.* is caught!/);
    await expect.poll(() => charted(page)).toEqual([9, 8]);
  });
});
