import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { behindProxy } from '../client/support.ts';
import { temporaryFolder } from '../store/support.ts';
import { runCli } from '../support/process.ts';
import { buildRelease, hasRelease } from '../support/release.ts';
import { onEachStore } from '../support/world.ts';

const rules = {
  capture: {
    map: ['Cww'],
    encounterChance: 1,
    species: { min: 25, max: 25 },
    levels: { min: 30, max: 30 },
    startingBag: { MASTER: 1 },
  },
};

/** Clients of one build of `tallgrass/client`, which take operations by name and note those that they have run. */
function clientsOf(library, url) {
  const used = new Set<string>();
  const documentOf = (name) => used.add(`${name}Document`) && library[`${name}Document`];
  const rootOf = (data) => Object.values(data)[0];
  async function newPlayer(name) {
    const client = library.createClient({ url });
    onTestFinished(() => client.close());
    const get = async (operation, variables?) =>
      rootOf(await client.request(documentOf(operation), variables));
    const act = async (operation, variables?) => library.unwrap(await get(operation, variables));
    function follow(operation, variables?) {
      const results = client.subscribe(documentOf(operation), variables);
      return async () => rootOf((await results.next()).value);
    }
    const { token, player } = await act('CreatePlayer', { name });
    client.setToken(token);
    return { id: player.id, get, act, follow };
  }
  return { used, newPlayer };
}

async function keepGoals({ act, get }) {
  const input = { kind: 'ETERNAL', name: 'Swim', points: 10 };
  const goalId = (await act('CreateGoal', { input })).goal.id;
  await act('UpdateGoal', { goalId, input: { points: 30 } });
  await act('RecordEvent', { goalId, occurredAt: '2025-03-01T12:00:00Z' });
  await act('UndoRecord', { recordId: (await act('RecordEvent', { goalId })).record.id });
  expect((await get('GoalHistory', { goalId })).goal.records.nodes).toMatchObject([
    { undone: true },
    { undone: false },
  ]);
  expect((await get('PointsByDay', { from: '2025-03-01', to: '2025-03-02' })).pointsByDay).toEqual([
    { day: '2025-03-01', points: 30 },
  ]);
  const { exportGoals: text } = await get('ExportGoals', { format: 'JSON' });
  expect(JSON.parse(text).version).toBe(1);
  await act('DeleteGoal', { goalId });
  await act('ImportGoals', { text, mode: 'REPLACE' });
  expect(await get('Goals')).toMatchObject({ score: 30, coins: 30, goals: { nodes: [{ name: 'Swim' }] } });
}

async function catchPokemon({ act, get, follow }) {
  expect(await get('World')).toMatchObject({ rows: ['Cww'] });
  await act('BuyBalls', { ball: 'POKE' });
  const { id } = (await act('Move', { direction: 'RIGHT' })).battle;
  const nextTurn = follow('BattleTurns', { battleId: id, afterTurn: 1 });
  const { caughtPokemonId } = (await act('ThrowBall', { ball: 'MASTER' })).battle;
  expect(await nextTurn()).toMatchObject({ number: 2, isFinal: true });
  expect((await get('WildBattleReplay', { id })).turns).toHaveLength(2);
  await act('SetParty', { pokemonIds: [caughtPokemonId] });
  await act('Move', { direction: 'RIGHT' });
  await act('Strike');
  await act('Flee');
  expect(await get('Trainer')).toMatchObject({
    coins: 20,
    position: { x: 2 },
    party: [{ id: caughtPokemonId }],
  });
  const seen = { species: { name: 'Pikachu' }, encounters: 2, captures: 1 };
  expect(await get('SeenSpecies')).toMatchObject({ seen: { nodes: [seen] } });
  expect(await get('PokedexEntry', { number: 25 })).toMatchObject({ entry: seen });
  expect((await get('CapturedPokemon')).captured.nodes).toHaveLength(1);
  expect((await get('SearchSpecies', { text: 'pika' })).nodes[0].number).toBe(25);
}

async function drillMage({ act, get }) {
  const characterId = (await act('CreateCharacter', { name: 'Elara', class: 'MAGE' })).character.id;
  await act('Attack', { characterId });
  await act('Damage', { characterId, amount: 35 });
  await act('CastSpell', { characterId, spell: 'Spark', manaCost: 10 });
  await act('Heal', { characterId, amount: 5 });
  expect(await get('Characters')).toMatchObject([{ health: 55, mana: 90 }]);
  await act('RestCharacter', { characterId });
  return characterId;
}

async function duel(host, guest) {
  const [own, other] = [await drillMage(host), await drillMage(guest)];
  const duelId = (await host.act('CreateDuel', { characterIds: [own] })).duel.id;
  expect((await guest.get('Lobby', { status: 'WAITING' })).nodes).toMatchObject([{ id: duelId }]);
  expect(await guest.follow('LiveLobby', { status: 'WAITING' })()).toMatchObject([{ id: duelId }]);
  const { sides, activeFighter } = (await guest.act('JoinDuel', { duelId, characterIds: [other] })).duel;
  const side = sides.findIndex(({ fighters }) => fighters[0].id === activeFighter.id);
  await [host, guest][side].act('PlayDuelTurn', {
    duelId,
    action: 'ATTACK',
    targetId: sides[1 - side].fighters[0].id,
  });
  expect(await host.follow('WatchDuel', { battleId: duelId, afterTurn: 1 })()).toMatchObject({ amount: 30 });
  await guest.act('ForfeitDuel', { duelId });
  expect((await host.get('ReplayDuel', { duelId })).turns).toHaveLength(3);
  expect(await host.get('MyDuels')).toMatchObject({ duelRating: 1016, duels: [] });
  await host.act('DeleteCharacter', { characterId: own });
}

async function watchWorld({ id, get, follow }) {
  const row = expect.objectContaining({ value: 30, player: expect.objectContaining({ id }) });
  const metric = 'POINTS_EARNED';
  expect((await get('Leaderboard', { metric })).rows).toContainEqual(row);
  expect((await follow('LiveLeaderboard', { metric })()).rows).toContainEqual(row);
  expect(Object.values(await get('Ranks'))).toContain(1);
  expect(await follow('LiveWorldStats')()).toEqual(await get('WorldStats'));
}

async function keepAccount({ id, act, get }) {
  await act('Register', { username: id, password: 'the first one' });
  await act('ChangePassword', { current: 'the first one', next: 'the second one' });
  const { session } = await act('SignIn', { username: id, password: 'the second one' });
  await act('CreateReadToken', { label: 'Wall' });
  await act('SignOut', { sessionId: session.id });
  expect((await get('Account')).sessions).toHaveLength(2);
  await act('DeletePlayer');
  await expect(get('Me')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
}

describe.skipIf(!hasRelease())('a program of the first release', () => {
  const builds = {};
  beforeAll(async () => {
    builds.dist = buildRelease();
    builds.released = await import(pathToFileURL(join(builds.dist, 'client/index.js')).href);
    builds.newest = await import('../../src/client/index.ts');
  }, 180_000);

  onEachStore("against today's server", { rules }, (world) => {
    test.each(['released', 'newest'])(
      'runs every released operation with the %s client, through a cut',
      async (build) => {
        const proxy = await behindProxy(world);
        const { used, newPlayer } = clientsOf(builds[build], proxy.url);
        const [ann, bob] = [await newPlayer('Ann'), await newPlayer('Bob')];
        const nextEvent = ann.follow('PlayerEvents', { after: 0 });
        const nextNews = bob.follow('WorldEvents');
        await expect.poll(() => world.metric('tallgrass_subscriptions')).toBe(2);

        await keepGoals(ann);
        await catchPokemon(ann);
        expect(await nextNews()).toMatchObject({ kind: 'ENCOUNTER', player: { name: 'Ann' } });
        proxy.refuse();
        const renaming = ann.act('UpdatePlayer', { name: 'Anna' });
        setTimeout(() => proxy.restore(), 100);
        await renaming;
        await duel(ann, bob);
        await watchWorld(ann);

        const { sequence } = await ann.get('Me');
        for (let number = 1; number <= sequence; number++) expect((await nextEvent()).sequence).toBe(number);
        await keepAccount(ann);
        expect(
          Object.keys(builds.released).filter((name) => name.endsWith('Document') && !used.has(name)),
        ).toEqual([]);
      },
    );

    test('plays, imports and exports with the released command', async () => {
      const { url, token } = await world.newPlayer();
      const env = { TALLGRASS_URL: url, TALLGRASS_TOKEN: token, XDG_CONFIG_HOME: temporaryFolder() };
      const run = async (args, input?) => {
        const { code, stdout, stderr } = await runCli(args, env, {
          input,
          main: join(builds.dist, 'cli/main.js'),
        });
        expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
        return stdout;
      };
      const file = '5\nEternalGoal:Swim,Laps,5\n';
      const path = join(temporaryFolder(), 'goals.txt');
      writeFileSync(path, file);
      await run(['goals', 'import', path]);
      expect(await run(['goals', 'export'])).toBe(file);
      expect(await run(['play'], 'right\n')).toContain('Wild Pikachu, level 30');
    });
  });
});
