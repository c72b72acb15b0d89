import { expect, test } from 'vitest';
import { CreatePlayerDocument } from '../../src/client/generated.ts';
import { addressOf } from '../../src/server/limits/client-address.ts';
import { onStore } from '../support/world.ts';

const PROXY = '10.0.0.1';

test.each([
  ['192.0.2.1:5678', '192.0.2.1'],
  ['198.51.100.9:1, 192.0.2.1:5678 ', '192.0.2.1'],
  ['[2001:db8::1]:5678', '2001:db8:0:0::/64'],
  ['[2001:db8::1]', '2001:db8:0:0::/64'],
  ['2001:db8::1:5678', '2001:db8:0:0::/64'],
  ['2001:db8::1:56789', '2001:db8:0:0::/64'],
  ['2001:db8:0:1:a:b:c:d:5678', '2001:db8:0:1::/64'],
  ['[fe80::1%eth0]:5678', 'fe80:0:0:0::/64'],
  ['[::ffff:192.0.2.1]:5678', '192.0.2.1'],
  ['::ffff:192.0.2.1:5678', '192.0.2.1'],
  ['::FFFF:C000:201', '192.0.2.1'],
  ['0:0:0:0:0:ffff:192.0.2.1', '192.0.2.1'],
  ['64:ff9b::c000:201', '192.0.2.1'],
  ['64:ff9b::192.0.2.1', '192.0.2.1'],
  ['2001:db8:0:1::192.0.2.1', '2001:db8:0:1::/64'],
  ['::1', '0:0:0:0::/64'],
  ['192.0.2.1:', PROXY],
  ['192.0.2.1:http', PROXY],
  ['192.0.2.256:5678', PROXY],
  ['[2001:db8::1', PROXY],
  ['example.com:5678', PROXY],
  ['192.0.2.1, ', PROXY],
])('a request forwarded for "%s" counts against %s', (forwarded, address) => {
  const request = { socket: { remoteAddress: PROXY }, headers: { 'x-forwarded-for': forwarded } };
  expect(addressOf(request, 1)).toBe(address);
});

const env = { RATE_LIMIT: 'on', TRUST_PROXY: '1', LIMIT_NEW_PLAYERS_PER_ADDRESS: '1' };

onStore('embedded', 'behind a proxy that adds ports', { env }, (world) => {
  test('each client has a limit of its own, whatever port it comes from', async () => {
    const codes = [];
    for (const entry of ['192.0.2.1:5678', '192.0.2.2:5678', '[2001:db8::1]:5678', '192.0.2.1:5679']) {
      const headers = { 'x-forwarded-for': entry };
      const response = await world.api.post(CreatePlayerDocument, { name: 'A' }, { headers });
      codes.push((await response.json()).errors?.[0].extensions.code);
    }
    expect(codes).toEqual([undefined, undefined, undefined, 'RATE_LIMITED']);
  });
});
