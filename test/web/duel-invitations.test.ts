import axe from 'axe-core';
import { expect, test } from 'vitest';
import { ForfeitDuelDocument, MyDuelsDocument } from '../../src/client/index.ts';
import { create, duelist, join, replay, running } from '../features/duels/duelists.ts';
import { inBrowser, press, shows } from './visitors.ts';

inBrowser('invitations to duel', { rules: { duels: { turnSeconds: 300 } } }, (world, visit) => {
  test('a recent opponent, or a player on the board, is invited by name', async () => {
    const { duel, players } = await running(world);
    const [ann, bob] = players;
    await bob.get(ForfeitDuelDocument, { duelId: duel.id });
    for (const [host, list] of [
      [ann, 'Recent opponents'],
      [await duelist(world), 'Top rated'],
    ] as const) {
      const page = await visit('/#/duels', { as: host });
      await press(page, 'Invite');
      await page.getByRole('region', { name: list }).getByRole('button', { name: 'Invite Bob' }).click();
      await shows(page, 'Waiting for Bob');
    }
    expect((await bob.get(MyDuelsDocument, { rules: ['TACTICAL'] })).duelInvitations).toHaveLength(2);
  });

  test('a challenge link leads to an invitation, which can be declined, and its host is told', async () => {
    const guest = await visit('/#/account', { as: await duelist(world, { name: 'Gil' }) });
    const link = await guest.getByLabel('Your challenge link', { exact: true }).inputValue();
    await guest.goto(link);
    await shows(guest, 'This is your own challenge link.');
    const host = await visit(link, { as: await duelist(world, { name: 'Hal' }) });
    await press(host, 'Invite Gil');
    await shows(host, 'Waiting for Gil');
    await host.getByRole('link', { name: 'Goals' }).click();

    await press(guest, 'Decline the invitation of Hal');
    await expect.poll(() => guest.getByRole('region', { name: 'Invitations' }).count()).toBe(0);
    await shows(host, 'Your invitation was declined.');
    await host.getByRole('link', { name: 'See the duel' }).click();
    await shows(host, 'Declined');
  });

  test.for(['light', 'dark'] as const)(
    'results and invitations pass axe and fit a phone, in %s',
    async (colorScheme) => {
      const [player, rival] = [await duelist(world), await duelist(world, { name: 'W'.repeat(57) })];
      const duel = await create(player);
      await join(rival, duel);
      const page = await visit(`/#/duels/${rival.id}`, {
        as: player,
        colorScheme,
        viewport: { width: 360, height: 800 },
      });
      await page.evaluate(axe.source);
      async function check(text: RegExp) {
        await shows(page, text);
        const faults = await page.evaluate(async () => {
          const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
          const isWide = [...document.querySelectorAll('html, dialog')].some(
            (part) => part.scrollWidth > part.clientWidth,
          );
          return [
            ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            ...(isWide ? ['too wide'] : []),
          ];
        });
        expect(faults).toEqual([]);
      }
      await shows(page, 'Turn 1');
      await rival.get(ForfeitDuelDocument, { duelId: duel.id });
      await create(rival, { opponentId: player.id });
      await check(/See the duel.*Invite W.*Decline.*You won/s);
      await press(page, 'Invite');
      await check(/Recent opponents.*Top rated/s);
      await press(page, 'Close');
      await page.getByRole('link', { name: 'See the duel' }).click();
      await check(/Rematch/);
    },
  );

  test('a pasted link invites too, and one to nobody says so', async () => {
    const guest = await duelist(world, { name: 'Gil' });
    const page = await visit('/#/duels/nobody', { as: await duelist(world) });
    await shows(page, 'That link’s player has left the game');
    await press(page, 'Invite');
    await page.getByLabel('Their challenge link').fill(` ${world.url}/#/duels/${guest.id} `);
    await press(page, 'Send the invitation');
    await shows(page, 'Waiting for Gil');
  });

  test('Withdraw, pressed just as someone joins, is refused and the duel opens', async () => {
    const [host, guest] = [await duelist(world), await duelist(world)];
    const duel = await create(host);
    const page = await visit(`/#/battle/${duel.id}`, { as: host });
    await page.route('/graphql', async (route) => {
      if (route.request().postData()?.includes('mutation')) await join(guest, duel);
      await route.continue();
    });
    await press(page, 'Withdraw');
    await press(page, 'Yes, withdraw');
    await page.getByText('This duel has begun, so it cannot be withdrawn.').waitFor();
    await page.getByRole('button', { name: /^Attack/ }).waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);
    expect(await replay(host, duel)).toMatchObject({ status: 'ACTIVE' });
  });

  test('an open "Withdraw?" closes when someone joins, and does not become "Forfeit?"', async () => {
    const host = await duelist(world);
    const duel = await create(host);
    const page = await visit(`/#/battle/${duel.id}`, { as: host });
    await press(page, 'Withdraw');
    await page.getByRole('dialog').waitFor();
    await join(await duelist(world), duel);
    await shows(page, 'The duel begins!');
    expect(await page.getByRole('dialog').count()).toBe(0);
  });
});
