import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  CreateDuelDocument,
  CreateGoalDocument,
  RecordEventDocument,
  ThrowBallDocument,
} from '../../src/client/index.ts';
import { type Api, ok } from '../support/api.ts';
import { ALWAYS_MEET, inBrowser, meet, recruit, shows } from './visitors.ts';

const panel = (page: Page, name) => expect.poll(() => page.getByRole('region', { name }).innerText());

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
    const requests: string[] = [];
    page.on('request', (request) => request.resourceType() === 'fetch' && requests.push(request.url()));

    for (let count = 1; count <= 9; count++)
      await doEverything(await world.newPlayer({ name: `Player ${count}` }), 'Run');

    await shows(page, /9\s+Players\s+9\s+Encounters\s+9\s+Catches\s+9\s+Goals ticked\s+9\s+Duels/);
    await panel(page, 'Points earned').toMatch(/Player \d\s+70/);
    await panel(page, 'Species caught').toMatch(/Player \d\s+1/);
    await panel(page, 'Running duels').toMatch(/Player 9.*The bot/s);
    await panel(page, 'World feed').toMatch(/Player 9\s+.* is caught!/);
    expect(await page.getByRole('img', { name: /events in the last/ }).getAttribute('aria-label')).toMatch(
      /^[1-9]/,
    );
    expect(requests).toEqual([]);
    const overflowing = await page
      .locator('html, section')
      .evaluateAll((all) =>
        all.filter((part) => part.scrollHeight > part.clientHeight).map((part) => part.ariaLabel),
      );
    expect(overflowing).toEqual([]);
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
