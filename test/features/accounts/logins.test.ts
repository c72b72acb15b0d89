import { randomUUID } from 'node:crypto';
import { SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import {
  AdminBanPlayerDocument,
  CreatePlayerDocument,
  DeletePlayerDocument,
  SignInWithTokenDocument,
} from '../../../src/client/generated.ts';
import { DAY } from '../../../src/kernel/clock.ts';
import { readSettings } from '../../../src/server/settings.ts';
import { Api, ok } from '../../support/api.ts';
import { Login } from '../../support/login.ts';
import { testServer } from '../../support/test-server.ts';
import { onStore } from '../../support/world.ts';
import { ADMIN_KEY, operatorOf } from '../admin/operator.ts';
import { crashAt, holdCommit, newMember, redisContents, setsPart, signIn } from './members.ts';

const login = await new Login().start();
afterAll(() => login.stop());
afterEach(() => void vi.restoreAllMocks());

const tokenOf = (claims = {}) => login.idToken({ sub: randomUUID(), ...claims });
const enter = (node, token, more = {}) => new Api(node.url).get(SignInWithTokenDocument, { token, ...more });
const options = {
  env: { ...login.env, ADMIN_KEY },
  testClock: true,
  rules: { accounts: { purgeGuests: true }, sessions: { days: 1 } },
};

onStore('redis', "the operator's own login", options, (world) => {
  const players = async () => (await world.api.get('{ worldStats { players } }')).players;

  test('makes a player on first use, and comes back to them', async () => {
    const person = { sub: 'pupil|17', name: 'Ada Lovelace', given_name: 'Ada' };
    const first = ok(await enter(world, await login.idToken(person), { timeZone: 'Europe/London' }));
    const second = ok(await enter(world, await login.sign({ sub: person.sub }), { name: 'Ignored' }));
    expect(second.player).toEqual({ id: first.player.id, name: 'Ada' });
    expect(
      await new Api(world.url, first.token).get('{ me { hasLogin timeZone bagSize sessions { readOnly } } }'),
    ).toEqual({
      hasLogin: true,
      timeZone: 'Europe/London',
      bagSize: 6,
      sessions: [{ readOnly: false }, { readOnly: false }],
    });
    expect(String(await redisContents(world))).not.toContain('pupil');
  });

  test.each([
    [{ name: 'Grace Hopper' }, undefined, 'Grace Hopper'],
    [{ name: 'grace@school.example' }, undefined, 'Trainer'],
    [{ given_name: 'x'.repeat(100), name: 7 }, undefined, 'Trainer'],
    [{ given_name: 'Grace' }, 'Admiral', 'Admiral'],
  ])('with %j and the name %s makes %s', async (claims, name, expected) => {
    expect(ok(await enter(world, await tokenOf(claims), { name })).player.name).toBe(expected);
  });

  test('makes one player of first sign-ins that race on two nodes', async () => {
    const nodes = [world.nodes[0], await world.addNode()];
    const [before, token] = [await players(), await tokenOf()];
    const answers = await Promise.all(Array.from({ length: 12 }, (_, n) => enter(nodes[n % 2], token)));
    expect(new Set(answers.map((answer) => ok(answer).player.id)).size).toBe(1);
    expect(await players()).toBe(before + 1);
    await world.nodes.pop()?.close();
  });

  test.for(['subjectsPlayer', 'subject'].flatMap((part) => ['before', 'after'].map((when) => [part, when])))(
    'makes one player after a crash at the part %s, %s its commit',
    async ([part, when]) => {
      const [before, token] = [await players(), await tokenOf()];
      await Promise.all([
        crashAt(world, setsPart(part), when),
        world.api.raw(SignInWithTokenDocument, { token }),
      ]);
      ok(await enter(world, token));
      expect(await players()).toBe(before + 1);
    },
  );

  const claims = () => ({ iss: login.issuer, aud: 'tallgrass', sub: 'someone', exp: Date.now() / 1000 + 60 });
  test.for<[string, () => string | Promise<string>]>([
    ['has expired', () => login.sign({ exp: Date.now() / 1000 - 1 })],
    ['has an "aud" that', () => login.idToken({ sub: 'someone' }, 'another-app')],
    ['has an "iss" that', () => login.sign({ iss: `${login.issuer}/other` })],
    ['has an "nbf" that', () => login.sign({ nbf: Date.now() / 1000 + 600 })],
    ['has no "exp"', () => login.sign({ exp: undefined })],
    ['has no "sub"', () => login.sign({ sub: '' })],
    ['is not signed with', () => new UnsecuredJWT(claims()).encode()],
    [
      'is not signed with',
      () => new SignJWT(claims()).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.alloc(32)),
    ],
    ['is not signed with', async () => `${(await login.sign({})).slice(0, -8)}AAAAAAAA`],
    ['is not a signed JWT', () => 'ya29.an-opaque-token'],
  ])('refuses a token that %s (%#)', async ([problem, make]) => {
    const before = await players();
    expect(await enter(world, await make())).toMatchObject({
      code: 'WRONG_CREDENTIALS',
      message: expect.stringContaining(problem),
    });
    expect(await players()).toBe(before);
  });

  test('takes a rotated key without a restart, drops the withdrawn one, and does not ask for each forgery', async () => {
    const old = await login.idToken({ sub: 'rotated' });
    const { player } = ok(await enter(world, old));
    login.rotate();
    const fresh = await login.idToken({ sub: 'rotated' });
    await expect.poll(async () => (await enter(world, fresh)).player).toEqual(player);
    const asked = login.keysAsked;
    for (const { code } of await Promise.all(Array.from({ length: 20 }, () => enter(world, old))))
      expect(code).toBe('WRONG_CREDENTIALS');
    expect(login.keysAsked - asked).toBeLessThan(5);
  });

  test('gives a deleted player a new one, before the erasure and after it', async () => {
    const token = await tokenOf();
    const ids: string[] = [];
    const leave = async () => {
      const entered = ok(await enter(world, token));
      ids.push(entered.player.id);
      ok(await new Api(world.url, entered.token).get(DeletePlayerDocument));
    };
    const purge = holdCommit(
      world,
      ({ aggregate, writes }) => aggregate.startsWith('subject:') && writes[0].op === 'erase',
    );
    await leave();
    await purge.reached;
    // Through a node on which nothing is held.
    const far = await world.addNode();
    const { player } = ok(await enter(far, token));
    purge.release();
    await world.nodes.pop()?.close();
    await world.runFor(10_000);
    await leave();
    await world.runFor(10_000);
    await leave();
    expect([new Set(ids).size, ids[1]]).toEqual([3, player.id]);
  });

  test('does not let a banned player back in', async () => {
    const token = await tokenOf();
    ok(
      await operatorOf(world).get(AdminBanPlayerDocument, {
        playerId: ok(await enter(world, token)).player.id,
      }),
    );
    await expect(enter(world, token)).rejects.toThrow('banned');
  });

  test('keeps its players from the purge of guests', async () => {
    const [token, guest] = [await tokenOf(), await world.newPlayer()];
    const { player } = ok(await enter(world, token));
    await world.runFor(3 * DAY);
    expect(await world.api.get(`{ player(id: "${guest.id}") { id } }`)).toBeNull();
    expect(ok(await enter(world, token)).player).toEqual(player);
  });

  test('is UNAVAILABLE while its keys cannot be read', async () => {
    const token = await tokenOf();
    await world.restart();
    login.isDown = true;
    await expect(enter(world, token)).rejects.toThrow("UNAVAILABLE: The login's keys could not be read");
    login.isDown = false;
    ok(await enter(world, token));
  });

  test.for([
    ['open', undefined, undefined],
    ['external', 'FORBIDDEN', undefined],
    ['closed', 'FORBIDDEN', 'FORBIDDEN'],
  ])(
    'with SIGN_UP=%s a guest gets %s, a newcomer from the login %s, and players still sign in',
    async ([SIGN_UP, guest, newcomer]) => {
      await world.restart();
      const [{ credentials }, known] = [await newMember(world), await tokenOf()];
      ok(await enter(world, known));
      await world.restart({ SIGN_UP });
      for (const seed of [undefined, 'sandbox'])
        expect(await world.api.errorCode(CreatePlayerDocument, { name: 'Guest', seed })).toBe(guest);
      expect(await world.api.errorCode(SignInWithTokenDocument, { token: await tokenOf() })).toBe(newcomer);
      ok(await enter(world, known));
      await signIn(world.api, credentials);
      expect((await world.api.get('{ serverInfo { signUp } }')).signUp).toBe(SIGN_UP.toUpperCase());
    },
  );
});

test('a server without a login takes no token', async () => {
  await expect(enter(await testServer(), await tokenOf())).rejects.toThrow(
    'FORBIDDEN: This server has no login',
  );
});

test.each([
  [{ SIGN_UP: 'invite' }, 'SIGN_UP must be one of open, external, closed'],
  [
    { SIGN_UP: 'external' },
    'SIGN_UP is external, so your login needs AUTH_JWKS_URL, AUTH_ISSUER, AUTH_AUDIENCE too.',
  ],
  [{ ...login.env, AUTH_AUDIENCE: ' ' }, 'Your login needs AUTH_AUDIENCE too.'],
  [{ ...login.env, AUTH_JWKS_URL: 'login.example/keys' }, 'AUTH_JWKS_URL must be a URL'],
  [{ ...login.env, AUTH_ISSUER: 'https://a;script-src' }, 'AUTH_ISSUER must be a URL'],
])('the settings %j stop the start', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
