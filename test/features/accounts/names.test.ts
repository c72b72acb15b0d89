import { expect, test } from 'vitest';
import {
  CreatePlayerDocument,
  DeletePlayerDocument,
  PublicProfileDocument,
  RegisterDocument,
  UpdatePlayerDocument,
} from '../../../src/client/generated.ts';
import { playerAggregate, profileOf, profilePart } from '../../../src/core/players/profile.ts';
import { accountPart, usernameKey } from '../../../src/features/accounts/account.ts';
import { claimPart, usernameAggregate } from '../../../src/features/accounts/claim.ts';
import { looksAggregate } from '../../../src/features/accounts/look-alikes.ts';
import { hashPassword } from '../../../src/features/accounts/passwords.ts';
import { checkIsVisible, lookKeys } from '../../../src/features/accounts/spelling.ts';
import { ok } from '../../support/api.ts';
import { onStore } from '../../support/world.ts';
import { password, signIn } from './members.ts';

test.each([
  ['Persian', 'علی\u200cرضا'],
  ['Sinhala', 'ශ්\u200dරී'],
  ['a family', '👨\u200d👩\u200d👧'],
  ['a skin tone and a sign', '🏃🏽\u200d♀\ufe0f'],
  ['a heart', 'ana❤\ufe0f'],
  ['a keycap', '1\ufe0f\u20e3'],
  ['the flag of Wales', '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}'],
  ['a variant of a kanji', '葛\u{e0100}城'],
])('the invisible characters of %s are welcome', (_, name) => {
  expect(() => checkIsVisible(name)).not.toThrow();
});

test.each(['200F', '200B', '200C', '200D', '00AD', '2060', 'FE0F', '3164', '2800', 'E0061'])(
  'U+%s is refused in a Latin name',
  (code) => {
    expect(() => checkIsVisible(`mis${String.fromCodePoint(Number.parseInt(code, 16))}ty`)).toThrow(
      `(U+${code})`,
    );
  },
);

onStore('redis', 'names', {}, (world) => {
  const register = async (username, node = world) => {
    const result = await (await world.newPlayer()).via(node).get(RegisterDocument, { username, password });
    return result.code ?? 'OK';
  };

  /** As the first release stored it: with a claim, and on no list of looks. */
  async function releasedAccount(username) {
    const [player, key, hash] = [
      await world.newPlayer(),
      usernameKey(username),
      await hashPassword(password),
    ];
    const { aggregates } = world.game;
    await aggregates.run(usernameAggregate(key), {
      decide: (tx) => tx.set(claimPart, { playerId: player.id, round: 0 }),
    });
    await aggregates.run(playerAggregate(player.id), {
      decide: (tx) => tx.set(accountPart, { username, key, password: hash }),
    });
    return player;
  }

  const lookAlikes = [
    ['misty', 'mi\u0455ty'],
    ['Brock', '\u0412rock'],
    ['pace', '\u0440\u0430\u0441\u0435'],
    ['Bill10', 'B\u0456ll1\u041e'],
    ['josé', 'j\u03bfsé'],
    ['Маша', 'Мaшa'],
    ['ΝΙΚΟΣ', 'NIKOΣ'],
  ];

  test.each(lookAlikes)('beside %s, %s is refused', async (taken, lookAlike) => {
    expect([await register(taken), await register(lookAlike)]).toEqual(['OK', 'USERNAME_TAKEN']);
  });

  test.each(lookAlikes)('beside %s from the first release, %s is refused', async (taken, lookAlike) => {
    await releasedAccount(`${taken}.`);
    expect(await register(`${lookAlike}.`)).toBe('USERNAME_TAKEN');
  });

  test.each([
    ['modern', 'modem'],
    ['\u0441\u043e\u0441\u043e', 'coco'],
    ['rene', 'rené'],
    ['masha', 'Даша'],
    ['ali', 'علی\u200cرضا'],
  ])('beside %s, %s is welcome', async (taken, other) => {
    expect([await register(taken), await register(other)]).toEqual(['OK', 'OK']);
  });

  test('an invisible character is refused, but an account that has one still signs in', async () => {
    expect(await register('gary\u200f')).toBe('INVALID_INPUT');
    const player = await releasedAccount('ga\u200bry');
    ok(await player.get(RegisterDocument, { username: 'ga\u200bry', password }));
    expect(
      (await (await signIn(world.api, { username: 'ga\u200bry', password })).get('{ me { id } }')).id,
    ).toBe(player.id);
  });

  test('of two look-alikes that race on different nodes, one is registered', async () => {
    const results = await Promise.all([register('d\u0430wn'), register('daw\u0578', await world.addNode())]);
    expect(results.sort()).toEqual(['OK', 'USERNAME_TAKEN']);
  });

  test("a deleted player's looks are free again, and leave nothing behind", async () => {
    const player = await world.newPlayer();
    ok(await player.get(RegisterDocument, { username: 'serena', password }));
    await player.get(DeletePlayerDocument);
    await expect
      .poll(async () => (await world.game.store.read(looksAggregate(lookKeys('serena')[0]), {})).version)
      .toBeNull();
    await expect.poll(() => register('\u0455erena')).toBe('OK');
    expect(await world.api.get(PublicProfileDocument, { id: player.id })).toBeNull();
  });

  test.each([
    '\u2800',
    '\u2800 \u3164',
    'Deleted player',
    'deleted  PLAYER',
    'D\u0435leted pIayer',
    'Deleted\u200b player.',
  ])('nobody can be shown as %j', async (name) => {
    const refusal = { code: 'INVALID_INPUT', field: 'name' };
    expect(await world.api.get(CreatePlayerDocument, { name })).toMatchObject(refusal);
    expect(await (await world.newPlayer()).get(UpdatePlayerDocument, { name })).toMatchObject(refusal);
  });

  test('a player who has such a name already can still change their time zone', async () => {
    const player = await world.newPlayer({ name: 'Deleted player fan' });
    await world.game.aggregates.run(playerAggregate(player.id), {
      decide: (tx) => tx.set(profilePart, { ...profileOf(tx), name: '\u2800' }),
    });
    expect(await player.get(UpdatePlayerDocument, { timeZone: 'Asia/Tokyo' })).toMatchObject({
      player: { timeZone: 'Asia/Tokyo' },
    });
    expect(await world.api.get(PublicProfileDocument, { id: player.id })).toEqual({
      id: player.id,
      name: '\u2800',
    });
  });
});
