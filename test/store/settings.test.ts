import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { UsageError } from '../../src/kernel/errors.ts';
import { readStoreSettings } from '../../src/store/settings.ts';

test('without REDIS_URL, or with an empty one, the store is embedded in ./data', () => {
  expect(readStoreSettings({ REDIS_URL: '' })).toEqual({ kind: 'embedded', directory: resolve('data') });
});

test('REDIS_URL carries credentials, several hosts and a database', () => {
  expect(readStoreSettings({ REDIS_URL: 'redis://game:p%40ss:%2F@one,[::1]:7000/3' })).toEqual({
    kind: 'redis',
    addresses: [
      { host: 'one', port: 6379 },
      { host: '::1', port: 7000 },
    ],
    username: 'game',
    password: 'p@ss:/',
    db: 3,
    prefix: 'tallgrass:',
  });
});

test("with a master's name, the hosts are sentinels", () => {
  const env = { REDIS_URL: 'rediss://one', REDIS_SENTINEL_MASTER: 'game', REDIS_SENTINEL_PASSWORD: 's' };
  expect(readStoreSettings(env)).toMatchObject({
    addresses: [{ host: 'one', port: 26379 }],
    sentinel: { master: 'game', password: 's' },
    tls: {},
  });
});

test.each([
  [{ REDIS_URL: 'one:6379' }, /^REDIS_URL must look like/],
  [{ REDIS_URL: 'redis://:hunter2@' }, /^REDIS_URL must look like/],
  [{ REDIS_URL: 'redis://:hunter2%@one' }, /^REDIS_URL must look like/],
  [{ REDIS_URL: 'redis://:hunter2@one:70000' }, /^REDIS_URL must look like/],
  [{ REDIS_URL: 'redis://hunter2@one' }, /^REDIS_URL must look like/],
  [{ REDIS_URL: 'redis://one/zero' }, /^REDIS_URL must look like/],
  [{ REDIS_URL: 'redis://one', REDIS_PREFIX: '{game}' }, /^REDIS_PREFIX must/],
  [{ REDIS_MIN_REPLICAS: '1' }, /^REDIS_MIN_REPLICAS needs REDIS_URL/],
  [{ REDIS_URL: 'redis://one', REDIS_MIN_REPLICAS: 'all' }, /^REDIS_MIN_REPLICAS must be a whole number/],
  [{ REDIS_SENTINEL_MASTER: 'game' }, /needs REDIS_URL/],
  [{ REDIS_URL: 'redis://one', REDIS_SENTINEL_PASSWORD: 'hunter2' }, /needs REDIS_SENTINEL_MASTER/],
  [{ REDIS_URL: 'redis://one', REDIS_TLS_CA_FILE: 'ca.pem' }, /needs .* rediss:/],
  [{ REDIS_URL: 'rediss://one', REDIS_TLS_CERT_FILE: 'cert.pem' }, /needs REDIS_TLS_KEY_FILE/],
  [{ REDIS_URL: 'rediss://one', REDIS_TLS_CA_FILE: 'missing.pem' }, /^REDIS_TLS_CA_FILE cannot be read/],
  [{ REDIS_URL: 'rediss://one', REDIS_TLS_CA_FILE: 'package.json' }, /PEM format/],
])('%j is refused in one line that holds no password', (env, message) => {
  expect(() => readStoreSettings(env)).toThrow(UsageError);
  expect(() => readStoreSettings(env)).toThrow(message);
  expect(() => readStoreSettings(env)).not.toThrow(/hunter2|\n/);
});
