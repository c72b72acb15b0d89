import { expect, test } from 'vitest';
import {
  CreateGoalDocument,
  CreateTokenDocument,
  GoalsDocument,
  MoveDocument,
  RecordEventDocument,
  SignOutDocument,
} from '../../../src/client/generated.ts';
import { builtIn, defineEvent, defineFeature, defineScope, emit, viewer } from '../../../src/index.ts';
import { compose } from '../../../src/server/compose.ts';
import { Api, ok } from '../../support/api.ts';
import { schema } from '../../support/schema.ts';
import { testServer } from '../../support/test-server.ts';
import { onStore } from '../../support/world.ts';
import { recruit } from '../rankings/players.ts';

const EVENTS = 'subscription { playerEvents(after: 0) { __typename sequence } }';

async function scriptOf(player: Api, ...scopes: string[]) {
  return new Api(player.url, ok(await player.get(CreateTokenDocument, { label: 'Script', scopes })).token);
}

async function withGoal(world) {
  const player = await world.newPlayer();
  const { goal } = ok(
    await player.get(CreateGoalDocument, { input: { kind: 'ETERNAL', name: 'Run', points: 10 } }),
  );
  return { player, goalId: goal.id, script: await scriptOf(player, 'goals:record') };
}

for (const plugins of [[], [{}]]) {
  onStore('redis', `a token with goals:record, with ${plugins.length} plugins,`, { plugins }, (world) => {
    test('lists and records goals with the ready-made documents', async () => {
      const { goalId, script } = await withGoal(world);
      for (let run = 0; run < 4; run++) ok(await script.get(RecordEventDocument, { goalId }));
      expect(await script.get(GoalsDocument)).toMatchObject({
        score: 40,
        coins: 40,
        goals: { nodes: [{ name: 'Run' }] },
      });
      expect(
        (await script.raw('{ goals { totalCount } species(number: 1) { name } }')).errors,
      ).toBeUndefined();
    });

    test.each([
      ['Mutation.importGoals', 'mutation { importGoals(text: "0", mode: REPLACE) { __typename } }'],
      [
        'Mutation.createToken',
        'mutation { createToken(label: "More", scopes: ["goals:record"]) { __typename } }',
      ],
      ['Mutation.deletePlayer', 'mutation { deletePlayer { __typename } }'],
      ['Query.characters', '{ goals { totalCount } characters { name } }'],
      ['Player.characters', '{ me { id goals: characters { name } } }'],
      [
        'Player.username',
        '{ me { ...A } } fragment A on Player { ... { ...B } } fragment B on Player { username }',
      ],
      ['Player.sessions', '{ me { id } me { sessions { id } } }'],
      ['Player.pokedex', '{ a: me { id } b: me { pokedex { __typename } } }'],
    ])('is refused %s, compiled or not', async (field, query) => {
      const { script } = await withGoal(world);
      for (let run = 0; run < 5; run++) {
        const { data, errors } = await script.raw(query);
        expect([data, errors[0].extensions.code]).toEqual([null, 'FORBIDDEN']);
        expect(errors[0].message).toContain(field);
      }
    });

    test('is refused a mutation whose result it may not read before that acts, and in a repeat', async () => {
      const { player, goalId, script } = await withGoal(world);
      const record = (fields) =>
        `mutation { recordEvent(goalId: "${goalId}", idempotencyKey: "k") { ... on RecordSuccess { player { ${fields} } } } }`;
      expect(await script.errorCode(record('bagSize'))).toBe('FORBIDDEN');
      expect(await player.get('{ me { score } }')).toEqual({ score: 0 });
      await script.get(record('score'));
      expect(await script.errorCode(record('bagSize'))).toBe('FORBIDDEN');
    });

    test('is sent only the events of goals, by a ticket too, until it is revoked', async () => {
      const { player, goalId, script } = await withGoal(world);
      await recruit(player);
      const feeds = ['ws', 'sse'].map((transport) => script.subscribe(EVENTS, {}, transport));
      const { ticket } = await script.get(
        'mutation { createStreamTicket { ... on StreamTicketSuccess { ticket } } }',
      );
      const stream = await fetch(`${world.url}/graphql?${new URLSearchParams({ query: EVENTS, ticket })}`, {
        headers: { accept: 'text/event-stream' },
      });
      ok(await player.get(MoveDocument, { direction: 'UP' }));
      ok(await player.get(RecordEventDocument, { goalId }));
      for (const feed of feeds)
        expect(await feed.take(2)).toEqual([
          { __typename: 'GoalCreated', sequence: 1 },
          { __typename: 'GoalRecorded', sequence: 4 },
        ]);

      const { sessions } = await player.get('{ me { sessions { id scopes } } }');
      expect(sessions.map(({ scopes }) => scopes)).toEqual([null, ['goals:record']]);
      expect(await script.errorCode(SignOutDocument, { sessionId: sessions[0].id })).toBe('FORBIDDEN');
      ok(await script.get(SignOutDocument));
      for (const feed of feeds)
        expect(await feed.ended).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
      expect((await stream.text()).match(/(?<="__typename":")\w+/g)).toEqual(['GoalCreated', 'GoalRecorded']);
    });

    test('is no token at all with the prefix of a full one', async () => {
      const { script } = await withGoal(world);
      expect(await new Api(world.url, script.token.replace('tgs_', 'tg_')).errorCode('{ me { id } }')).toBe(
        'UNAUTHENTICATED',
      );
    });

    test.for([[[]], [['goals:everything']], [['goals:read', 'account']]])(
      'is not made with the scopes %j',
      async ([scopes]) => {
        expect(
          await (await world.newPlayer()).get(CreateTokenDocument, { label: 'Script', scopes }),
        ).toMatchObject({
          field: 'scopes',
          message: expect.stringContaining('goals:record'),
        });
      },
    );
  });
}

test('the built-in scopes cover all of the game, and nothing of the account', () => {
  const scopes = compose().registry.all('scope');
  const covered = new Set(
    scopes.flatMap(({ fields, events }) => [...fields, ...events.map(({ name }) => name)]),
  );
  const left = (type) =>
    Object.keys(schema.getType(type).getFields()).filter(
      (name) => !covered.has(`${type}.${name}`) && !name.startsWith('admin'),
    );
  expect(left('Mutation').join(' ')).toBe(
    'changePassword createPlayer createReadToken createRecoveryCode createStreamTicket createToken deletePlayer recoverAccount register signIn signInWithToken signOut updatePlayer',
  );
  expect(left('Player').join(' ')).toBe(
    'coins cursor dayStartHour hasLogin id isSandbox name operatorCodeIssuedAt rank sequence sessions timeZone today username',
  );
  const events = schema.getPossibleTypes(schema.getType('PlayerEvent')).map(({ name }) => name);
  expect(
    events
      .filter((name) => !covered.has(name))
      .sort()
      .join(' '),
  ).toBe(
    'CoinsGranted PlayerRegistered PlayerUpdated RecoveryCodeIssued RecoveryCodeUsed StandingCleared UnknownEvent',
  );
});

const Waved = defineEvent('Waved');
const waving = (fields) =>
  defineFeature({
    name: 'waving',
    needs: [builtIn.goals],
    scopes: [defineScope('waving:wave', 'Waves.', { fields, events: [Waved] })],
    schema(builder) {
      builder.event(Waved, 'A wave.');
      builder.command('wave', { decide: (tx) => emit(tx, Waved, 'You waved.', {}) });
      builder.queryField('diary', (t) =>
        t.id({ resolve: async (_, __, context) => (await viewer(context)).id }),
      );
    },
  });

test("a feature's own scope opens what it names, and what it leaves out stays closed", async () => {
  const server = await testServer({ features: [waving(['Mutation.wave'])] });
  const player = await new Api(server.url).newPlayer();
  const [waver, reader] = [await scriptOf(player, 'waving:wave'), await scriptOf(player, 'goals:read')];
  const wave = 'mutation { wave { __typename } }';
  expect([
    await waver.errorCode(wave),
    await reader.errorCode(wave),
    await waver.errorCode('{ diary }'),
  ]).toEqual([undefined, 'FORBIDDEN', 'FORBIDDEN']);
  expect(await waver.subscribe(EVENTS).take(1)).toMatchObject([{ __typename: 'Waved' }]);
});

test.each(['Mutation.waive', 'wave', 'Goal.name'])('a scope that names %s stops the start', (field) => {
  expect(() => compose([waving([field])])).toThrow(
    `The scope "waving:wave" of the feature "waving" names "${field}"`,
  );
});
