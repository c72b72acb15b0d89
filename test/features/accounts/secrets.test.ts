import { expect, test } from 'vitest';
import {
  ChangePasswordDocument,
  CreateReadTokenDocument,
  MeDocument,
  MoveDocument,
  RegisterDocument,
  SignInDocument,
} from '../../../src/client/generated.ts';
import { generatorPart } from '../../../src/core/players/chance.ts';
import { accountPart } from '../../../src/features/accounts/account.ts';
import { Api, ok } from '../../support/api.ts';
import { onStore } from '../../support/world.ts';
import { newMember, newReader, password, redisContents, signIn } from './members.ts';

onStore('redis', 'secrets', { env: { RATE_LIMIT: 'on' } }, (world) => {
  test('no token or password is stored, and nothing secret is in a receipt, a log line or an error', async () => {
    const next = 'a different password';
    const { player, credentials } = await newMember(world);
    const [phone, reader] = [await signIn(world.api, credentials), await newReader(player)];
    ok(await player.get(MoveDocument, { direction: 'RIGHT', idempotencyKey: 'step' }));
    ok(await player.get(ChangePasswordDocument, { current: password, next }));
    const view = await world.game.aggregates.view(`player:${player.id}`);
    const generatorKey = view.part(generatorPart)?.key ?? '';
    const passwordHash = view.part(accountPart)?.password.key ?? '';

    const answers = [
      await phone.raw(MeDocument),
      await new Api(world.url, `${player.token} extra`).raw(MeDocument),
      await world.api.raw(SignInDocument, credentials),
      await world.api.raw(SignInDocument, { ...credentials, password: [password] }),
      await world.api.raw(`mutation { signIn(username: "a", password: ["${password}"]) { __typename } }`),
      await world.api.raw(`mutation { signIn(username: "a", password "${password}") { __typename } }`),
      await player.raw(RegisterDocument, credentials),
      await player.raw(ChangePasswordDocument, { current: { password }, next: [next] }),
    ];
    const stored = await redisContents(world);
    // The Redis client hangs the whole of a refused command on its error.
    await world.redis?.command('ACL', 'SETUSER', 'default', '-hset');
    const faults = [
      await player.raw(ChangePasswordDocument, { current: next, next: password }),
      await player.raw(CreateReadTokenDocument, { label: 'Screen' }),
      await player.raw(MoveDocument, { direction: 'LEFT' }),
    ];
    expect(faults.slice(0, 2).map(({ errors }) => errors?.length)).toEqual([1, 1]);

    const told = JSON.stringify([answers, faults, world.logs]);
    const receipts = stored.filter((entry) => entry.includes('}r:')).join();
    expect(receipts).toContain(player.id);
    for (const secret of [
      password,
      next,
      ...[player, phone, reader].map(({ token = '' }) => token.slice(-32)),
    ]) {
      expect(told + stored.join()).not.toContain(secret);
    }
    for (const secret of [generatorKey, passwordHash]) {
      expect(stored.join()).toContain(secret);
      expect(told + receipts).not.toContain(secret);
    }
  });
});
