import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY } from 'tallgrass';
import { createTestServer } from 'tallgrass/testing';
import { dailyGift } from './daily-gift.js';

const CLAIM =
  'mutation { claimGift { ... on PlayerSuccess { player { coins } } ... on GameError { code } } }';

test('a gift can be claimed once a day', async (t) => {
  const server = await createTestServer({ features: [dailyGift], rules: { dailyGift: { coins: 10 } } });
  t.after(() => server.close());
  const player = await server.newPlayer();
  const events = player.subscribe('subscription { playerEvents { ... on GiftClaimed { gift } } }');

  assert.deepEqual(await player.request(CLAIM), { claimGift: { player: { coins: 10 } } });
  assert.deepEqual((await events.next()).value, { playerEvents: { gift: 10 } });
  assert.deepEqual(await player.request(CLAIM), { claimGift: { code: 'ALREADY_CLAIMED' } });

  await server.advance(DAY);
  assert.deepEqual(await player.request(CLAIM), { claimGift: { player: { coins: 20 } } });
});
