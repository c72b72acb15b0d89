import { createHash } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Receipt } from '../../src/engine/receipts.ts';
import { act, builtIn, defineFeature } from '../../src/index.ts';
import { openSocket } from '../support/raw-socket.ts';
import { onStore } from '../support/world.ts';

const MB = 1024 * 1024;
// Of an odd length, so that pieces end at every place in it.
const text = 'a "line"\\ of 草 😀\r\n'.padEnd(21, '.').repeat(100_000);
const sha256 = (data) => createHash('sha256').update(data).digest('base64url');

const sums = defineFeature({
  name: 'sums',
  schema: (builder) =>
    builder.command('sum', {
      type: builder.result('Sum', 'It was summed.', (t) => ({ sum: t.exposeString('sum') })),
      description: 'Sums a text.',
      args: (t) => ({ text: t.string({ required: true }) }),
      resolve: async (args, context) =>
        (await act(context, { name: 'sum', args, decide: () => ({ sum: sha256(args.text) }) })).outcome,
    }),
});
const features = [...Object.values(builtIn), sums];

const query = `mutation($text: String!) {
  sum(text: $text, idempotencyKey: "key") { ... on SumSuccess { sum } ... on GameError { code } } }`;
const payload = JSON.stringify({ query, variables: { text } });
const message = `{"id":"1","type":"subscribe","payload":${payload}}`;
const answer = { data: { sum: { sum: sha256(text) } } };

/** Runs `work`, and gives the length of the longest JSON that this thread read or wrote meanwhile. */
async function longestJson(work) {
  const spies = [vi.spyOn(JSON, 'parse'), vi.spyOn(JSON, 'stringify')];
  onTestFinished(() => void vi.restoreAllMocks());
  await work();
  const texts = [spies[0].mock.calls.map(([json]) => json), spies[1].mock.results.map(({ value }) => value)];
  return texts.flat().reduce((most, json) => Math.max(most, json?.length ?? 0), 0);
}

for (const [title, plugins] of [
  ['a large request', []],
  ['a large request, with a plugin', [{}]],
]) {
  onStore('embedded', title, { features, plugins }, (world) => {
    test.each([
      ['alone', payload, answer],
      ['in a batch', `[${payload}]`, [answer]],
    ])('is never read or hashed whole on the event loop: %s', async (_, body, expected) => {
      const player = await world.newPlayer();
      const longest = await longestJson(async () =>
        expect(await (await player.post('', {}, { body })).json()).toEqual(expected),
      );
      expect(longest).toBeLessThan(MB / 4);
    });

    test('nor on a socket', async () => {
      const { ws, messages } = await openSocket(await world.newPlayer());
      const longest = await longestJson(async () => {
        ws.send(message);
        await expect.poll(() => messages[0]?.payload).toEqual(answer);
      });
      expect(longest).toBeLessThan(MB / 4);
      ws.close();
    });

    test('is told from another by its last character', async () => {
      const player = await world.newPlayer();
      const sum = (given) => player.get(query, { text: given });
      expect([await sum(text), await sum(`${text}.`), await sum(text)]).toEqual([
        answer.data.sum,
        { code: 'IDEMPOTENCY_KEY_REUSED' },
        answer.data.sum,
      ]);
    });

    test('is refused when it is cut short or nested too deeply, and the next is served', async () => {
      const player = await world.newPlayer();
      const cut = await player.post('', {}, { body: payload.slice(0, -9) });
      expect([cut.status, (await cut.json()).errors[0].message]).toEqual([
        400,
        'POST body sent invalid JSON.',
      ]);

      for (const depth of [3000, 9000]) {
        const body = `${payload.slice(0, -2)},"deep":${'['.repeat(depth)}${']'.repeat(depth)}}}`;
        const { data, errors } = await (await player.post('', {}, { body })).json();
        expect([data, errors[0].extensions.code]).toEqual([undefined, expect.stringMatching(/^BAD_/)]);
      }

      const { ws, closed } = await openSocket(player);
      ws.send(message.slice(0, -9));
      expect(await closed).toEqual({ code: 4400, reason: 'Invalid message received' });
      expect(await player.get(query, { text })).toEqual(answer.data.sum);
    });
  });
}

test("a long request's fingerprint is the one that was always stored", async () => {
  const receipt = new Receipt({ key: 'key', request: ['sum', { text, mode: null, dryRun: false }] });
  await receipt.hashing;
  const fingerprint = sha256(JSON.stringify(['sum', { dryRun: false, text }])).slice(0, 16);
  expect(receipt.write(1).value).toBe(JSON.stringify([fingerprint, 1]));
});
