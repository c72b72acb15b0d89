import { expect, test } from 'vitest';
import { TrainerDocument } from '../../src/client/index.ts';
import { blocksOf } from '../docs/manual.ts';
import { fight, running } from '../features/duels/duelists.ts';
import { Api } from '../support/api.ts';
import { programs } from '../support/programs.ts';
import { onStore } from '../support/world.ts';
import { codeUnder, outage, recipesProject, rename } from './recipes.ts';
import { behindProxy } from './support.ts';

const { node, save, shell, start } = recipesProject();

onStore('embedded', 'the recipes', { env: { RATE_LIMIT: 'on' } }, (world) => {
  test.skipIf(!programs.curl)('curl makes a player, repeats a move safely and follows events', async () => {
    const [create, move, follow] = codeUnder('curl');
    const { token } = JSON.parse((await shell(create, world).ended).lines[0]).data.createPlayer;
    const player = new Api(world.url, token);
    const { x, y } = (await player.get(TrainerDocument)).position;

    for (let i = 0; i < 2; i++) {
      expect(JSON.parse((await shell(move, player).ended).lines[0]).data.move.position).toEqual({
        x,
        y: y - 1,
      });
    }
    const { lines } = shell(follow, player);
    await expect.poll(() => lines.join('\n')).toContain('data: {"data":{"playerEvents":{"sequence":1,');
  });

  test.for([
    ['graphql-ws', codeUnder('graphql-ws')[1], (player) => rename(player, 'Misty')],
    ['urql', codeUnder('urql')[0], () => {}],
  ])('%s comes back after an outage, with no event lost or repeated', async ([_, code, prepare]) => {
    const player = await world.newPlayer();
    const proxy = await behindProxy(world);
    await prepare(player);
    const { lines } = node(code, { url: proxy.url, token: player.token });
    await expect.poll(() => lines.length).toBe(1);

    await outage(proxy, () => rename(player, 'During'));
    await expect.poll(() => lines.at(-1)).toContain('During');
    await rename(player, 'After');
    await expect.poll(() => lines.at(-1)).toContain('After');
    expect(lines).toEqual(['Misty', 'During', 'After'].map((name) => `You are ${name}, in UTC.`));
  });

  test("the typed client's example runs as it is printed, and lets the process end", async () => {
    const [{ code }] = blocksOf('docs/client.md');
    const program = code.replace('http://127.0.0.1:4000', world.url);
    const { ended } = start(process.execPath, ['--input-type=module', '-e', program], world, {}, '.');
    expect(await ended).toEqual({ code: 0, lines: ['{ x: 7, y: 6 }', expect.any(String)] });
  });

  const [apollo, mutate, replay] = codeUnder('Apollo Client');
  save('apollo.mjs', apollo);

  test("a mutation updates Apollo's cache", async () => {
    expect(await node(mutate, await world.newPlayer()).ended).toEqual({ code: 0, lines: ['Brock'] });
  });

  const withApollo = (code) =>
    `import { gql } from '@apollo/client'; import { client } from './apollo.mjs'; ${code}`;

  test('Apollo keeps the fields of fragments on a result union and on PlayerEvent', async () => {
    const program = withApollo(`
      const { data } = await client.mutate({ mutation: gql\`
        mutation { updatePlayer(name: "Brock") { ...Result } }
        fragment Result on PlayerResult { ... on PlayerSuccess { player { id name } } }
      \` });
      console.log(data.updatePlayer.player?.name);
      const query = gql\`subscription { playerEvents(after: 0) { ...Event } } fragment Event on PlayerEvent { message }\`;
      const feed = client.subscribe({ query }).subscribe(({ data }) => {
        console.log(data.playerEvents.message);
        feed.unsubscribe();
      });
    `);
    const { lines } = await node(program, await world.newPlayer()).ended;
    expect(lines).toEqual(['Brock', 'You are Brock, in UTC.']);
  });

  test("Apollo reports a subscription's error", async () => {
    const program = withApollo(`
      const query = gql\`subscription { playerEvents(after: 99) { sequence } }\`;
      client.subscribe({ query }).subscribe(({ error }) => console.log(error.errors[0].extensions.code));
    `);
    expect(await node(program, await world.newPlayer()).ended).toEqual({ code: 0, lines: ['EXPIRED'] });
  });

  test("Apollo's cache keeps the present while a duel is replayed, and then follows it across an outage", async () => {
    const { duel, players, first } = await running(world);
    const midway = await fight(players, duel, 3);
    const proxy = await behindProxy(world);
    const { lines, ended } = node(replay, { url: proxy.url, token: first.token }, { DUEL_ID: duel.id });
    await expect.poll(() => lines.length).toBe(3);
    await fight(players, await outage(proxy, () => fight(players, midway, 5)));

    const health = (ofFirst, ofSecond) => (first === players[0] ? [ofFirst, ofSecond] : [ofSecond, ofFirst]);
    expect(await ended).toEqual({
      code: 0,
      lines: [
        'turn 1: then 80,80, now 50,50',
        `turn 2: then ${health(80, 50)}, now 50,50`,
        'turn 3: then 50,50, now 50,50',
        `turn 4: then ${health(50, 20)}, now ${health(50, 20)}`,
        'turn 5: then 20,20, now 20,20',
        `turn 6: then ${health(20, 0)}, now ${health(20, 0)}`,
      ],
    });
  });
});
