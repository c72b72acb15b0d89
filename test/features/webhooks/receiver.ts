import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** For one test. `answer` gives the status for a request, or undefined to leave it hanging. */
export async function startReceiver(answer: (request) => number | undefined = () => 204) {
  const requests: { path: string; headers: Record<string, string>; body: string }[] = [];
  const server = createServer(async (request, response) => {
    const received = { path: request.url, headers: request.headers, body: await text(request) };
    requests.push(received);
    const status = answer(received);
    if (status) response.writeHead(status, { location: '/elsewhere' }).end('What the receiver said');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(stop);
  const ids = () => requests.map(({ headers }) => headers['webhook-id']);
  return { url: `http://127.0.0.1:${server.address().port}/hook`, requests, ids, stop };
}
