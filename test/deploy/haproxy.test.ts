import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CreatePlayerDocument, MeDocument, PlayerEventsDocument } from '../../src/client/generated.ts';
import { ready, rules, sequences, step } from '../engine/rig.ts';
import { Api } from '../support/api.ts';
import { freePort } from '../support/ports.ts';
import { programs } from '../support/programs.ts';
import { World } from '../support/world.ts';
import { proxyTests } from './proxy-suite.ts';

const config = fileURLToPath(new URL('../../deploy/haproxy.cfg', import.meta.url));

/** The shipped configuration, unchanged, in front of two nodes that are set up as in docker-compose.yml. */
async function deploy(env = {}) {
  const world = await new World('redis', { rules, env: { TRUST_PROXY: '1', ...env } }).start();
  onTestFinished(() => world.stop());
  await world.addNode();
  const LISTEN = `127.0.0.1:${await freePort()}`;
  const [SERVER1, SERVER2] = world.nodes.map(({ url }) => new URL(url).host);
  const haproxy = spawn(programs.haproxy as string, ['-db', '-f', config], {
    env: { LISTEN, SERVER1, SERVER2 },
    stdio: 'ignore',
  });
  const exited = once(haproxy, 'exit');
  onTestFinished(async () => void (await Promise.all([exited, haproxy.kill('SIGKILL')])));
  const proxy = new Api(`http://${LISTEN}`);
  await ready(proxy);
  return { world, proxy };
}

describe.skipIf(!programs.haproxy || !programs.redis)('the proxy', () => {
  proxyTests(deploy);

  test("tells the nodes a client's true address, whatever the client claims", async () => {
    const { proxy } = await deploy({ RATE_LIMIT: 'on', LIMIT_NEW_PLAYERS_PER_ADDRESS: '1' });
    const createAs = async (claimed) => {
      const headers = { 'x-forwarded-for': claimed };
      const { errors } = await (await proxy.post(CreatePlayerDocument, { name: 'A' }, { headers })).json();
      return errors?.[0].extensions.code;
    };

    expect([await createAs('192.0.2.1'), await createAs('192.0.2.2')]).toEqual([undefined, 'RATE_LIMITED']);
  });

  test('answers UNAVAILABLE itself while no node is ready, and keeps subscriptions open', async () => {
    const { world, proxy } = await deploy();
    const player = await proxy.newPlayer();
    const feed = player.subscribe(PlayerEventsDocument, { after: 0 });
    await step(player);
    await feed.take(1);
    await world.redis?.command('SAVE');

    await world.redis?.kill();

    await expect
      .poll(async () => (await player.raw(MeDocument)).errors[0])
      .toEqual({
        message: expect.stringContaining('No server is ready'),
        extensions: { code: 'UNAVAILABLE' },
      });
    await world.redis?.restart();
    await ready(...world.nodes, proxy);
    await step(player);
    expect(sequences(await feed.take(2))).toEqual([1, 2]);
  });
});
