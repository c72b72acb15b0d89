import { beforeAll, expect, test } from 'vitest';
import {
  ChangePasswordDocument,
  MeDocument,
  RegisterDocument,
  SignInDocument,
  UpdatePlayerDocument,
} from '../../../src/client/generated.ts';
import { Api, ok } from '../../support/api.ts';
import { onStore } from '../../support/world.ts';
import { create, duelist, join } from '../duels/duelists.ts';
import { newCredentials, newMember, newReader, password, signIn } from './members.ts';

const env = { RATE_LIMIT: 'on', LIMIT_REQUESTS_PER_PLAYER: '10', LIMIT_SIGN_INS_PER_USERNAME: '3' };
const next = 'a different password';

onStore('redis', 'rates across two nodes', { env }, (world) => {
  beforeAll(async () => void (await world.addNode()));

  /** Sends `count` requests through the nodes by turns, and gives the error code of each. */
  const spread = (api: Api, count, document, variables = (_index): object => ({})) =>
    Promise.all(
      Array.from({ length: count }, (_, i) => api.via(world.nodes[i % 2]).errorCode(document, variables(i))),
    );
  const limited = (codes) => codes.filter((code) => code === 'RATE_LIMITED').length;

  test("a player's queries and mutations share one allowance, which spares other players", async () => {
    const [player, other] = [await world.newPlayer(), await world.newPlayer()];
    expect(limited(await spread(player, 6, MeDocument))).toBe(0);
    expect(limited(await spread(player, 6, UpdatePlayerDocument))).toBe(2);
    expect((await player.raw(MeDocument)).errors[0].extensions.retryAfter).toBeGreaterThan(0);
    expect(await other.errorCode(MeDocument)).toBeUndefined();
  });

  test('a mutation that takes several commits counts once', async () => {
    const duel = await create(await duelist(world));
    const [guest, credentials] = [await duelist(world), newCredentials()];
    ok(await join(guest, duel));
    ok(await guest.get(RegisterDocument, credentials));
    ok(await guest.get(ChangePasswordDocument, { current: password, next }));
    // With its character, the guest has made four of its ten requests.
    expect(limited(await spread(guest, 7, MeDocument))).toBe(1);
  });

  test("a made-up token that names a player's id uses none of their allowance", async () => {
    const player = await world.newPlayer();
    const madeUp = new Api(world.url, `tg_${player.id}_${'0'.repeat(40)}`);
    expect(new Set(await spread(madeUp, 30, MeDocument))).toEqual(new Set(['UNAUTHENTICATED']));
    expect(limited(await spread(player, 11, MeDocument))).toBe(1);
  });

  test('read-only tokens share an allowance apart from the player', async () => {
    const player = await world.newPlayer();
    const [one, other] = [await newReader(player), await newReader(player)];
    expect(limited([...(await spread(one, 6, MeDocument)), ...(await spread(other, 6, MeDocument))])).toBe(2);
    expect(await player.errorCode(MeDocument)).toBeUndefined();
  });

  test('a token from before a change of password cannot use up the allowance of one from after', async () => {
    const { player, credentials } = await newMember(world);
    const lost = await signIn(world.api, credentials);
    ok(await player.get(ChangePasswordDocument, { current: password, next }));
    const fresh = await signIn(world.api, { ...credentials, password: next });

    await spread(lost, 30, MeDocument);
    expect(limited(await spread(fresh, 10, MeDocument))).toBe(0);
  });

  test('guesses at a username are throttled, known or not, and its owner can still change the password', async () => {
    const { player, credentials } = await newMember(world);
    for (const username of [credentials.username, 'nobody']) {
      const guess = (i) => ({ username: i % 2 ? username : username.toUpperCase(), password: `guess ${i}` });
      expect(limited(await spread(world.api, 5, SignInDocument, guess))).toBe(2);
    }
    expect(await world.api.errorCode(SignInDocument, credentials)).toBe('RATE_LIMITED');
    ok(await player.get(ChangePasswordDocument, { current: password, next }));
  });

  test('guesses through register and changePassword are throttled together', async () => {
    const { player, credentials } = await newMember(world);
    expect(await player.errorCode(RegisterDocument, { ...credentials, password: next })).toBeUndefined();
    expect(limited(await spread(player, 3, ChangePasswordDocument, () => ({ current: next, next })))).toBe(2);
  });
});

onStore(
  'embedded',
  'one address',
  { env: { RATE_LIMIT: 'on', LIMIT_SIGN_INS_PER_ADDRESS: '2' } },
  (world) => {
    test('is throttled over all the usernames that it tries', async () => {
      const attempt = () => world.api.errorCode(SignInDocument, newCredentials());
      expect([await attempt(), await attempt(), await attempt()]).toEqual([
        undefined,
        undefined,
        'RATE_LIMITED',
      ]);
      const player = await world.newPlayer();
      expect(await player.errorCode(RegisterDocument, newCredentials())).toBe('RATE_LIMITED');
    });
  },
);
