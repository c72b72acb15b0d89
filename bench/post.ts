import { connect } from 'node:net';

// A keep-alive client on bare sockets. node:http's own costs more than the servers that are measured,
// which on a small machine would leave them waiting.

const IDLE_MS = 3000;
const idle = new Map();

function open(port, pool) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true }).unref();
  const connection = { socket, pending: undefined, usedAt: 0 };
  let received = Buffer.alloc(0);
  socket.on('error', () => {});
  socket.on('close', () => connection.pending?.reject(new Error('The server closed the connection.')));
  socket.on('data', (chunk) => {
    received = received.length > 0 ? Buffer.concat([received, chunk]) : chunk;
    const start = received.indexOf('\r\n\r\n') + 4;
    const [, length] = /content-length: (\d+)/i.exec(received.toString('latin1', 0, start)) ?? [];
    if (start < 4 || received.length < start + Number(length)) return;
    const text = received.toString('utf8', start);
    const { resolve } = connection.pending;
    received = Buffer.alloc(0);
    Object.assign(connection, { pending: undefined, usedAt: Date.now() });
    pool.push(connection);
    resolve(text);
  });
  return connection;
}

export function postForText({ port }, token, params, address?): Promise<string> {
  const pool = idle.get(port) ?? idle.set(port, []).get(port);
  // Servers close idle connections at different times. Leaving first treats them all alike.
  while (pool[0]?.usedAt < Date.now() - IDLE_MS) pool.shift().socket.destroy();
  const connection = pool.pop() ?? open(port, pool);
  const body = JSON.stringify(params);
  const head = [
    'POST /graphql HTTP/1.1',
    'Host: 127.0.0.1',
    'Content-Type: application/json',
    'Accept: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...(address ? [`X-Forwarded-For: ${address}`] : []),
    ...(token ? [`Authorization: Bearer ${token}`] : []),
  ];
  return new Promise((resolve, reject) => {
    connection.pending = { resolve, reject };
    connection.socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  });
}

/** Resolves to `data`, and rejects on any error. */
export async function post(server, token, params, address?): Promise<Record<string, never>> {
  const text = await postForText(server, token, params, address);
  const { data, errors } = JSON.parse(text);
  if (errors) throw new Error(text);
  return data;
}
