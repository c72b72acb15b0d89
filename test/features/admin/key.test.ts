import { expect, test } from 'vitest';
import { createClient } from '../../../src/client/index.ts';
import { builtIn, defineFeature, definePart, playerAggregate } from '../../../src/index.ts';
import { readSettings } from '../../../src/server/settings.ts';
import { Api } from '../../support/api.ts';
import { testServer } from '../../support/test-server.ts';
import { onStore } from '../../support/world.ts';
import { ADMIN_KEY, auditOf, operatorOf } from './operator.ts';

const ASK = '{ admin { isSearchComplete } }';

test.each(['short', ' '.repeat(20), 'has a space in the middle', 'clé-très-longue-et-accentuée'])(
  'the key %j is refused at start, and not shown',
  (key) => {
    expect(() => readSettings({ ADMIN_KEY: key })).toThrow(
      /^ADMIN_KEY must have at least 16 characters, all ASCII and none a space\. Make one with "openssl rand -hex 24"\.$/,
    );
  },
);

test('a key may end in the line break of its file', () => {
  expect(readSettings({ ADMIN_KEY: `${ADMIN_KEY}\r\n` }).adminKey).toBe(ADMIN_KEY);
});

test('without a key there is no operator and no console', async () => {
  const server = await testServer();
  for (const token of [undefined, '', 'undefined', ADMIN_KEY])
    expect(await new Api(server.url, token).errorCode(ASK)).toBe('FORBIDDEN');
  expect((await fetch(`${server.url}/admin`)).status).toBe(404);
});

onStore('embedded', 'wrong keys', { env: { ADMIN_KEY, RATE_LIMIT: 'on', TRUST_PROXY: '1' } }, (world) => {
  async function codeFrom(address, token, query = ASK) {
    const response = await new Api(world.url, token).post(
      query,
      {},
      { headers: { 'x-forwarded-for': address } },
    );
    return (await response.json()).errors?.[0].extensions.code;
  }

  test('sent together get ten answers, and then that address is told nothing of any key', async () => {
    const codes = await Promise.all(
      Array.from({ length: 25 }, (_, n) => codeFrom('10.0.0.1', `a-wrong-guess-${n}`)),
    );
    expect(codes.filter((code) => code === 'UNAUTHENTICATED')).toHaveLength(10);
    expect(codes.filter((code) => code === 'RATE_LIMITED')).toHaveLength(15);
    expect(await codeFrom('10.0.0.1', ADMIN_KEY)).toBe('RATE_LIMITED');
    expect(await codeFrom('10.0.0.2', ADMIN_KEY)).toBeUndefined();
  });

  test("do not include the right one, a player's token or none", async () => {
    const { token } = await world.newPlayer();
    for (let n = 0; n < 12; n++)
      for (const sent of [ADMIN_KEY, token, undefined])
        expect(await codeFrom('10.0.0.3', sent)).not.toBe('RATE_LIMITED');
  });

  test('and the right one are in no log and no metric, over a socket too', async () => {
    const feed = operatorOf(world).subscribe(ASK);
    expect(await feed.take(1)).toEqual([{ isSearchComplete: true }]);
    expect(await operatorOf(world).errorCode('{ me { id } }')).toBe('UNAUTHENTICATED');
    const written = JSON.stringify(world.logs) + (await (await fetch(`${world.url}/metrics`)).text());
    expect(written).toContain('Query.admin');
    expect(written).not.toMatch(new RegExp(`${ADMIN_KEY}|a-wrong-guess`));
  });
});

test.for([[[]], [[{}]]])(
  "a feature marks fields as the operator's, and has its command audited (plugins: %j)",
  async ([plugins]) => {
    const remark = definePart<string>('remark');
    const remarks = defineFeature({
      name: 'remarks',
      needs: [builtIn.admin],
      stores: [remark],
      schema(builder) {
        builder.objectField('Profile', 'remark', (t) =>
          t.string({
            nullable: true,
            extensions: { admin: true },
            resolve: async ({ id }, _, { game }) =>
              (await game.aggregates.view(playerAggregate(id))).part(remark),
          }),
        );
        builder.subscriptionField('bell', (t) =>
          t.string({
            extensions: { admin: true },
            async *subscribe() {
              yield 'ding';
            },
            resolve: (sound) => sound,
          }),
        );
        builder.adminCommand('adminRemark', {
          args: (t) => ({ playerId: t.id({ required: true }), text: t.string({ required: true }) }),
          on: ({ playerId }) => playerAggregate(playerId),
          decide(tx, { text }) {
            tx.set(remark, text);
            return { id: tx.id };
          },
        });
      },
    });
    const server = await testServer({ features: [remarks], adminKey: ADMIN_KEY, plugins });
    const player = await new Api(server.url).newPlayer();
    const operator = operatorOf(server);
    const write = `mutation { adminRemark(playerId: "${player.id}", text: "Keen") { __typename } }`;
    const read = `{ player(id: "${player.id}") { remark } }`;

    expect(await player.errorCode(write)).toBe('FORBIDDEN');
    await createClient({ url: server.url, token: ADMIN_KEY }).request(write);
    // Often enough to be compiled.
    for (let run = 0; run < 5; run++) {
      expect(await operator.get(read)).toEqual({ remark: 'Keen' });
      expect(await player.raw(read)).toMatchObject({
        data: { player: { remark: null } },
        errors: [{ extensions: { code: 'FORBIDDEN' } }],
      });
    }
    expect(await operator.subscribe('subscription { bell }').take(1)).toEqual(['ding']);
    expect(await player.subscribe('subscription { bell }').ended).toMatchObject([
      { extensions: { code: 'FORBIDDEN' } },
    ]);
    expect(await auditOf(operator, player)).toMatchObject([{ action: 'adminRemark' }]);
  },
);
