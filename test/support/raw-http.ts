import { once } from 'node:events';
import { request } from 'node:http';

/** One request with exactly the headers given, which `fetch` would add to. */
export async function rawRequest(url, { body = undefined, ...options } = {}) {
  const [response] = await once(request(url, options).end(body), 'response');
  return {
    status: response.statusCode,
    headers: response.headers,
    text: Buffer.concat(await response.toArray()).toString(),
  };
}
