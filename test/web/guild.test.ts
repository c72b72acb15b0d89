import { expect, onTestFinished, test } from 'vitest';
import { RemoveGuildMemberDocument, ResetJoinCodeDocument } from '../../src/client/index.ts';
import { DAY } from '../../src/index.ts';
import { goalsOf } from '../features/goals/goals-api.ts';
import { checkIn, guildOf, memberIds, startRaid, wallOf } from '../features/guilds/guildmates.ts';
import { faultsOn } from './faults.ts';
import { inBrowser, press, shows } from './visitors.ts';

const PHONE = { viewport: { width: 360, height: 740 } };
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const has = (page, name, text) => expect.poll(() => panel(page, name).innerText()).toMatch(text);

inBrowser('guilds', { rules: { raids: { hpPerMember: 10 } } }, (world, visit) => {
  test('a link takes a newcomer from nothing to a member, whose tick lands on the screens of all', async () => {
    const ann = await world.newPlayer({ name: 'Ann' });
    const page = await visit('/#/guild', { as: ann });
    await page.getByLabel('Its name').fill('<i>Larks</i>');
    await press(page, 'Start this guild');
    const link = await page.getByLabel('Invitation link', { exact: true }).inputValue();

    const friend = await visit(link, PHONE);
    await shows(friend, 'You are invited to a guild');
    await friend.getByLabel('Your name').fill('Bob');
    await press(friend, 'Play as a guest');
    await shows(friend, '<i>Larks</i>');
    await has(page, 'Members', /Ann\s+Owner\s+Bob/);

    await press(friend, 'Start a raid');
    await has(page, 'Raid', '20/20');
    await press(page, 'Wall screen');
    await press(page, 'Make the link');
    const wall = await visit(await page.getByLabel('Wall link', { exact: true }).inputValue());
    await page.keyboard.press('Escape');

    await friend.getByRole('link', { name: 'Tick a goal to strike' }).click();
    const token = await friend.evaluate(() => localStorage.getItem('tallgrass.token'));
    await goalsOf(Object.assign(world.api, { token })).create('ETERNAL', { name: 'A private matter' });
    await press(friend, 'Tick A private matter');
    await shows(friend, /Check-in.*1 of 5 today.*1 candy/s);
    await press(friend, 'History of A private matter');
    await friend.getByRole('button', { name: /done, a check-in$/ }).waitFor();
    for (const screen of [page, wall]) await has(screen, 'Raid', /10\/20\s+Bob/);
    await has(page, 'Board', /1\s+Bob\s+1/);
    await has(wall, 'Check-ins this week', /1\s+Bob\s+1/);
    for (const screen of [page, wall]) expect(await screen.content()).not.toContain('private matter');

    await checkIn(ann);
    await friend.getByText('Your guild has won its raid!').first().waitFor();
    for (const screen of [page, wall]) await has(screen, 'Raid', 'Won!');
  });

  test('blows that were used up are back on the next day, on a screen that stayed open', async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo']);
    await startRaid(members[0], guild);
    await checkIn(members[0], 5);
    const page = await visit('/#/guild', { as: members[0] });
    await shows(page, 'You have struck all you can today');
    world.advance(DAY);
    onTestFinished(() => world.advance(-DAY));
    await page.clock.setSystemTime(Date.now() + DAY);
    await shows(page, '5 blows left today');
  });

  test('a player is asked before a link joins them, and told if it is out of date', async () => {
    const { guild, members } = await guildOf(world, ['Ann']);
    const page = await visit(`/#/guild/join/${guild.joinCode}`, { as: await world.newPlayer() });
    await shows(page, 'Its members will see your name');
    expect(await memberIds(members[0], guild)).toHaveLength(1);
    const reset = await members[0].get(ResetJoinCodeDocument, { guildId: guild.id });
    await press(page, 'Join the guild');
    await shows(page, 'No guild has that code');
    await page.getByRole('link', { name: 'Not now' }).click();
    await page.getByLabel('Code or link').fill(`${world.url}/#/guild/join/${reset.guild.joinCode} `);
    await press(page, 'Join');
    await has(page, 'Members', '2 of 50');
  });

  test('the owner hands over and leaves; one who is removed, and an old wall link, see no more', async () => {
    const { guild, members } = await guildOf(world, ['Ann', 'Bob', 'Cat']);
    const [page, cats] = [
      await visit('/#/guild', { as: members[0] }),
      await visit('/#/guild', { as: members[2] }),
    ];
    const wall = await visit(`/dashboard#/guild/${guild.id}/${(await wallOf(members[0], guild)).token}`);
    await shows(wall, 'No raid yet');
    await press(page, /Hand over to .?Bob/);
    await press(page, 'Hand over');
    await has(page, 'Members', /Bob\s+Owner/);
    await press(page, 'Leave the guild');
    await press(page, 'Leave');
    await shows(page, 'Start a guild');
    await members[1].get(RemoveGuildMemberDocument, { guildId: guild.id, playerId: members[2].id });
    await shows(cats, 'Start a guild');
    await wallOf(members[1], guild);
    await shows(wall, 'This wall link does not work');
  });

  test.for([
    { colorScheme: 'light', viewport: { width: 1280, height: 720 } },
    { colorScheme: 'dark', viewport: { width: 320, height: 700 } },
  ] as const)('its screens pass axe and fit, in $colorScheme', async (options) => {
    const name = 'W'.repeat(64);
    const { guild, members } = await guildOf(world, [name, 'Bob', 'Cat'], { name });
    await members[0].get('mutation { createGuild(name: "Second") { __typename } }');
    await startRaid(members[0], guild);
    await checkIn(members[0], 2);
    for (const [path, as, text] of [
      ['/#/guild', members[0], '10/30'],
      ['/#/guild', await world.newPlayer(), 'The world this week'],
      ['/#/guild/join/X', members[0], 'Join the guild'],
      [`/dashboard#/guild/${guild.id}/${(await wallOf(members[0], guild)).token}`, undefined, '10/30'],
    ] as const) {
      const page = await visit(path, { as, ...options });
      await shows(page, text);
      await expect.poll(() => page.locator('.loading').count()).toBe(0);
      expect(await faultsOn(page), path).toEqual([]);
    }
  });
});
