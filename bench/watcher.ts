import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import WebSocket from 'ws';

/** A socket with one subscription, which checks that `numberOf` each event counts on from `last`. */
export async function watcher({ port }, { token = '', query, variables, last, numberOf, index = 0 }) {
  const ws = new WebSocket(`ws://127.0.0.1:${port}/graphql`, 'graphql-transport-ws', {
    perMessageDeflate: false,
    // One address has too few ports for the largest crowd.
    localAddress: `127.0.0.${1 + Math.floor(index / 20_000)}`,
  });
  await once(ws, 'open');
  ws.send(
    JSON.stringify({ type: 'connection_init', payload: token ? { authorization: `Bearer ${token}` } : {} }),
  );
  await once(ws, 'message');
  const watching = { ws, last };
  ws.on('message', (data) => assert.equal(numberOf(JSON.parse(data).payload.data), ++watching.last));
  ws.on('error', () => {});
  ws.send(JSON.stringify({ id: randomUUID(), type: 'subscribe', payload: { query, variables } }));
  return watching;
}
