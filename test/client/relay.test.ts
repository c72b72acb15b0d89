import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSchema, getNamedType, isInterfaceType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { CreateGoalDocument } from '../../src/client/index.ts';
import { ok } from '../support/api.ts';
import { onStore } from '../support/world.ts';
import { codeUnder, outage, recipesProject, rename } from './recipes.ts';
import { behindProxy } from './support.ts';

const { node, save, start } = recipesProject();
const [config, operations, environment, program] = codeUnder('Relay');
save('relay.config.json', config);
save('src/operations.js', operations);
save('relay.mjs', environment);

const addGoal = async (player, name) =>
  ok(await player.get(CreateGoalDocument, { input: { kind: 'ETERNAL', name, points: 10 } })).goal;

onStore('embedded', 'the Relay recipe', { env: { RATE_LIMIT: 'on' } }, (world) => {
  async function compile(...documents) {
    save('src/more.js', documents.map((document) => `graphql\`${document}\`;`).join('\n'));
    const { ended } = start(resolve('node_modules/.bin/relay-compiler'), [], world);
    const { code, lines } = await ended;
    expect(code, lines.join('\n')).toBe(0);
  }

  const withRelay = (names, code) => `
    import { commitMutation, fetchQuery } from 'relay-runtime';
    import { environment } from './relay.mjs';
    ${names.map((name) => `import ${name} from './src/__generated__/${name}.graphql.js';`).join('\n')}
    ${code}`;

  test('loads a second page, and follows events across an outage with none lost or repeated', async () => {
    await compile();
    const [player, proxy] = [await world.newPlayer(), await behindProxy(world)];
    for (const name of ['Swim', 'Run', 'Read']) await addGoal(player, name);
    const { lines } = node(program, { url: proxy.url, token: player.token });
    await expect.poll(() => lines.length).toBeGreaterThanOrEqual(5);

    await outage(proxy, () => rename(player, 'During'));
    await expect.poll(() => lines.at(-1)).toContain('During');
    await rename(player, 'After');
    await expect.poll(() => lines.at(-1)).toContain('After');
    const events = ['Swim', 'Run', 'Read', 'During', 'After'].map((word) => expect.stringContaining(word));
    expect(lines).toEqual(['Swim,Run', 'Swim,Run,Read', ...events]);
  });

  test('keeps a Player apart from their Profile', async () => {
    await compile(
      'query moreQuery($id: ID!) { me { __typename id coins } player(id: $id) { __typename id name } }',
    );
    const player = await world.newPlayer({ name: 'Ash' });
    const both = withRelay(
      ['moreQuery'],
      `console.log(JSON.stringify(await fetchQuery(environment, moreQuery, { id: '${player.id}' }).toPromise()));`,
    );
    const expected = {
      me: { __typename: 'Player', id: player.id, coins: (await player.get('{ me { coins } }')).coins },
      player: { __typename: 'Profile', id: player.id, name: 'Ash' },
    };
    expect(await node(both, player).ended).toEqual({ code: 0, lines: [JSON.stringify(expected)] });
  });

  test("keeps a deletion's result apart from what it deleted, which @deleteRecord finds", async () => {
    await compile(
      'mutation moreMutation($id: ID!) { deleteGoal(goalId: $id) { ... on DoneSuccess { id @deleteRecord } } }',
    );
    const player = await world.newPlayer();
    const { id } = await addGoal(player, 'Swim');
    const deleting = withRelay(
      ['GoalsQuery', 'moreMutation'],
      `const id = '${id}';
      const show = () => console.log(environment.getStore().getSource().getStatus(id));
      await fetchQuery(environment, GoalsQuery, {}).toPromise();
      show();
      const onCompleted = ({ deleteGoal }) => (show(), console.log(deleteGoal?.id));
      commitMutation(environment, { mutation: moreMutation, variables: { id }, onCompleted });`,
    );
    expect(await node(deleting, player).ended).toEqual({ code: 0, lines: ['EXISTENT', 'NONEXISTENT', id] });
  });

  test('the compiler takes every connection in the schema for a @connection', async () => {
    const types = Object.values(buildSchema(readFileSync('schema/schema.graphql', 'utf8')).getTypeMap());
    const fragments = types
      .filter((type) => isObjectType(type) || isInterfaceType(type))
      .flatMap((type) => Object.values(type.getFields()).map((field) => [type, field]))
      .filter(([, field]) => getNamedType(field.type).name.endsWith('Connection'))
      .map(([type, { name, args }]) => {
        const given = args.map((arg) => `${arg.name}: $${arg.name}`);
        return `fragment more_${type}_${name} on ${type} {
          ${name}(${given}) @connection(key: "${type}_${name}") { edges { node { id } } }
        }`;
      });
    expect(fragments.join()).toContain('more_Pokedex_captured');
    await compile(...fragments);
  });
});
