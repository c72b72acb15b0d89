// A client of each server, over WebSocket. `step` resolves to the position that the server acknowledges.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import WebSocket from 'ws';
import { MOVE } from './requests.ts';

/** `read` gives what a message answers, or undefined to wait for another. */
async function conversation(url, protocol, read) {
  const ws = new WebSocket(url, protocol, { perMessageDeflate: false });
  let pending;
  ws.on('message', (data) => {
    const answer = read(String(data), ws);
    if (answer !== undefined) pending.resolve(answer);
  });
  ws.on('close', () => pending?.reject(new Error('The server closed the socket.')));
  await once(ws, 'open');
  const ask = (text) =>
    new Promise<Record<string, number>>((resolve, reject) => {
      pending = { resolve, reject };
      ws.send(text);
    });
  return { ask, close: () => ws.terminate() };
}

/** `send` resolves to the result of a mutation, which it gives a key. */
export async function tallgrassSocket({ port }, { token }) {
  let payload;
  const { ask, close } = await conversation(
    `ws://127.0.0.1:${port}/graphql`,
    'graphql-transport-ws',
    (text) => {
      const message = JSON.parse(text);
      if (message.payload?.[0]?.extensions.code === 'RATE_LIMITED') return message.payload[0].extensions;
      if (message.type === 'error' || message.payload?.errors) throw new Error(text);
      if (message.type === 'complete') return Object.values(payload.data)[0];
      payload = message.payload;
      return message.type === 'connection_ack' || undefined;
    },
  );
  await ask(JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } }));
  // A node that is behind turns some away. Their wait counts in the latency, and the refusal in the CPU.
  const send = async (query, variables = {}) => {
    const payload = { query, variables: { ...variables, idempotencyKey: randomUUID() } };
    for (;;) {
      const answer = await ask(JSON.stringify({ id: randomUUID(), type: 'subscribe', payload }));
      if (!answer.retryAfter) return answer;
      await sleep(1000 * answer.retryAfter);
    }
  };
  return { send, close };
}

export async function tallgrassWalker(server, player) {
  const { send, close } = await tallgrassSocket(server, player);
  return { step: async (direction) => (await send(MOVE, { direction })).position, close };
}

/** In Socket.IO's frames, since its client would also run each move itself. */
export async function boardgameWalker({ port }) {
  const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
  const { ask, close } = await conversation(url, [], (text, ws) => {
    if (text === '2') ws.send('3');
    if (text.startsWith('40')) return true;
    if (!text.startsWith('42')) return undefined;
    const [event, , state] = JSON.parse(text.slice(text.indexOf(',') + 1));
    return event === 'update' ? state.G : event === 'matchData' || undefined;
  });
  await ask('40/walk,');
  const emit = (...event) => ask(`42/walk,${JSON.stringify(event)}`);
  let [match, moves] = ['', 0];
  return {
    /** A move copies its match's whole log, so it is cheapest in a new match. */
    async rest() {
      [match, moves] = [randomUUID(), 0];
      await emit('sync', match, '0', null, 1);
    },
    step(direction) {
      const action = { type: 'MAKE_MOVE', payload: { type: 'move', args: [direction], playerID: '0' } };
      return emit('update', action, moves++, match, '0');
    },
    close,
  };
}

export async function colyseusWalker({ url }) {
  const room = await new Client(url).create('walk');
  let answer;
  room.onMessage('moved', (position) => answer(position));
  const step = (direction) =>
    new Promise((resolve) => {
      answer = resolve;
      room.send('move', direction);
    });
  return { step, close: () => room.connection.close() };
}
