import { createClient } from 'graphql-sse';

export const transports = ['http', 'get', 'batch', 'sse', 'ws'];

/** The first result of an operation, by a stock client of each transport. */
export async function firstResult(api, transport, params) {
  const url = `${api.url}/graphql`;
  const post = async (body) => (await api.post('', {}, { body: JSON.stringify(body) })).json();
  if (transport === 'http') return post(params);
  if (transport === 'batch') return (await post([params]))[0];
  if (transport === 'get') {
    const search = Object.entries(params).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]);
    return (await fetch(`${url}?${new URLSearchParams(search)}`, { headers: api.headers })).json();
  }
  const client =
    transport === 'ws' ? api.socket() : createClient({ url, headers: api.headers, retryAttempts: 0 });
  try {
    // graphql-ws insists on a query.
    for await (const result of client.iterate({ query: '', ...params })) return result;
  } catch (errors) {
    if (!Array.isArray(errors)) throw errors;
    return { errors };
  }
}
