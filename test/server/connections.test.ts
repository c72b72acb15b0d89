import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SubscriptionClient } from 'subscriptions-transport-ws';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { createMount } from '../../src/index.ts';
import { programs } from '../support/programs.ts';
import { rawRequest } from '../support/raw-http.ts';
import { onStore } from '../support/world.ts';

const output = async (program, ...args) => (await promisify(execFile)(program, args)).stdout;
const QUERY = '{"query": "{ __typename }"}';
const ANSWER = '{"data":{"__typename":"Query"}}';

onStore('embedded', 'connections', {}, (world) => {
  let mount;
  let http;
  beforeAll(async () => {
    mount = await createMount({ dataDir: join(world.folder, 'mount'), logLevel: 'silent' });
    http = createServer((request, response) => mount.request(request, response)).on('upgrade', mount.upgrade);
    await once(http.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(async () => {
    await mount.close();
    http.close();
  });

  describe.each([
    ['our own server', () => world.url],
    ["a user's, where we are mounted", () => `http://127.0.0.1:${http.address().port}`],
  ])('an offer of HTTP/2 to %s', (_, url) => {
    const curl = (...args) =>
      output('curl', '-s', '--http2', '-H', 'Content-Type: application/json', ...args);

    test.skipIf(!programs.curl)(
      'from curl is passed over, on any route and with a body of any size',
      async () => {
        expect(await curl(`${url()}/healthz`, `${url()}/healthz`)).toBe('ok\nok\n');
        const chunked = ['-H', 'Transfer-Encoding: chunked'];
        for (const args of [
          ['-d', QUERY],
          ['-d', QUERY.padEnd(100_000)],
          ['-d', QUERY.padEnd(100_000), ...chunked],
        ]) {
          expect(await curl(`${url()}/graphql`, ...args)).toBe(ANSWER);
        }
      },
    );

    test.skipIf(!programs.java)("from Java's HttpClient is passed over", async () => {
      const printed = await output('java', 'test/server/fixtures/Call.java', `${url()}/graphql`, QUERY);
      expect(printed.trim().split(/\s+/)).toEqual([ANSWER, ANSWER]);
    });
  });

  test('a client of subscriptions-transport-ws is told what to use, on its connection and its operation', async () => {
    const told = [];
    const options = { connectionCallback: (error) => told.push(error.message) };
    const client = new SubscriptionClient(`${world.url.replace('http', 'ws')}/graphql`, options, WebSocket);
    onTestFinished(() => client.close());
    const closed = once(client.client, 'close');
    client
      .request({ query: 'subscription { worldStats { players } }' })
      .subscribe({ error: ({ message }) => told.push(message) });
    const [code, reason] = await closed;
    expect([...told, String(reason)]).toEqual(
      Array(3).fill(expect.stringContaining('Use the graphql-ws library')),
    );
    expect(code).toBe(4406);
  });

  test('a message of the old protocol may hold anything', async () => {
    const ws = new WebSocket(`${world.url.replace('http', 'ws')}/graphql`, 'graphql-ws');
    const types = [];
    ws.on('message', (data) => types.push(JSON.parse(data).type));
    await once(ws, 'open');
    const deep = `{"type":"start","id":${'['.repeat(15_000)}${']'.repeat(15_000)}}`;
    for (const message of [deep, 'null', '{', '{"type":"start","id":1}']) ws.send(message);
    await once(ws, 'close');
    expect(types).toEqual(['connection_error', 'error']);
  });

  test.each(['a:99999', '999.999.999.999', '[:::]', 'a/b?'])('the Host %s does no harm', async (host) => {
    const { text } = await rawRequest(`${world.url}/graphql?query={__typename}`, { headers: { host } });
    expect(text).toBe(ANSWER);
  });

  test('a client that offers both protocols gets the new one', async () => {
    const ws = new WebSocket(`${world.url.replace('http', 'ws')}/graphql`, [
      'graphql-ws',
      'graphql-transport-ws',
    ]);
    onTestFinished(() => ws.close());
    await once(ws, 'open');
    expect(ws.protocol).toBe('graphql-transport-ws');
  });

  test('`variables` in a URL that are not JSON are the mistake of the caller', async () => {
    const { status, text } = await rawRequest(`${world.url}/graphql?query={__typename}&variables={`);
    expect([status, text]).toEqual([400, expect.stringContaining('must be JSON')]);
  });

  test("an idle connection outlasts Google's balancer, or lasts as long as the setting says", async () => {
    const { headers } = await rawRequest(`${world.url}/healthz`);
    expect(Number(headers['keep-alive'].match(/timeout=(\d+)/)[1])).toBeGreaterThan(600);

    await world.restart({ KEEP_ALIVE_SECONDS: '1' });
    const socket = connect(Number(new URL(world.url).port), '127.0.0.1');
    socket.write('GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n');
    // It resolves only when the server has closed the connection.
    expect(Buffer.concat(await socket.toArray()).toString()).toContain('Keep-Alive: timeout=1\r\n');
  });
});
