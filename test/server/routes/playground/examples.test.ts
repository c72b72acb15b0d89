import { parse } from 'graphql';
import { expect, test } from 'vitest';
import { MoveDocument } from '../../../../src/client/index.ts';
import { createFetcher } from '../../../../src/server/routes/playground/fetcher.ts';
import { readExamples } from '../../../../src/server/routes/playground/files.ts';
import { createFollower } from '../../../../src/server/routes/playground/follower.ts';
import { createIdFinder } from '../../../../src/server/routes/playground/ids.ts';
import { createSession } from '../../../../src/server/routes/playground/session.ts';
import { behindProxy } from '../../../client/support.ts';
import { ok } from '../../../support/api.ts';
import { schema } from '../../../support/schema.ts';
import { onStore } from '../../../support/world.ts';

const examples = new Map(
  readExamples(schema).flatMap((query) =>
    parse(query)
      .definitions.filter((node) => node.kind === 'OperationDefinition')
      .map((node) => [node.name.value, query]),
  ),
);

// The strike is to leave the battle running, whichever two Pokémon meet.
const rules = {
  capture: { encounterChance: 1, species: { min: 143, max: 143 }, levels: { min: 30, max: 30 } },
};

onStore('embedded', "the playground's examples", { rules, env: { RATE_LIMIT: 'on' } }, (world) => {
  /** The page's own code, without GraphiQL around it. */
  async function open(stored = new Map<string, string>(), { url }: { url: string } = world) {
    const storage = {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => stored.set(key, value),
    };
    const session = createSession(`${url}/graphql`, storage as unknown as Storage, () => {});
    await session.refresh();
    const fetcher = createFetcher(session, { createIdFinder, createFollower });
    const start = (operationName, variables = {}, headers = {}) => {
      const query = examples.get(operationName);
      return fetcher({ query, operationName, variables }, { documentAST: parse(query), headers });
    };
    async function run(operationName, variables = {}, headers = {}) {
      const results = start(operationName, variables, headers);
      const { value } = await results.next();
      await results.return();
      return value;
    }
    return { stored, session, fetcher, start, run };
  }

  test('every one succeeds for a newcomer who pastes no token and no id', async () => {
    const { run, start } = await open();
    const left = new Set(examples.keys());
    const check = (name, result) => {
      expect(result.errors, name).toBeUndefined();
      expect(JSON.stringify(result.data), name).not.toContain('"code"');
      left.delete(name);
    };
    const play = async (names, variables?) => {
      for (const name of names.split(' ')) check(name, await run(name, variables));
    };

    await play('Start CreatePlayer Catch Move Move WatchBattle');
    await play('ThrowBall', { ball: 'MASTER' });
    await play('Move Strike Flee Pokedex SearchSpecies');
    await play(
      'CreateCharacter Characters Attack Damage CastAndHeal Rest DuelTheBot Duels PlayTurn Forfeit QuickMatch',
    );
    await play('CreateGoal RecordEvent Goals BuyBall ExportGoals Live Rankings WatchLeaderboard');
    await play('CreateGuild StartRaid WatchRaid Guilds');
    await play('Register SignIn', { username: 'newcomer', password: 'a long enough password' });
    await play('Account');

    // This feed has no past, and gives no sign of having started.
    const news = start('WatchWorld');
    let heard;
    void news.next().then(({ value }) => {
      heard = value;
    });
    while (!heard) {
      await play('Move', { direction: 'LEFT' });
      await run('Flee');
      await play('Move Flee');
    }
    await news.return();
    check('WatchWorld', heard);
    expect([...left]).toEqual([]);
  });

  test('a public example makes no player, and a later visit makes no second one', async () => {
    const first = await open();
    await first.run('Rankings');
    expect(first.stored.size).toBe(0);
    await first.run('Start');
    const second = await open(first.stored);
    await second.run('Start');
    expect([...second.stored]).toEqual([['tallgrass.token', first.session.token]]);
  });

  test("a new player is played with and kept, beside the game's own", async () => {
    const { token } = await world.newPlayer({ name: 'From the game' });
    const { run, stored } = await open(new Map([['tallgrass.token', token]]));
    await run('CreatePlayer');
    expect((await run('Start')).data.me.name).toBe('Ash');

    const later = await open(stored);
    expect((await later.run('Start')).data.me.name).toBe('From the game');
    expect([...later.session.names.values()].sort()).toEqual(['Ash', 'From the game']);
  });

  test('a stored token that the server refuses is kept, and costs one new guest in all', async () => {
    const first = await open(new Map([['tallgrass.token', 'from-another-world']]));
    expect((await first.run('Start')).data.me.name).toBe('Guest');
    expect((await open(first.stored)).session.token).toBe(first.session.token);
    expect(first.stored.get('tallgrass.token')).toBe('from-another-world');
  });

  test("a header or an id that the user gives wins over the playground's", async () => {
    const { run } = await open();
    await run('CreateGoal');
    const { headers } = await world.newPlayer({ name: 'By header' });
    expect((await run('Start', {}, { Authorization: headers.authorization })).data.me.name).toBe('By header');
    expect((await run('RecordEvent', { goalId: 'none' })).data.recordEvent.code).toBe('NOT_FOUND');
  });

  test('an example that lacks an id says which example makes one', async () => {
    const { run } = await open();
    expect((await run('RecordEvent')).playground.advice).toEqual(['Run CreateGoal on the Goals tab first.']);
  });

  test('WatchBattle replays the last battle, wherever it was played, and ends with it', async () => {
    const { run, stored } = await open();
    expect((await run('WatchBattle')).playground.advice).toHaveLength(1);
    await run('Move');
    await run('Move');
    await run('Flee');
    const { battle } = (await run('Move')).data.move;
    await run('Flee');
    await run('CreateCharacter');

    const shown = [];
    for await (const result of (await open(stored)).start('WatchBattle')) shown.push(result);
    expect(shown.map(({ data }) => data.battleTurns.number)).toEqual([1, 2]);
    expect(shown[0].playground.filledIn).toEqual({ battleId: battle.id });

    const { duel } = (await run('DuelTheBot')).data.createDuel;
    await run('Forfeit');
    expect((await (await open(stored)).run('WatchBattle')).playground.filledIn).toEqual({
      battleId: duel.id,
    });
  });

  test.for([
    'subscription ($from: SafeInt = 0) { playerEvents(after: $from) { message } }',
    'subscription { events: playerEvents(after: 0) { message } }',
    'subscription { playerEvents { message } }',
    'subscription { playerEvents(cursor: null) { message } }',
  ])('a cut loses and repeats nothing of %s', async (query) => {
    const proxy = await behindProxy(world);
    const player = await world.newPlayer();
    const walk = async () => ok(await player.get(MoveDocument, { direction: 'LEFT' }));
    const { fetcher, session } = await open(new Map([['tallgrass.token', player.token]]), proxy);
    const { send } = session;
    let isOpened = false;
    session.send = (params, init) => {
      isOpened ||= params.query.startsWith('subscription');
      return send(params, init);
    };
    const results = fetcher({ query }, { documentAST: parse(query) });
    async function until(text) {
      const events = [];
      while (!events.at(-1)?.message.includes(text))
        events.push(Object.values((await results.next()).value.data)[0]);
      return events;
    }
    const first = until('(5, 6)');
    await expect.poll(() => isOpened).toBe(true);
    await walk();
    await first;

    proxy.refuse();
    const missed = until('(3, 6)');
    await walk();
    await walk();
    proxy.restore();
    expect(await missed).toEqual([{ message: 'You walk to (4, 6).' }, { message: 'You walk to (3, 6).' }]);
    await results.return();
  });

  test('a subscription that names a number begins there, and not now', async () => {
    const player = await world.newPlayer();
    ok(await player.get(MoveDocument, { direction: 'LEFT' }));
    const { fetcher } = await open(new Map([['tallgrass.token', player.token]]));
    const query = 'subscription { playerEvents(after: 0) { sequence } }';
    const results = fetcher({ query }, { documentAST: parse(query) });
    expect((await results.next()).value.data).toEqual({ playerEvents: { sequence: 1 } });
    await results.return();
  });

  test('the page is small, and its files are compressed and cached for good', async () => {
    const page = await fetch(`${world.url}/graphql`, { headers: { accept: 'text/html' } });
    const html = await page.text();
    expect(html.length).toBeLessThan(2000);
    expect(page.headers.get('cache-control')).toBe('no-cache');

    const bundle = `${world.url}/${html.match(/playground\/graphiql\.js[^"]+/)}`;
    const { headers } = await fetch(bundle, { method: 'HEAD', headers: { 'accept-encoding': 'gzip' } });
    expect(headers.get('content-encoding')).toBe('gzip');
    expect(headers.get('cache-control')).toContain('immutable');
    expect((await fetch(bundle, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
    expect((await fetch(`${world.url}/playground/other.js`)).status).toBe(404);
  });
});
