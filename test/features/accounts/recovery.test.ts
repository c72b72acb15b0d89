import { expect, test } from 'vitest';
import {
  AdminBanPlayerDocument,
  AdminCreateRecoveryCodeDocument,
  ChangePasswordDocument,
  CreateRecoveryCodeDocument,
  RecoverAccountDocument,
  SignInDocument,
} from '../../../src/client/generated.ts';
import { DAY } from '../../../src/kernel/clock.ts';
import { Api, ok } from '../../support/api.ts';
import { onStore } from '../../support/world.ts';
import { ADMIN_KEY, auditOf, operatorOf } from '../admin/operator.ts';
import { newMember, newReader, password, redisContents, signIn } from './members.ts';

const next = 'a brand new password';

onStore('redis', 'a recovery code', { env: { ADMIN_KEY } }, (world) => {
  const own = async (player) => ok(await player.get(CreateRecoveryCodeDocument, { password })).recoveryCode;
  const issued = async ({ id }) =>
    ok(await operatorOf(world).get(AdminCreateRecoveryCodeDocument, { playerId: id })).recoveryCode;
  const recover = ({ username }, code, chosen = next) =>
    world.api.get(RecoverAccountDocument, { username, code, password: chosen });

  test.for([
    ['the player', own],
    ['the operator', issued],
  ])('from %s replaces the password once, and ends the other sessions', async ([_, make]) => {
    const { player, credentials } = await newMember(world);
    const reader = await newReader(player);
    const code = await make(player);
    expect(code).toMatch(/^([0-9A-Z]{4}-){4}[0-9A-Z]{4}$/);
    expect((await recover(credentials, code, 'short')).field).toBe('password');

    const answers = await Promise.all([recover(credentials, code), recover(credentials, code)]);
    expect(answers.map((answer) => answer.code).sort()).toEqual(['WRONG_CREDENTIALS', undefined]);
    for (const ended of [player, reader])
      expect(await ended.errorCode('{ me { id } }')).toBe('UNAUTHENTICATED');
    expect((await world.api.get(SignInDocument, credentials)).code).toBe('WRONG_CREDENTIALS');
    await signIn(world.api, { ...credentials, password: next });

    const feed = new Api(world.url, answers.find((answer) => answer.token).token).subscribe(
      'subscription { playerEvents(after: 1) { __typename ... on RecoveryCodeIssued { byOperator } } }',
    );
    expect(await feed.take(2)).toEqual([
      { __typename: 'RecoveryCodeIssued', byOperator: make === issued },
      { __typename: 'RecoveryCodeUsed' },
    ]);
    feed.close();
    const me = await (await signIn(world.api, { ...credentials, password: next })).get(
      '{ me { operatorCodeIssuedAt } }',
    );
    expect(me.operatorCodeIssuedAt).toEqual(make === issued ? expect.any(String) : null);
    expect(await auditOf(operatorOf(world), player)).toHaveLength(make === issued ? 1 : 0);
    const kept = JSON.stringify([await redisContents(world), world.logs]).toUpperCase();
    expect([code, code.replaceAll('-', '')].filter((text) => kept.includes(text))).toEqual([]);
  });

  test('is read as a person copies it', async () => {
    const { player, credentials } = await newMember(world);
    const copied = ` ${(await own(player)).toLowerCase().replaceAll('-', ' – ').replaceAll('0', 'O').replaceAll('1', 'l')}\n`;
    expect(ok(await recover({ username: credentials.username.toUpperCase() }, copied)).player.id).toBe(
      player.id,
    );
  });

  test('opens no other account, and ends with a newer code or a new password', async () => {
    const [one, other] = [await newMember(world), await newMember(world)];
    const [first, second] = [await own(one.player), await issued(one.player)];
    const wrong = [
      await recover(other.credentials, second),
      await recover({ username: 'nobody' }, second),
      await recover(other.credentials, ''),
      await recover(one.credentials, first),
    ];
    ok(await one.player.get(ChangePasswordDocument, { current: password, next }));
    wrong.push(await recover(one.credentials, second));
    expect(new Set(wrong.map((answer) => JSON.stringify(answer))).size).toBe(1);
    expect(wrong[0].code).toBe('WRONG_CREDENTIALS');
  });

  test('needs the password, and a username', async () => {
    const [{ player }, guest] = [await newMember(world), await world.newPlayer()];
    expect((await player.get(CreateRecoveryCodeDocument, { password: 'a wrong guess' })).code).toBe(
      'WRONG_CREDENTIALS',
    );
    expect((await operatorOf(world).get(AdminCreateRecoveryCodeDocument, { playerId: guest.id })).code).toBe(
      'INVALID_INPUT',
    );
  });

  test('lifts no ban', async () => {
    const { player, credentials } = await newMember(world);
    const code = await own(player);
    ok(await operatorOf(world).get(AdminBanPlayerDocument, { playerId: player.id }));
    await expect(recover(credentials, code)).rejects.toThrow('FORBIDDEN');
  });

  test("from the operator lasts a week, and the player's own for longer", async () => {
    const [one, other] = [await newMember(world), await newMember(world)];
    const codes = [await issued(one.player), await own(other.player)];
    world.advance(7 * DAY);
    expect((await recover(one.credentials, codes[0])).code).toBe('WRONG_CREDENTIALS');
    ok(await recover(other.credentials, codes[1]));
  });
});

onStore('embedded', 'guessing recovery codes', { env: { RATE_LIMIT: 'on' } }, (world) => {
  test('is limited as guessing passwords is', async () => {
    const guess = () =>
      world.api.errorCode(RecoverAccountDocument, { username: 'someone', code: 'a guess', password });
    const codes = await Promise.all(Array.from({ length: 12 }, guess));
    expect(codes.filter((code) => code === 'RATE_LIMITED')).toHaveLength(2);
  });
});
