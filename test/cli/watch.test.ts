import { expect, test } from 'vitest';
import { fight, replay, running } from '../features/duels/duelists.ts';
import { checkIn, guildOf, startRaid, wallOf } from '../features/guilds/guildmates.ts';
import { runCli } from '../support/process.ts';
import { onStore } from '../support/world.ts';

onStore('embedded', 'tallgrass watch', { rules: { raids: { hpPerMember: 10 } } }, (world) => {
  const watch = (id, ...more) =>
    runCli(['watch', id, '--url', world.url, ...more], { XDG_CONFIG_HOME: world.folder });

  test('it prints the turns so far, follows the rest, and ends with the battle', async () => {
    const { duel, players } = await running(world);
    const midway = await fight(players, duel, 3);
    const watching = watch(duel.id);
    await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(1);
    await fight(players, midway);

    const { turns } = await replay(world.api, duel);
    const stdout = turns.flatMap(({ number, log }) => log.map((line) => `  ${number}  ${line}\n`)).join('');
    expect(turns).toHaveLength(6);
    expect(await watching).toEqual({ code: 0, stdout, stderr: '' });
  });

  test("a raid is for a member's token or the wall token", async () => {
    const { guild, members } = await guildOf(world, ['Ann']);
    const raid = await startRaid(members[0], guild);
    await checkIn(members[0]);
    for (const { token } of [members[0], await wallOf(members[0], guild)])
      expect(await watch(raid.id, '--token', token)).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/appears.*10 damage.*beaten/s),
      });
    expect(await watch(raid.id)).toMatchObject({ code: 1, stdout: '' });
  });

  test('an unknown battle is one plain line', async () => {
    expect(await watch('nothing')).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^tallgrass: .*battle.*\n$/),
    });
  });
});
