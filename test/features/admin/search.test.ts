import { expect, test } from 'vitest';
import {
  AdminPlayersDocument,
  DeletePlayerDocument,
  RegisterDocument,
} from '../../../src/client/generated.ts';
import { Context } from '../../../src/core/context.ts';
import { createPlayer } from '../../../src/core/players/creation.ts';
import { ok } from '../../support/api.ts';
import { onEachStore } from '../../support/world.ts';
import { password } from '../accounts/members.ts';
import { ADMIN_KEY, namesFound, operatorOf } from './operator.ts';

onEachStore("the operator's search", { env: { ADMIN_KEY } }, (world) => {
  const found = (text?: string) => namesFound(operatorOf(world), text);
  async function join(name, seed?) {
    world.advance(1000);
    return world.newPlayer({ name, seed });
  }

  test('goes by the start of a name or username, or by id, newest first and each once', async () => {
    const ada = await join('Ada');
    ok(await ada.get(RegisterDocument, { username: 'Lovelace', password }));
    ok(await (await join('Adam')).get(RegisterDocument, { username: 'adam99', password }));
    await join('Nadal');
    await join('adèle', 'a seed');

    expect(await found('AD')).toEqual(['adèle', 'Adam', 'Ada']);
    expect(await found(' love ')).toEqual(['Ada']);
    expect(await found(ada.id)).toEqual(['Ada']);
    expect(await found()).toEqual(['adèle', 'Nadal', 'Adam', 'Ada']);
    ok(await ada.get(DeletePlayerDocument));
    expect([await found('love'), await found(ada.id), await found('')]).toEqual([
      [],
      [],
      ['adèle', 'Nadal', 'Adam'],
    ]);
  });

  test.each([
    ['Émilie', 'emi'],
    ['E\u0301douard', 'Édo'],
    ['Straße', 'STRASS'],
    ['Οδυσσέας', 'οδυς'],
    ['Ｗｉｄｅ', 'wid'],
    ['山田 太郎', '山田 太'],
    ['김철수', '김'],
    ['🦊 fox', '🦊'],
    ['100% *[x]', '100% *['],
    ['語'.repeat(64), '語'.repeat(64)],
  ])('finds %s by %s', async (name, text) => {
    await join(name);
    expect(await found(text)).toEqual([name]);
  });

  test.each(['*', '%', '\0', '\ud800', '\u0301', 'z'.repeat(10_000)])(
    'finds nobody by odd text %#',
    async (text) => {
      expect(await found(text)).toEqual([]);
    },
  );

  test('pages through more than the store gives at once, each player once', async () => {
    const context = new Context(world.game, { authorization: undefined, address: 'test' });
    const made = await Promise.all(
      Array.from({ length: 1100 }, () => createPlayer(context, { name: 'Twin' })),
    );
    const ids: string[] = [];
    for (let after: string | undefined, hasMore = true; hasMore; ) {
      const { players } = await operatorOf(world).get(AdminPlayersDocument, {
        text: 'tw',
        first: 200,
        after,
      });
      expect(players.totalCount).toBe(1100);
      ids.push(...players.nodes.map(({ id }) => id));
      [after, hasMore] = [players.pageInfo.endCursor, players.pageInfo.hasNextPage];
    }
    expect(ids.sort()).toEqual(made.map(({ player }) => player.id).sort());
  });
});
