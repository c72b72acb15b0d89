import { once } from 'node:events';
import WebSocket from 'ws';

/** A graphql-ws connection with no client library on it, acknowledged. `messages` fills as they come. */
export async function openSocket(api, options = {}) {
  const ws = new WebSocket(`${api.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', options);
  await once(ws, 'open');
  ws.on('error', () => {});
  const closed = new Promise((resolve) =>
    ws.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  ws.send(JSON.stringify({ type: 'connection_init', payload: api.headers }));
  await once(ws, 'message');
  const messages = [];
  ws.on('message', (data) => messages.push(JSON.parse(data)));
  const subscribe = (id, query, variables?) =>
    ws.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } }));
  return { ws, closed, messages, subscribe };
}
