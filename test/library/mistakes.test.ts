import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import * as kit from '../../src/index.ts';
import { createTestServer } from '../../src/testing/index.ts';
import { testServer } from '../support/test-server.ts';
import { onStore } from '../support/world.ts';

const { builtIn, defineFeature } = kit;
const all = Object.values(builtIn);
const start = (...features) => createTestServer({ features }).then((server) => server.close());
const event = (name) => ({ schema: (builder) => builder.event(kit.defineEvent(name), 'It happened.') });

describe('a server refuses to start, and names both owners', () => {
  test.each([
    ['part "bag"', { stores: [kit.definePart('bag')] }, 'feature "capture"'],
    ['part "coins"', { stores: [kit.definePart('coins')] }, "Tallgrass's core"],
    ['collection "goals"', { stores: [kit.defineCollection('goals')] }, 'feature "goals"'],
    ['collection "turns"', { stores: [kit.defineCollection('turns')] }, 'feature "duels" (as a log)'],
    ['family "records"', { stores: [kit.defineFamily(kit.defineLog('records'))] }, 'feature "goals"'],
    ['aggregate "duel"', { stores: [kit.defineAggregate('duel')] }, 'feature "duels"'],
    [
      'task "purgePlayer"',
      { handlers: [kit.on(kit.defineTask('purgePlayer'), () => {})] },
      'feature "accounts"',
    ],
    ['event "TrainerMoved"', event('TrainerMoved'), 'feature "capture"'],
    ['refusal code "BLOCKED"', { refusals: [kit.defineRefusal('BLOCKED', 'No.')] }, 'feature "capture"'],
    ['board "DUEL_RATING"', { boards: [kit.defineBoard('DUEL_RATING', 'Mine.')] }, 'feature "duels"'],
    ['rules section "goals"', { rules: kit.defineRules('goals', {} as never) }, 'feature "goals"'],
    [
      'type "Species"',
      { schema: (builder) => builder.enumOf('Species', 'Mine.', { A: 'A.' }) },
      'feature "pokedex"',
    ],
    [
      'field "Mutation.move"',
      { schema: (builder) => builder.command('move', { decide() {} }) },
      'feature "capture"',
    ],
  ])('of the %s', async (what, declarations, owner) => {
    const error = await start(...all, defineFeature({ name: 'mine', ...declarations })).catch(
      (error) => error,
    );
    for (const part of [what, owner, 'feature "mine"']) expect(error?.message).toContain(part);
  });

  test("of a feature's name", async () => {
    const needy = defineFeature({ name: 'needy', needs: [defineFeature({ name: 'goals' })] });
    await expect(start(builtIn.goals, needy)).rejects.toThrow(
      'the built-in feature "goals" that is number 1 of `features`, and the feature "goals" that is needed by "needy"',
    );
  });

  test.each([{ stores: [kit.definePart('bag')] }, event('TrainerMoved')])(
    'of stored name %# whose built-in owner is switched off',
    async (declarations) => {
      const mine = defineFeature({ name: 'mine', ...declarations });
      await expect(start(mine)).rejects.toThrow(/"capture" \(which is off.* and the feature "mine"/);
    },
  );
});

test.each([
  [{ name: 'my feature' }, 'cannot name a feature'],
  [{ name: 'a', parts: [] }, '`parts` is not something that a feature has'],
  [{ name: 'a', needs: [undefined] }, '`needs` must be a list of features'],
  [{ name: 'a', stores: [kit.defineTask('t')] }, '`stores` must be a list of'],
  [{ name: 'a', handlers: [kit.defineTask('t')] }, '`handlers` must be a list of'],
  [{ name: 'a', boards: [kit.defineBoard('B', 'B.')] }, 'add builtIn.rankings to its `needs`'],
  [
    { name: 'a', schema: (builder) => builder.command('c', {}) },
    'The schema of the feature "a" cannot be built: The command "c" takes either',
  ],
  [
    { name: 'a', schema: (builder) => builder.command('move', { key: 'none', decide() {} }) },
    'is named "move", like a built-in one',
  ],
  [
    { name: 'a', schema: (builder) => builder.command('c', { On: 1, decide() {} }) },
    '`On`, which is not an option',
  ],
  [undefined, 'number 1 of `features` is not a feature'],
])('the feature %j is refused: %s', async (feature, message) => {
  await expect(start(feature)).rejects.toThrow(message);
});

test('a feed that resumes by an argument that it lacks is refused', async () => {
  const extensions = { resumes: { argument: 'since', field: 'id' } };
  const schema = (builder) =>
    builder.subscriptionField('feed', (t) => t.field({ type: 'Profile', extensions }));
  await expect(start({ name: 'a', schema })).rejects.toThrow('"feed" resumes by the argument "since"');
});

const notes = kit.defineCollection('notes');
const letter = kit.defineMessage('letter', kit.defineAggregate('box'));
const slowHook = kit.defineHook('slow');
const slips = {
  'does not list a part': [(tx) => tx.set(kit.definePart('bag'), {}), 'List it in the `stores`'],
  'has no handler for a task': [(tx) => tx.schedule(kit.defineTask('t'), null, 0), 'Give it a handler'],
  'emits an event that has no type': [(tx) => kit.emit(tx, kit.defineEvent('E'), '', {}), '`builder.event`'],
  'throws a code that it does not list': [
    () => Promise.reject(kit.defineRefusal('NO', '')('No.')),
    '`refusals`',
  ],
  'uses a collection as a part': [(tx) => tx.set(notes, 1), '"notes" is not a part'],
  "takes a player's text for a key": [(tx) => tx.put(notes, 'a\0b', 1), 'digest()'],
  'writes to an aggregate that it does not list': [(tx) => tx.send(letter, 'a', null), 'aggregate "box"'],
  'runs a command inside another': [
    (tx) => tx.game.aggregates.run(tx.aggregate, { decide() {} }),
    'Use `tx.send`',
  ],
  'does not await a hook': [
    (tx) => void tx.trigger(slowHook, null),
    'Is the `await` before `tx.trigger` missing?',
  ],
  'pays half a coin': [(tx) => kit.addCoins(tx, 0.5), 'whole numbers'],
};
const careless = defineFeature({
  name: 'careless',
  stores: [notes],
  handlers: [
    kit.on(letter, () => {}),
    kit.on(slowHook, async (tx) => kit.addCoins(tx, await tx.count(notes))),
  ],
  schema: (builder) =>
    builder.command('slip', {
      args: (t) => ({ how: t.string({ required: true }) }),
      async decide(tx, { how }) {
        kit.addCoins(tx, 5);
        await slips[how][0](tx);
      },
    }),
});

onStore(
  'embedded',
  'a command changes nothing, and the log says what to do, if it',
  { features: [...all, careless] },
  (world) => {
    test.each(Object.keys(slips))('%s', async (how) => {
      const player = await world.newPlayer();
      const state = () => player.get('{ me { coins bag { count } } }');
      const before = await state();
      const { errors } = await player.raw('mutation ($how: String!) { slip(how: $how) { __typename } }', {
        how,
      });
      const line = world.logs.find(
        ({ requestId, err }) => err && requestId === errors[0].extensions.requestId,
      );
      expect(line).toMatchObject({ err: { message: expect.stringContaining(slips[how][1]) } });
      expect(await state()).toEqual(before);
    });
  },
);

test('a refusal that is returned counts as thrown, and a command cannot create an aggregate of no kind', async () => {
  const schema = (builder) => {
    builder.command('returns', { decide: (tx) => kit.addCoins(tx, 5) && kit.refuse.notFound('No.') });
    builder.command('bare', { on: () => 'abc', decide: (tx) => tx.put(notes, 'a', 1) });
  };
  const server = await testServer({ features: [{ name: 'a', stores: [notes], schema }], logLevel: 'silent' });
  const player = await server.newPlayer();
  expect(await player.request('mutation { returns { ... on GameError { code } } }')).toEqual({
    returns: { code: 'NOT_FOUND' },
  });
  expect(await player.request('{ me { coins } }')).toEqual({ me: { coins: 0 } });
  await expect(player.request('mutation { bare { __typename } }')).rejects.toMatchObject({
    code: 'INTERNAL_SERVER_ERROR',
  });
});

test('the compiler tells parts, collections, logs and tasks apart, and checks a command against its result', () => {
  const options = '--noEmit --strict --skipLibCheck --module nodenext --target es2023 --types node'.split(
    ' ',
  );
  const tsc = ['node_modules/typescript/bin/tsc', ...options, 'test/library/fixtures/types.ts'];
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
