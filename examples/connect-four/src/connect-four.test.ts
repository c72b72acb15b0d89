import assert from 'node:assert/strict';
import { type TestContext, test } from 'node:test';
import { DAY, MINUTE } from 'tallgrass';
import { type Client, createClient, unwrap } from 'tallgrass/client';
import { createTestServer } from 'tallgrass/testing';
import config from './config.js';
import { DropDocument, JoinDocument, OpenDocument, WatchDocument, WinningsDocument } from './generated.js';
import { startBalancer, startNode, startRedis } from './processes.js';

async function begin(red: Client, yellow: Client) {
  const { id } = unwrap((await red.request(OpenDocument)).openConnectFour).game;
  unwrap((await yellow.request(JoinDocument, { id })).joinConnectFour);
  return id;
}

const dropDisc = async (player: Client, id: string, column: number) =>
  (await player.request(DropDocument, { id, column })).dropDisc;

async function watch(spectator: Client, id: string) {
  const turns = [];
  for await (const { battleTurns } of spectator.subscribe(WatchDocument, { id })) turns.push(battleTurns);
  return turns;
}

async function newGame(t: TestContext) {
  const server = await createTestServer(config);
  t.after(() => server.close());
  const [red, yellow] = [await server.newPlayer(), await server.newPlayer()];
  return { server, red, yellow, id: await begin(red, yellow) };
}

for (const [line, columns] of Object.entries({
  column: '0101010',
  row: '0011332',
  'rising diagonal': '01122323363',
  'falling diagonal': '65544343303',
})) {
  test(`four in a ${line} win`, async (t) => {
    const { red, yellow, id } = await newGame(t);
    const winners = [];
    for (const [index, column] of [...columns].entries()) {
      winners.push(unwrap(await dropDisc(index % 2 ? yellow : red, id, Number(column))).game.winnerId);
    }
    assert.deepEqual(winners, [...Array(columns.length - 1).fill(null), red.id]);
  });
}

test('a move out of turn, off the board, into a full column or in no game is refused', async (t) => {
  const { red, yellow, id } = await newGame(t);
  for (const player of [red, yellow, red, yellow, red, yellow]) unwrap(await dropDisc(player, id, 0));
  const refused = await Promise.all([
    dropDisc(yellow, id, 1),
    dropDisc(red, id, 7),
    dropDisc(red, id, 0),
    dropDisc(red, 'no such game', 1),
  ]);
  assert.deepEqual(
    refused.map((result) => result.__typename === 'GameError' && result.code),
    ['NOT_YOUR_TURN', 'INVALID_INPUT', 'COLUMN_FULL', 'NOT_FOUND'],
  );
});

test('whoever lets a minute pass loses, and the game is cleared away after a week', async (t) => {
  const { server, red, yellow, id } = await newGame(t);
  await server.advance(MINUTE / 2);
  unwrap(await dropDisc(red, id, 3));
  await server.advance(MINUTE / 2);
  assert.equal((await red.request(WinningsDocument)).me.coins, 0);

  await server.advance(MINUTE / 2);
  assert.deepEqual((await watch(yellow, id)).at(-1)?.log, ['Yellow runs out of time.']);
  assert.equal((await red.request(WinningsDocument)).me.coins, 50);

  await server.advance(7 * DAY);
  await assert.rejects(watch(yellow, id), { code: 'NOT_FOUND' });
});

test('a node is killed in mid-game, and another with the winning move: no turn is lost, and the prize is paid once', async (t) => {
  const redisUrl = await startRedis(t);
  const survivor = await createTestServer({ ...config, redisUrl });
  const doomed = [await startNode(t, redisUrl), await startNode(t, redisUrl)];
  const balancer = await startBalancer(t, [...doomed.map((node) => node.url), survivor.url]);
  try {
    const [ann, bob] = [await survivor.newPlayer(), await survivor.newPlayer()];
    const [red, yellow, spectator] = [ann.token, bob.token, null].map((token) =>
      createClient({ url: balancer.url, token }),
    );
    const id = await begin(red, yellow);
    const watched = watch(spectator, id);

    const columns = [0, 1, 0, 1, 0, 1, 0];
    for (const [index, column] of columns.entries()) {
      // The node plays the move, and dies before its answer gets out.
      if (index === 2 || index === 6) balancer.onNextAnswer(doomed.shift()?.kill);
      assert.equal(unwrap(await dropDisc(index % 2 ? yellow : red, id, column)).game.turnCount, index + 2);
    }
    assert.equal(balancer.lostAnswers(), 2);

    assert.deepEqual(
      (await watched).map((turn) => [turn.number, 'column' in turn && turn.column]),
      [null, ...columns].map((column, index) => [index + 1, column]),
    );
    await survivor.advance(DAY);
    assert.deepEqual(await ann.request(WinningsDocument), {
      me: { coins: 50 },
      leaderboard: { rows: [{ value: 1, player: { id: ann.id } }] },
    });
  } finally {
    await survivor.close();
  }
});
