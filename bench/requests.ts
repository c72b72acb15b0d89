import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { post } from './post.ts';

const POKEDEX =
  'query Pokedex { pokedex { seen(first: 20) { totalCount nodes { species { number name } encounters captures successRate } } } }';
export const MOVE = `mutation Move($direction: Direction!, $idempotencyKey: String) {
  move(direction: $direction, idempotencyKey: $idempotencyKey) { ... on MoveSuccess { position { x y } battle { id } } } }`;
const RECORD = `mutation Record($goalId: ID!, $idempotencyKey: String) {
  recordEvent(goalId: $goalId, idempotencyKey: $idempotencyKey) { ... on RecordSuccess { record { points } player { coins } } } }`;

export async function step(server, player, direction) {
  const variables = { direction, idempotencyKey: randomUUID() };
  return (await post(server, player.token, { query: MOVE, operationName: 'Move', variables })).move;
}

/** Each sends one operation and checks its answer. */
export const workloads = {
  async 'Pokédex query'(server, player) {
    const { pokedex } = await post(server, player.token, { query: POKEDEX, operationName: 'Pokedex' });
    // Every server must give this player the very answer that the first one gave.
    player.pokedex ??= JSON.stringify(pokedex);
    assert.equal(pokedex.seen.nodes.length, 20);
    assert.equal(JSON.stringify(pokedex), player.pokedex);
  },
  async move(server, player) {
    const x = ++player.steps % 2;
    const { position, battle } = await step(server, player, x ? 'RIGHT' : 'LEFT');
    assert.ok(position.x === x && position.y === 0 && battle === null);
  },
  async recordEvent(server, player) {
    const variables = { goalId: player.goalId, idempotencyKey: randomUUID() };
    const { recordEvent } = await post(server, player.token, {
      query: RECORD,
      operationName: 'Record',
      variables,
    });
    player.coins = (player.coins ?? recordEvent.player.coins - 10) + 10;
    assert.ok(recordEvent.record.points === 10 && recordEvent.player.coins === player.coins);
  },
};
