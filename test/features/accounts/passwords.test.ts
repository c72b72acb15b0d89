import crypto, { scryptSync } from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { SignInDocument } from '../../../src/client/generated.ts';
import { hashPassword, isPassword } from '../../../src/features/accounts/passwords.ts';
import { onStore } from '../../support/world.ts';
import { newMember, password } from './members.ts';

const scrypt = vi.spyOn(crypto, 'scrypt');
syncBuiltinESMExports();
afterEach(() => void scrypt.mockClear());
afterAll(() => {
  scrypt.mockRestore();
  syncBuiltinESMExports();
});

const cost = { N: 16, r: 1, p: 1 };
const cheap = { cost, salt: 'salt', key: scryptSync(password, 'salt', 32, cost).toString('base64url') };

test('one password gives a different hash each time', async () => {
  const [one, other] = await Promise.all([hashPassword(password), hashPassword(password)]);
  expect(one.key).not.toBe(other.key);
});

test('a hash is checked with the parameters that it was made with', async () => {
  expect(await isPassword(password, cheap)).toBe(true);
  expect(await isPassword(`${password}!`, cheap)).toBe(false);
});

test('two hashes run at once and a hundred wait; the next is told when to retry', async () => {
  const checks = Array.from({ length: 103 }, () =>
    isPassword(password, cheap).catch((error) => error.extensions),
  );
  // After the queue has started what it may, and before any hash can end.
  await new Promise(process.nextTick);
  expect(scrypt).toHaveBeenCalledTimes(2);
  expect(await Promise.all(checks)).toEqual([
    ...Array(102).fill(true),
    { code: 'RATE_LIMITED', retryAfter: 5 },
  ]);
  expect(await isPassword(password, cheap)).toBe(true);
});

onStore('embedded', 'a failed sign-in', {}, (world) => {
  test('does the same work for an unknown name as for a wrong password', async () => {
    const { credentials } = await newMember(world);
    const read = vi.spyOn(world.game.store, 'read');
    async function workOf(username) {
      vi.clearAllMocks();
      await world.api.get(SignInDocument, { username, password: 'not the password' });
      const reads = read.mock.calls.map(([aggregate]) => aggregate.split(':')[0]);
      return { reads, hashes: scrypt.mock.calls.map((call) => call[3]) };
    }

    const unknown = await workOf('nobody');
    expect(unknown).toMatchObject({ reads: ['username', 'player'], hashes: [{ N: 16_384, r: 8, p: 5 }] });
    expect(await workOf(credentials.username)).toEqual(unknown);
  });
});
