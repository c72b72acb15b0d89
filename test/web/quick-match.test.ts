import { expect, test } from 'vitest';
import { MyDuelsDocument } from '../../src/client/index.ts';
import { duelist } from '../features/duels/duelists.ts';
import { faultsOn } from './faults.ts';
import { inBrowser, press, shows } from './visitors.ts';

const PHONE = { viewport: { width: 320, height: 640 } };

inBrowser('quick match', { rules: { duels: { turnSeconds: 300 } } }, (world, visit) => {
  test('two who press it meet in a tactical duel, where each action says what it will do', async () => {
    const pages = [];
    for (const name of ['Ann', 'Bob']) {
      const page = await visit('/#/duels', {
        as: await duelist(world, { name, classes: ['ARCHER'] }),
        ...PHONE,
      });
      await press(page, 'Quick match');
      pages.push(page);
    }
    for (const page of pages) await shows(page, 'Fury 100%');
    const [first, second] = (await pages[0].locator('main').innerText()).includes('Your turn')
      ? pages
      : pages.toReversed();
    await first.getByRole('button', { name: /^Mark .*Deals 1, and marks it/ }).click();
    await shows(second, /Marked.*Fury 105%.*Your turn/s);
    await second.getByRole('button', { name: /^Attack .*Deals 16\./ }).waitFor();
    expect(await faultsOn(second)).toEqual([]);
    await shows(await visit('/dashboard'), /Running duels.*Tactical/s);
  });

  test('the bot is offered when nobody comes, and takes the place of the duel that waited', async () => {
    const player = await duelist(world, { classes: ['MAGE', 'WARRIOR'] });
    const page = await visit('/#/duels', { as: player, ...PHONE });
    await press(page, 'Quick match');
    await shows(page, 'Waiting for an opponent');
    await press(page, 'Fight the bot instead');
    await page
      .getByRole('button', { name: /^Firestorm on .*The other takes/ })
      .first()
      .click();
    await shows(page, 'casts Firestorm');
    expect((await player.get(MyDuelsDocument)).duels).toMatchObject([
      { rules: 'TACTICAL', sides: [{}, { isBot: true }] },
    ]);
  });
});
