import { once } from 'node:events';
import { request } from 'node:http';
import { post } from '../post.ts';

/** From the range that is set aside for benchmarks. It is only ever a header: all traffic goes to loopback. */
export const addressAt = (index) => `198.18.${index >> 8}.${index & 255}`;

/** For small operations: resolves to the first root field, and rejects on any error or refusal. */
export async function ask({ port, token, address }, query, variables?) {
  const [value] = Object.values(await post({ port }, token, { query, variables }, address));
  if (value?.__typename === 'GameError') throw new Error(JSON.stringify(value));
  return value;
}

export async function newPlayer(port, address) {
  const create = 'mutation { createPlayer(name: "Bench player") { ... on SessionSuccess { token } } }';
  return { port, address, token: (await ask({ port, address }, create)).token };
}

export const bodyOf = (query, variables?) => Buffer.from(JSON.stringify({ query, variables }));

/** For a body or an answer of any size, of which it keeps only the start. `outcome` is `ok` or a code. */
export async function send({ port, token, address }, body) {
  const headers = {
    'content-type': 'application/json',
    'x-forwarded-for': address,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const sent = request({ host: '127.0.0.1', port, path: '/graphql', method: 'POST', headers });
  const finished = new Promise((resolve) => sent.on('error', resolve).on('close', resolve));
  let start = '';
  try {
    const [response] = await once(sent.end(body), 'response');
    for await (const chunk of response) if (start.length < 1000) start += chunk.toString('utf8', 0, 1000);
    await finished;
  } catch {
    return { outcome: 'no answer', retryAfter: 0 };
  }
  return {
    outcome: /"code":"(\w+)"/.exec(start)?.[1] ?? 'ok',
    retryAfter: Number(/"retryAfter":(\d+)/.exec(start)?.[1] ?? 0),
  };
}
