import { expect, test } from 'vitest';
import { CharactersDocument, ForfeitDuelDocument } from '../../src/client/index.ts';
import { attack, create, duelist, running } from '../features/duels/duelists.ts';
import { inBrowser, press, recruit, shows } from './visitors.ts';

inBrowser('characters and duels', { rules: { duels: { turnSeconds: 120 } } }, (world, visit) => {
  test('a character is recruited, hurt, healed and rested on its sheet', async () => {
    const player = await world.newPlayer();
    const page = await visit('/#/characters', { as: player });
    await press(page, 'New character');
    await page.getByLabel('Name').fill('Gandalf');
    await page.getByRole('radio', { name: 'Mage' }).check();
    await press(page, 'Recruit');
    for (const [action, line] of [
      ['Take a hit', 'Gandalf takes 25 damage! Health: 55'],
      ['Cast', 'Gandalf casts Healing Light!'],
      ['Heal', 'Gandalf heals for 20 HP!'],
      ['Attack', 'Gandalf hurls a fireball!'],
    ]) {
      await press(page, action);
      await shows(page, line);
    }
    await shows(page, /75\/80\s+75\/100/);
    await press(page, 'Rest');
    await shows(page, /80\/80\s+100\/100/);
    expect(await player.get(CharactersDocument)).toMatchObject([{ health: 80, mana: 100 }]);
  });

  test('two browsers meet in the lobby and duel to the end, while a third watches and replays', async () => {
    const [ada, bo] = [await world.newPlayer({ name: 'Ada' }), await world.newPlayer({ name: 'Bo' })];
    await recruit(ada, 'Ember', 'MAGE');
    await recruit(bo, 'Frost', 'MAGE');
    const host = await visit('/#/duels', { as: ada });
    const guest = await visit('/#/duels', { as: bo });
    await host.getByRole('radio', { name: 'Classic' }).check();
    await press(host, 'Open a duel');
    await shows(host, 'Waiting for an opponent');
    const watcher = await visit(
      await host.getByLabel('Link to watch or replay', { exact: true }).inputValue(),
    );
    await guest.getByRole('link', { name: /Ada/ }).click();
    await press(guest, 'Join the duel');

    await shows(host, /Your turn|Waiting for Bo/);
    expect(await host.getByRole('timer').innerText()).toMatch(/^[12]:\d\d$/);
    const hostBegins = (await host.locator('main').innerText()).includes('Your turn');
    const [first, second] = hostBegins ? [host, guest] : [guest, host];
    // Between mages a blow takes 30 of 80, so the third one wins.
    for (const page of [first, second, first, second, first]) {
      await shows(page, 'Your turn');
      await press(page, /^Attack/);
      await shows(page, /Waiting for|wins!/);
    }

    const result = `${hostBegins ? 'Ada' : 'Bo'} wins!`;
    for (const page of [host, guest, watcher]) await shows(page, result);
    await shows(watcher, '+16 rating');
    await watcher.getByRole('slider').fill('2');
    await shows(watcher, '50/80');
    await press(watcher, 'Replay');
    await shows(watcher, '3 of 6');
    await second.getByRole('link', { name: 'To the lobby' }).click();
    await shows(second, 'Rating 984');
  });

  test('a newcomer fights the bot, is called back to their turn, and forfeits', async () => {
    const page = await visit('/#/duels', { as: await world.newPlayer() });
    await press(page, 'Recruit one of each');
    await shows(page, 'Wren');
    await press(page, 'Fight the bot');
    await shows(page, 'Your turn');
    await page.getByRole('link', { name: 'Goals' }).click();
    await page.getByRole('link', { name: 'Go to the duel' }).click();
    await press(page, 'Forfeit');
    await press(page, 'Yes, forfeit');
    await shows(page, 'The bot wins by forfeit!');
  });

  test('the call to a turn ends when the turn is played elsewhere', async () => {
    const { duel, first } = await running(world);
    const page = await visit('/#/goals', { as: first });
    await shows(page, 'It is your turn in a duel.');
    await attack(first, duel);
    await expect.poll(() => page.getByRole('link', { name: 'Go to the duel' }).count()).toBe(0);
  });

  test('an invitation goes when its host withdraws it', async () => {
    const [host, guest] = [await duelist(world), await duelist(world)];
    const page = await visit('/#/duels', { as: guest });
    const { id: duelId } = await create(host, { opponentId: guest.id });
    const tab = () => page.getByRole('link', { name: /^Duels/ }).textContent();
    await expect.poll(tab).toBe('Duels1');
    await shows(page, 'Invitations');
    await host.get(ForfeitDuelDocument, { duelId });
    await expect.poll(() => page.getByRole('region', { name: 'Invitations' }).count()).toBe(0);
    await expect.poll(tab).toBe('Duels');
  });

  test('a link to no battle, or to no screen, says so', async () => {
    const page = await visit('/#/battle/nonsense', { as: await world.newPlayer() });
    await shows(page, 'No such battle');
    await page.goto('/#/nowhere');
    await shows(page, 'Nothing grows here');
  });
});
