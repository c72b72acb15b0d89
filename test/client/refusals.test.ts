import { parse } from 'graphql';
import { expect, test } from 'vitest';
import { createIntents, unwrap } from '../../src/client/index.ts';
import { onStore } from '../support/world.ts';
import { clientFor } from './support.ts';

const success = '... on PlayerSuccess { player { name } }';
const refusal = '... on GameError { code }';
const rename = (selection, fragments = '') =>
  `mutation ($name: String) { result: updatePlayer(name: $name) { ${selection} } } ${fragments}`;

onStore('embedded', 'unwrap', {}, (world) => {
  async function setUp() {
    const player = await world.newPlayer();
    return { player, client: clientFor({ url: world.url, token: player.token }) };
  }

  test.each([
    ['is selected', rename(`__typename ${success} ${refusal}`), 'INVALID_INPUT'],
    ['is left out of plain text', rename(`${success} ${refusal}`), 'INVALID_INPUT'],
    ['is left out of a parsed document', parse(rename(`${success} ${refusal}`)), 'INVALID_INPUT'],
    ['is left out, and the refusal too', rename(success), 'REFUSED'],
    ['has an alias', rename(`kind: __typename ${success}`), 'REFUSED'],
    ['is skipped', rename(`__typename @skip(if: true) ${success}`), 'REFUSED'],
    ['is only on the success', rename(`${success} ... on PlayerSuccess { __typename }`), 'REFUSED'],
    [
      'is only on the refusal',
      rename(`${success} ...Why`, 'fragment Why on GameError { __typename code }'),
      'INVALID_INPUT',
    ],
  ])('tells a refusal from a success, and adds to neither, when __typename %s', async (_, document, code) => {
    const { client, player } = await setUp();
    for (const sender of [client, createIntents(client)]) {
      const { result: refused } = await sender.request(document, { name: '' });
      expect(() => unwrap(refused)).toThrow(expect.objectContaining({ name: 'TallgrassError', code }));
      expect(refused).toStrictEqual(await player.get(document, { name: '' }));

      const { result: done } = await sender.request(document, { name: 'Misty' });
      expect(unwrap(done).player).toEqual({ name: 'Misty' });
      expect(done).toStrictEqual(await player.get(document, { name: 'Misty' }));
    }
  });

  test('judges each field of a document, with as many aliases as the server allows', async () => {
    const { client } = await setUp();
    const names = Array.from({ length: 50 }, (_, index) => (index === 1 ? '' : `Ash ${index}`));
    const fields = names.map((name, index) => `f${index}: updatePlayer(name: "${name}") { ${success} }`);
    const { f0, f1, f49 } = await client.request(`mutation { ${fields.join(' ')} }`);
    expect([unwrap(f0), unwrap(f49)]).toEqual(Array(2).fill({ player: { name: expect.any(String) } }));
    expect(() => unwrap(f1)).toThrow('The rules refused this.');
  });

  test('a skipped mutation stays out of the data', async () => {
    const { client } = await setUp();
    const skipped = `mutation { updatePlayer(name: "Misty") @skip(if: true) { ${success} } }`;
    expect(await client.request(skipped)).toEqual({});
  });

  test('does not guess at a result without __typename that the client did not fetch', async () => {
    const { player } = await setUp();
    const refused = await player.get(rename(`${success} ${refusal}`), { name: '' });
    expect(() => unwrap(refused)).toThrow(TypeError);
  });
});
