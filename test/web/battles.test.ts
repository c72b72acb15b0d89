import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  CreateGoalDocument,
  type Direction,
  FleeDocument,
  MoveDocument,
  RecordEventDocument,
  SetPartyDocument,
  StrikeDocument,
  ThrowBallDocument,
  TrainerDocument,
} from '../../src/client/index.ts';
import { type Api, ok } from '../support/api.ts';
import { hold, inBrowser, meet, press, recruit, shows } from './visitors.ts';

// A Snorlax outlasts a strike, and hurts its striker.
const foes = { encounterChance: 1, species: { min: 143, max: 143 }, levels: { min: 30, max: 30 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
const unlocked = (page: Page) => expect.poll(() => button(page, 'Leave').isEnabled()).toBe(true);
const trainer = (player: Api) => player.get(TrainerDocument);

async function walk(player: Api, ...directions: Direction[]) {
  for (const direction of directions) ok(await player.get(MoveDocument, { direction }));
}

/** From the camp, and ends on the path beside it. */
async function catchSome(player: Api, count: number) {
  await walk(player, 'RIGHT');
  for (let caught = 0; caught < count; caught++) {
    await walk(player, 'RIGHT');
    ok(await player.get(ThrowBallDocument, { ball: 'MASTER' }));
    await walk(player, 'LEFT');
  }
}

const plenty = { capture: { ...foes, bagSize: 40, startingBag: { POKE: 9, MASTER: 9 } } };

inBrowser('battles and the party', { rules: plenty }, (world, visit) => {
  /** A tab in a battle, which hears of nothing that happens elsewhere. */
  async function deafTab() {
    const player = await world.newPlayer();
    await catchSome(player, 1);
    await walk(player, 'RIGHT');
    const page = await visit('/healthz', { as: player });
    await page.routeWebSocket('/graphql', (socket) => socket.connectToServer().onMessage(() => {}));
    await page.goto('/');
    await unlocked(page);
    return { player, page };
  }

  test.for([/Master Ball/, /^Strike/, /Leave/])(
    '%s on an older battle does nothing, and the tab catches up',
    async (name) => {
      const { player, page } = await deafTab();
      ok(await player.get(FleeDocument, {}));
      await walk(player, 'RIGHT');
      const before = await trainer(player);
      await button(page, name).click();
      await page.getByText('The battle had moved on').waitFor();
      await expect
        .poll(() => page.getByRole('link', { name: 'Watch link' }).getAttribute('href'))
        .toContain(before.battle.id);
      expect(await trainer(player)).toEqual(before);
    },
  );

  test.for([/Master Ball/, /^Strike/, /Leave/])(
    '%s on an older turn does nothing, and the next press counts',
    async (name) => {
      const { player, page } = await deafTab();
      ok(await player.get(StrikeDocument, {}));
      const before = await trainer(player);
      await button(page, name).click();
      await expect.poll(() => page.getByRole('log').getByRole('listitem').count()).toBe(2);
      expect(await trainer(player)).toEqual(before);
      await press(page, /Master Ball/);
      await shows(page, 'Caught!');
    },
  );

  test('on a slow line, the buttons stay off until the turn shows', async () => {
    const { player, page } = await deafTab();
    const release = await hold(page, 'WildBattleReplay');
    await press(page, /^Strike/);
    await expect.poll(async () => (await trainer(player)).battle.turnCount).toBe(2);
    const [{ hp, maxHp }] = (await trainer(player)).party;
    await shows(page, `${hp}/${maxHp}`);
    expect(await button(page, 'Leave').isEnabled()).toBe(false);
    release();
    await unlocked(page);
    expect(await page.getByRole('log').getByRole('listitem').count()).toBe(2);
  });

  test('taps meant for the pad press nothing in the battle, however long they go on', async () => {
    const player = await world.newPlayer();
    await walk(player, 'RIGHT');
    const page = await visit('/healthz', { as: player, ...PHONE });
    await page.clock.install();
    await page.goto('/');
    await button(page, 'Walk right').waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'Walk right').tap();
    await expect.poll(() => page.clock.runFor(50).then(() => button(page, 'Leave').isVisible())).toBe(true);
    for (let taps = 0; taps < 8; taps++) {
      await button(page, /Master Ball/).tap({ force: true });
      await page.clock.runFor(400);
    }
    expect(await button(page, /Master Ball/).isEnabled()).toBe(false);
    await page.clock.resume();
    await unlocked(page);
    expect((await trainer(player)).battle.turnCount).toBe(1);
  });

  test('a whole battle with a full party is in view on a phone, either way up', async () => {
    const player = await world.newPlayer();
    await catchSome(player, 6);
    const page = await visit('/', { as: player, ...PHONE });
    await page.setViewportSize({ width: 390, height: 500 });
    await button(page, 'Walk right').waitFor();
    await page.mouse.wheel(0, 300);
    await page.waitForFunction(() => scrollY > 0);
    await walk(player, 'RIGHT');
    await unlocked(page);
    for (const [width, height] of [
      [390, 844],
      [360, 640],
      [844, 390],
      [667, 375],
    ]) {
      await page.setViewportSize({ width, height });
      const hidden = await page
        .locator('main')
        .locator('button, .stage, [role=log]')
        .evaluateAll((parts) => {
          const tabs = document.querySelector('nav').getBoundingClientRect();
          const floor = tabs.top > innerHeight / 2 ? tabs.top : innerHeight;
          return parts
            .filter((part) => {
              const { top, bottom, right } = part.getBoundingClientRect();
              return top < 0 || bottom > floor || right > innerWidth;
            })
            .map((part) => part.textContent);
        });
      expect(hidden, `${width} × ${height}`).toEqual([]);
    }
  });

  test('a tap on the top of the tent leads to the camp', async () => {
    const player = await world.newPlayer();
    await walk(player, 'LEFT', 'LEFT');
    const page = await visit('/', { as: player, ...PHONE });
    const map = page.getByRole('img', { name: /^You are at/ });
    const tile = (await map.boundingBox()).width / 20;
    await map.tap({ position: { x: 6.5 * tile, y: 5.6 * tile } });
    await shows(page, 'At camp');
  });

  test('a hurt Pokémon that joins the party at camp is healed with one press', async () => {
    const player = await world.newPlayer();
    await catchSome(player, 1);
    await walk(player, 'RIGHT');
    ok(await player.get(StrikeDocument, {}));
    ok(await player.get(FleeDocument, {}));
    ok(await player.get(SetPartyDocument, { pokemonIds: [] }));
    await walk(player, 'LEFT', 'LEFT');
    const page = await visit('/#/pokedex/caught', { as: player });
    await press(page, 'Party: add Snorlax');
    await page.getByText('Snorlax is hurt. Press “Heal at camp”').waitFor();
    await page.goto('/#/');
    await press(page, 'Heal at camp');
    await button(page, 'Heal at camp').waitFor({ state: 'detached' });
    const { party, position } = await trainer(player);
    expect([party[0].hp, position]).toEqual([party[0].maxHp, { x: 6, y: 6 }]);
  });

  test('a full party offers a swap, which keeps the order', async () => {
    const player = await world.newPlayer();
    await catchSome(player, 7);
    const ids = async () => (await trainer(player)).party.map(({ id }) => id);
    const before = await ids();
    const page = await visit('/#/pokedex/caught', { as: player });
    await press(page, 'Party: add Snorlax');
    await page.getByRole('button', { name: 'Swap out' }).nth(2).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await ids()).map((id) => before.indexOf(id))).toEqual([0, 1, -1, 3, 4, 5]);
  });

  test('every click on Buy is taken, also while an earlier one is on its way', async () => {
    const player = await world.newPlayer();
    const input = { kind: 'SIMPLE', name: 'Run', points: 100 } as const;
    const { goal } = ok(await player.get(CreateGoalDocument, { input }));
    ok(await player.get(RecordEventDocument, { goalId: goal.id }));
    const page = await visit('/', { as: player });
    await press(page, 'Shop');
    const release = await hold(page, 'BuyBalls');
    await button(page, 'Buy a Heal Ball').click({ clickCount: 4 });
    release();
    await expect.poll(async () => (await trainer(player)).coins).toBe(20);
  });

  test('every click on Attack is taken, until so many wait that it is off', async () => {
    const player = await world.newPlayer();
    await recruit(player, 'Bramble', 'WARRIOR');
    const page = await visit('/#/characters', { as: player });
    const release = await hold(page, 'mutation Attack');
    await button(page, 'Attack').click({ clickCount: 5 });
    expect(await button(page, 'Attack').isEnabled()).toBe(false);
    release();
    await expect.poll(() => page.getByRole('log').getByRole('listitem').count()).toBe(5);
    expect(await button(page, 'Attack').isEnabled()).toBe(true);
  });

  test('a name in Hebrew keeps its own direction inside an English sentence', async () => {
    const player = await world.newPlayer({ name: 'שרה 2!' });
    const page = await visit(`/#/battle/${await meet(player)}`);
    const [name, mark] = await page.getByRole('heading', { name: /meets a wild/ }).evaluate((heading) => {
      const text = document.createTreeWalker(heading, NodeFilter.SHOW_TEXT).nextNode();
      return [0, 5].map((index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().left;
      });
    });
    expect(mark).toBeLessThan(name);
  });
});

inBrowser(
  'the last ball',
  { rules: { capture: { ...foes, startingBag: { MASTER: 1 } } } },
  (world, visit) => {
    test('the Master Ball gets the focus only when it is chosen, and an empty bag points the way', async () => {
      const player = await world.newPlayer();
      await meet(player);
      const page = await visit('/', { as: player });
      await unlocked(page);
      expect(await page.locator('button:focus').count()).toBe(0);
      await page.keyboard.press('Enter');
      await page.keyboard.press('ArrowRight');
      expect(await page.locator(':focus').innerText()).toContain('Master Ball ×1');

      await page.keyboard.down('Enter');
      await shows(page, 'Caught!');
      await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
      await press(page, 'Shop');
      await shows(page, 'Always catches');
      await page.keyboard.press('Escape');
      await shows(page, /Caught![\s\S]*Earn coins with your goals/);
      await press(page, 'Back to the map');
      await page.getByRole('region', { name: 'Bag' }).getByRole('link', { name: 'goals' }).click();
      await shows(page, 'No goals yet');
    });
  },
);

inBrowser(
  'a ball that runs out',
  { rules: { capture: { ...foes, startingBag: { POKE: 1, MASTER: 1 } } } },
  (world, visit) => {
    test('keeps the focus, so the next key press spends nothing', async () => {
      // With this seed, the first throw misses.
      const player = await world.newPlayer({ seed: 'wide' });
      await meet(player);
      const page = await visit('/', { as: player });
      await page.locator('button:focus').waitFor();
      await page.keyboard.press('Enter');
      await shows(page, 'Poké Ball ×0');
      await unlocked(page);
      expect(await page.locator(':focus').innerText()).toContain('Poké Ball ×0');
      await page.keyboard.press('Enter');
      await press(page, 'Leave');
      await shows(page, 'You left it in peace.');
      expect((await trainer(player)).bag).toEqual([{ ball: 'MASTER', count: 1 }]);
    });
  },
);
