import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CreatePlayerDocument, ImportGoalsDocument, MeDocument } from '../../src/client/generated.ts';
import { limits } from '../../src/server/limits/limits.ts';
import { ready, rules, statusOf } from '../engine/rig.ts';
import { Api, textOf } from '../support/api.ts';
import { freePort } from '../support/ports.ts';
import { programs } from '../support/programs.ts';
import { openSocket } from '../support/raw-socket.ts';
import { World } from '../support/world.ts';
import { proxyTests } from './proxy-suite.ts';

const shipped = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8');

/** The shipped configuration, with only its addresses and its log folder changed, in front of two nodes. */
async function deploy(env = {}) {
  const world = await new World('redis', { rules, env: { TRUST_PROXY: '1', ...env } }).start();
  onTestFinished(() => world.stop());
  await world.addNode();
  const { folder } = world;
  const hosts = [`127.0.0.1:${await freePort()}`, ...world.nodes.map(({ url }) => new URL(url).host)];
  const site = shipped
    .replace(/127\.0\.0\.1:400(\d)/g, (_, n) => hosts[n])
    .replaceAll('/var/log/nginx', folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')}\n${site}}`,
  );
  const nginx = spawn(programs.nginx as string, ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(nginx, 'exit');
  onTestFinished(async () => void (await Promise.all([exited, nginx.kill('SIGKILL')])));
  const proxy = new Api(`http://${hosts[0]}`);
  await ready(proxy);
  const logs = () =>
    ['tallgrass.log', 'tallgrass-error.log'].map((name) => readFileSync(join(folder, name), 'utf8')).join('');
  return { world, proxy, logs };
}

describe.skipIf(!programs.nginx || !programs.redis)('nginx', () => {
  proxyTests(deploy);

  test("lets the site's own pages open a WebSocket when no other origin may", async () => {
    const { proxy } = await deploy({ CORS_ORIGINS: 'none' });
    (await openSocket(proxy, { origin: proxy.url })).ws.close();
    await expect(openSocket(proxy, { origin: 'https://stranger.example' })).rejects.toThrow('403');
  });

  test('carries an import in a request of the largest size, and refuses a byte more as a server would', async () => {
    const { proxy } = await deploy();
    const player = await proxy.newPlayer();
    const variables = { text: '0\nEternalGoal:Read,Every day,5' };
    const body = JSON.stringify({ query: textOf(ImportGoalsDocument), variables }).padStart(limits.bytes);

    const response = await player.post(ImportGoalsDocument, undefined, { body });

    expect(await response.json()).toMatchObject({ data: { importGoals: { __typename: 'ImportSuccess' } } });
    const larger = await player.post(ImportGoalsDocument, undefined, { body: `${body} ` });
    expect((await larger.json()).errors[0].extensions.code).toBe('BAD_USER_INPUT');
  });

  // Only Linux has all of 127.0.0.0/8 on its loopback.
  test.runIf(process.platform === 'linux')(
    "tells the nodes a client's true address, whatever the client claims",
    async () => {
      const { proxy } = await deploy({ RATE_LIMIT: 'on', LIMIT_NEW_PLAYERS_PER_ADDRESS: '1' });
      const create = async (localAddress, claimed) => {
        const headers = { 'content-type': 'application/json', 'x-forwarded-for': claimed };
        const sent = request(`${proxy.url}/graphql`, { method: 'POST', localAddress, headers, agent: false });
        sent.end(JSON.stringify({ query: textOf(CreatePlayerDocument), variables: { name: 'A' } }));
        const [response] = await once(sent, 'response');
        return (await json(response)).errors?.[0].extensions.code;
      };

      expect([
        await create('127.0.0.2', '192.0.2.1'),
        await create('127.0.0.2', '192.0.2.2:5678'),
        await create('127.0.0.2', ['192.0.2.3', '192.0.2.4,']),
        await create('127.0.0.3', '127.0.0.2'),
      ]).toEqual([undefined, 'RATE_LIMITED', 'RATE_LIMITED', undefined]);
    },
  );

  test('answers UNAVAILABLE itself while no node runs, and logs no query string', async () => {
    const { world, proxy, logs } = await deploy();
    const path = '/graphql?query={__typename}&ticket=secret';
    expect((await fetch(proxy.url + path, { headers: { referer: proxy.url + path } })).status).toBe(200);

    await world.stopNodes();

    expect(await proxy.errorCode(MeDocument)).toBe('UNAVAILABLE');
    expect(await statusOf(proxy, path)).toBe(503);
    await expect.poll(logs).toMatch(/"GET \/graphql" 200.*"GET \/graphql" 503/s);
    expect(logs()).not.toContain('secret');
  });
});
