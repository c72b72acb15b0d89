import { expect, test } from 'vitest';
import { fight, replay, running } from '../features/duels/duelists.ts';
import { runCli } from '../support/process.ts';
import { onStore } from '../support/world.ts';

onStore('embedded', 'tallgrass watch', {}, (world) => {
  const watch = (id) => runCli(['watch', id, '--url', world.url], { XDG_CONFIG_HOME: world.folder });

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

  test('an unknown battle is one plain line', async () => {
    expect(await watch('nothing')).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^tallgrass: .*battle.*\n$/),
    });
  });
});
