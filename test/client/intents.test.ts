import { expect, test } from 'vitest';
import {
  CreateGoalDocument,
  createIntents,
  GoalsDocument,
  type IntentsOptions,
} from '../../src/client/index.ts';
import { onStore } from '../support/world.ts';
import { behindProxy, clientFor } from './support.ts';

const goal = (name) => ({ input: { kind: 'ETERNAL' as const, name, points: 10 } });

onStore('embedded', 'intents', {}, (world) => {
  async function setUp(options?: IntentsOptions) {
    const player = await world.newPlayer();
    const proxy = await behindProxy(world);
    const client = clientFor({ url: proxy.url, token: player.token, retryForMs: 0 });
    const intents = createIntents(client, options);
    const set = (name) => intents.request(CreateGoalDocument, goal(name));
    async function lose(request: () => Promise<unknown>) {
      proxy.dropReplies();
      await expect(request()).rejects.toMatchObject({ code: 'NETWORK_ERROR' });
    }
    const names = async (of = player) => (await of.get(GoalsDocument)).goals.nodes.map(({ name }) => name);
    return { client, intents, set, lose, names };
  }

  test('asked again after lost replies it acts once, and after the answer it acts anew', async () => {
    const { set, lose, names } = await setUp();
    await lose(() => set('Swim'));
    await lose(() => set('Swim'));
    await set('Run');
    expect((await set('Swim')).createGoal).toMatchObject({ goal: { name: 'Swim' } });
    expect(await names()).toEqual(['Swim', 'Run']);
    await set('Swim');
    expect(await names()).toEqual(['Swim', 'Run', 'Swim']);
  });

  test('two equal calls at once are two actions', async () => {
    const { set, names } = await setUp();
    await Promise.all([set('Swim'), set('Swim')]);
    expect(await names()).toEqual(['Swim', 'Swim']);
  });

  test('each field of a document that names no key keeps its own, whatever the order of the variables', async () => {
    const { intents, lose, names } = await setUp();
    const field = (name) => `${name}: createGoal(input: $${name}) { __typename }`;
    const both = `mutation($a: CreateGoalInput!, $b: CreateGoalInput!) { ${field('a')} ${field('b')} }`;
    const [a, b] = [goal('Swim').input, goal('Run').input];
    await lose(() => intents.request(both, { a, b }));
    await intents.request(both, { b, a });
    expect(await names()).toEqual(['Swim', 'Run']);
  });

  test('another player’s equal action does not settle it', async () => {
    const { client, set, lose, names } = await setUp();
    const [{ token }, other] = [client, await world.newPlayer()];
    await lose(() => set('Swim'));
    client.setToken(other.token);
    await set('Swim');
    client.setToken(token);
    await set('Swim');
    expect([await names(), await names(other)]).toEqual([['Swim'], ['Swim']]);
  });

  test('with lapse, a new action ends the failed ones, and a repeated one does not', async () => {
    const { set, lose, names } = await setUp({ lapse: true });
    for (const name of ['A', 'B', 'C']) await lose(() => set(name));
    for (const name of ['A', 'B', 'New', 'C']) await set(name);
    expect(await names()).toEqual(['A', 'B', 'C', 'New', 'C']);
  });
});
