import { expect, test, vi } from 'vitest';
import { SignInDocument } from '../../src/client/generated.ts';
import { unavailable } from '../../src/kernel/errors.ts';
import { newMember } from '../features/accounts/members.ts';
import { firstResult, transports } from '../library/transports.ts';
import { Api } from '../support/api.ts';
import { openSocket } from '../support/raw-socket.ts';
import { onStore } from '../support/world.ts';

const TRACE = '4bf92f3577b34da6a3ce929d0e0e4736';
const traceparent = `00-${TRACE}-00f067aa0ba902b7-01`;

// No operation is slow by accident, however busy the machine.
onStore('embedded', "an operation's log line", { env: { LOG_SLOW_MS: '600000' } }, (world) => {
  const last = () => world.logs.findLast(({ msg }) => msg === 'operation');

  test.each(transports)('over %s has its name, player, outcome and duration', async (transport) => {
    const player = await world.newPlayer();
    await firstResult(player, transport, { query: 'query Mine { me { coins } }' });
    expect(last()).toMatchObject({
      level: 'debug',
      operationName: 'Mine',
      field: 'Query.me',
      playerId: player.id,
      outcome: 'ok',
      ms: expect.any(Number),
    });
  });

  test('names no player for a token that only claims to be theirs', async () => {
    const { token } = await world.newPlayer();
    await new Api(world.url, token.replace(/.{8}$/, '00000000')).raw('{ me { id } }');
    expect(last()).toMatchObject({ level: 'info', outcome: 'UNAUTHENTICATED' });
    expect(last()).not.toHaveProperty('playerId');
  });

  test("is a warning when the failure is the server's", async () => {
    const player = await world.newPlayer();
    vi.spyOn(world.game.store, 'commit').mockRejectedValueOnce(unavailable(new Error('No replica.')));
    const answer = await player.raw('mutation { move(direction: UP) { __typename } }');
    expect(JSON.stringify(answer)).not.toContain('replica');
    expect(last()).toMatchObject({
      level: 'warn',
      outcome: 'UNAVAILABLE',
      cause: 'No replica.',
      playerId: player.id,
    });
  });

  test("holds no text of a client's but a plain name", async () => {
    await firstResult(world.api, 'http', { query: '{ __typename }', operationName: '\u009b2J' });
    expect(last().outcome).toBe('OPERATION_RESOLUTION_FAILURE');
    expect(last()).not.toHaveProperty('operationName');
  });

  test('has the code of a refusal, which is counted apart and is still "ok"', async () => {
    const { credentials } = await newMember(world);
    await world.api.get(SignInDocument, { ...credentials, password: 'a wrong guess' });
    expect(last()).toMatchObject({ outcome: 'ok', refusal: 'WRONG_CREDENTIALS' });
    await world.api.get(SignInDocument, credentials);
    expect(
      await world.metric('tallgrass_refusals_total{field="Mutation.signIn",code="WRONG_CREDENTIALS"}'),
    ).toBe(1);
    expect(
      await world.metric('tallgrass_operations_total{transport="http",field="Mutation.signIn",outcome="ok"}'),
    ).toBe(2);
  });

  test('keeps the request id and trace that came with it', async () => {
    const headers = { 'x-request-id': 'Root=1-67891233-abcdef', traceparent };
    const response = await world.api.post('{ __typename }', {}, { headers });
    expect(response.headers.get('x-request-id')).toBe(headers['x-request-id']);
    expect(last()).toMatchObject({ requestId: headers['x-request-id'], traceparent, traceId: TRACE });

    const { subscribe, ws } = await openSocket(world.api, { headers });
    for (const id of ['a', 'b']) subscribe(id, '{ __typename }');
    await expect.poll(last).toMatchObject({ requestId: `${headers['x-request-id']}.2`, traceId: TRACE });
    ws.close();
  });

  test.each([
    ['x'.repeat(129), `00-${'0'.repeat(32)}-00f067aa0ba902b7-01`],
    ['"} <b>', traceparent.toUpperCase()],
    ['\u009b2J', `${traceparent}, ${traceparent}`],
  ])('replaces the id %j, and drops the trace %s', async (id, trace) => {
    const response = await world.api.post(
      '{ __typename }',
      {},
      { headers: { 'x-request-id': id, traceparent: trace } },
    );
    expect(response.headers.get('x-request-id')).toMatch(/^\w{16}$/);
    expect(last().requestId).toBe(response.headers.get('x-request-id'));
    expect(last()).not.toHaveProperty('traceparent');
  });

  test('a flood of one failure is cut short, and hides no other', async () => {
    await world.restart();
    world.logs.length = 0;
    const body = JSON.stringify(Array(25).fill({ query: '{' }));
    await Promise.all(Array.from({ length: 6 }, () => world.api.post('', {}, { body })));
    await world.api.raw('{ nothing }');
    expect(
      world.logs.filter(({ level }) => level !== 'debug').map(({ level, outcome }) => `${level} ${outcome}`),
    ).toEqual([
      ...Array(100).fill('info GRAPHQL_PARSE_FAILED'),
      'warn GRAPHQL_PARSE_FAILED',
      'info GRAPHQL_VALIDATION_FAILED',
    ]);
  });

  test('is a warning when it is slow', async () => {
    await world.restart({ LOG_SLOW_MS: '0' });
    await world.api.raw('{ __typename }');
    expect(last()).toMatchObject({ level: 'warn', outcome: 'ok' });
  });
});
