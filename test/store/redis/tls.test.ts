import dns from 'node:dns';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { readArchive } from '../../../src/store/open.ts';
import { readStoreSettings } from '../../../src/store/settings.ts';
import { freePort } from '../../support/ports.ts';
import { programs } from '../../support/programs.ts';
import { startRedis, until } from '../../support/redis.ts';
import { type Certificate, certificateIn, startGateway } from '../../support/redis-tls.ts';
import {
  documentedRules,
  expectWorking,
  forThisTest,
  listen,
  open,
  refusalOf,
  silent,
  temporaryFolder,
  UNAVAILABLE,
} from '../support.ts';

const certificate = (names: string) => certificateIn(temporaryFolder(), names);
const namesAt = ({ gateway }) => [...new Set(gateway.names)].sort();

function trusting(...certificates: Certificate[]) {
  const REDIS_TLS_CA_FILE = join(temporaryFolder(), 'authorities.pem');
  writeFileSync(REDIS_TLS_CA_FILE, certificates.map(({ pem }) => pem.cert).join(''));
  return { REDIS_TLS_CA_FILE };
}

async function secureRedis(own: Certificate, args: string[] = [], config?: string) {
  const tlsPort = await freePort();
  const redis = await forThisTest(
    startRedis({ args: [...args, ...own.args, '--tls-port', String(tlsPort)], config }),
  );
  return { ...redis, tlsPort };
}

async function hostedRedis(own: Certificate, args: string[] = [], config?: string, options = {}) {
  const redis = await secureRedis(own, args, config);
  const gateway = await forThisTest(startGateway(redis.tlsPort, own, options));
  return { ...redis, gateway };
}

function hostedSentinel(own: Certificate, host: string, { gateway }, options = {}) {
  const config = `sentinel resolve-hostnames yes\nsentinel announce-hostnames yes\nsentinel monitor game ${host} ${gateway.port} 1`;
  return hostedRedis(own, ['--sentinel'], config, options);
}

/** Two masters that announce their gateways: by address, or by the given host names. */
async function hostedCluster(own: Certificate, hosts: string[] = []) {
  const nodes = await Promise.all(
    [0, 1].map(async (i) => {
      const bus = String(await freePort());
      const args = ['--cluster-enabled', 'yes', '--cluster-port', bus, '--tls-cluster', 'yes'];
      const node = await hostedRedis(own, [...args, '--cluster-announce-ip', '127.0.0.1']);
      await node.command('CONFIG', 'SET', 'cluster-announce-tls-port', node.gateway.port);
      if (hosts[i]) {
        await node.command('CONFIG', 'SET', 'cluster-announce-hostname', hosts[i]);
        await node.command('CONFIG', 'SET', 'cluster-preferred-endpoint-type', 'hostname');
      }
      await node.command('CLUSTER', 'SET-CONFIG-EPOCH', i + 1);
      await node.command('CLUSTER', 'ADDSLOTSRANGE', i * 8192, i * 8192 + 8191);
      return { ...node, bus };
    }),
  );
  await nodes[0].command('CLUSTER', 'MEET', '127.0.0.1', nodes[1].tlsPort, nodes[1].bus);
  for (const { command } of nodes) {
    await until('the cluster agrees', async () => /state:ok/.test(String(await command('CLUSTER', 'INFO'))));
  }
  return nodes;
}

/** Uses every kind of connection: commands and pub/sub to each master, and a backup's. */
async function expectAllWorking(env) {
  const store = await open(env);
  await listen(store, { name: 'broadcast' });
  await expectWorking(store);
  const archive = await readArchive(readStoreSettings(env));
  expect(await archive.state().finally(() => archive.close())).toBe('occupied');
  await store.close();
}

describe.skipIf(!programs.redis || !programs.openssl)('TLS', () => {
  // Every host name is this machine.
  beforeAll(() => {
    const { lookup } = dns;
    vi.spyOn(dns, 'lookup').mockImplementation((_, ...rest) => lookup('127.0.0.1', ...rest));
  });
  afterAll(() => void vi.restoreAllMocks());

  test('both sides show certificates, and whichever is refused is named', async () => {
    const own = certificate('DNS:redis.test');
    const { tlsPort } = await secureRedis(own);
    const REDIS_URL = `rediss://redis.test:${tlsPort}`;
    await expectWorking(await open({ REDIS_URL, ...own.env }));
    expect(await refusalOf({ REDIS_URL })).toMatch(/self.signed certificate.*REDIS_TLS_/);
    expect(await refusalOf({ REDIS_URL, ...trusting(own) })).toMatch(/certificate.*REDIS_TLS_/);
    expect(await refusalOf({ REDIS_URL: `rediss://other.test:${tlsPort}`, ...own.env })).toMatch(
      /does not match.*other\.test/,
    );
  });

  test('a URL that is wrong about TLS is pointed out', async () => {
    const own = certificate('DNS:redis.test');
    const { port, tlsPort } = await secureRedis(own);
    expect(await refusalOf({ REDIS_URL: `redis://redis.test:${tlsPort}` })).toMatch('rediss://');
    expect(await refusalOf({ REDIS_URL: `rediss://redis.test:${port}`, ...own.env })).toMatch('speaks TLS');
  });

  test('one server gets its name without a final dot, and never an address', async () => {
    const own = certificate('DNS:redis.test,IP:127.0.0.1');
    const redis = await hostedRedis(own, [], undefined, { demandsName: false });
    await expectAllWorking({ REDIS_URL: `rediss://redis.test.:${redis.gateway.port}`, ...own.env });
    expect(namesAt(redis)).toEqual(['redis.test']);
    redis.gateway.names.length = 0;
    await expectAllWorking({ REDIS_URL: `rediss://127.0.0.1:${redis.gateway.port}`, ...own.env });
    expect(namesAt(redis)).toEqual([false]);
  });

  describe('through Sentinel', () => {
    const through = (...hosts: string[]) => ({
      REDIS_URL: `rediss://${hosts.join(',')}`,
      REDIS_SENTINEL_MASTER: 'game',
    });

    test.each([
      ['127.0.0.1', 's1.test'],
      ['localhost', 'localhost'],
    ])('each sentinel gets its own name, and a master announced as %s gets %s', async (announced, name) => {
      const own = certificate('DNS:s1.test,DNS:s2.test,DNS:localhost');
      const master = await hostedRedis(own);
      const s1 = await hostedSentinel(own, announced, master);
      const s2 = await hostedSentinel(own, announced, master);
      await expectAllWorking({
        ...through(`s1.test:${s1.gateway.port}`, `s2.test:${s2.gateway.port}`),
        ...own.env,
      });
      await expect.poll(() => [s1, s2, master].map(namesAt)).toEqual([['s1.test'], ['s2.test'], [name]]);
    });

    test('a master whose certificate has only its address is reached', async () => {
      const [named, numbered] = [certificate('DNS:s1.test'), certificate('IP:127.0.0.1')];
      const master = await hostedRedis(numbered, [], undefined, { demandsName: false });
      const { gateway } = await hostedSentinel(named, '127.0.0.1', master, { demandsName: false });
      await expectAllWorking({ ...through(`s1.test:${gateway.port}`), ...trusting(named, numbered) });
    });

    test("a fault in a sentinel's certificate or in the master's is named", async () => {
      const [own, other] = [certificate('DNS:s1.test'), certificate('DNS:other.test')];
      const master = await hostedRedis(other);
      const { gateway } = await hostedSentinel(own, '127.0.0.1', master, { demandsName: false });
      const env = through(`s1.test:${gateway.port}`);
      expect(await refusalOf(env)).toMatch(/self.signed certificate.*REDIS_TLS_/);
      expect(await refusalOf({ ...env, ...trusting(own, other) })).toMatch(
        /at the master.*does not match.*REDIS_TLS_/,
      );
    });
  });

  describe('on a cluster', () => {
    test('nodes that announce addresses get the name in the URL, with a password too', async () => {
      const own = certificate('DNS:cluster.test');
      const nodes = await hostedCluster(own);
      for (const { command } of nodes)
        await command('ACL', 'SETUSER', 'game', 'on', '>secret', ...documentedRules());
      await expectAllWorking({
        REDIS_URL: `rediss://game:secret@cluster.test:${nodes[0].gateway.port}`,
        ...own.env,
      });
      expect(nodes.map(namesAt)).toEqual([['cluster.test'], ['cluster.test']]);
    });

    test('nodes that announce names get their own', async () => {
      const own = certificate('DNS:cluster.test,DNS:n1.test,DNS:n2.test');
      const nodes = await hostedCluster(own, ['n1.test', 'n2.test']);
      await expectAllWorking({ REDIS_URL: `rediss://cluster.test:${nodes[0].gateway.port}`, ...own.env });
      expect(nodes.map(namesAt)).toEqual([['cluster.test', 'n1.test'], ['n2.test']]);
    });

    test("a fault in the announced nodes' certificates is named, at start and later", async () => {
      const [own, other] = [certificate('DNS:cluster.test'), certificate('DNS:other.test')];
      const nodes = await hostedCluster(own);
      const seed = await forThisTest(startGateway(nodes[0].tlsPort, own));
      const env = { REDIS_URL: `rediss://cluster.test:${seed.port}`, ...trusting(own) };
      const warn = vi.fn();
      const store = await open(env, { ...silent, warn });
      await store.readCounters();

      nodes[1].gateway.present(other);
      await expect(store.readCounters()).rejects.toMatchObject(UNAVAILABLE);
      const reason = new RegExp(`127.0.0.1:${nodes[1].gateway.port}: self.signed certificate`);
      expect(warn.mock.calls).toEqual([
        [{ reason: expect.stringMatching(reason) }, expect.stringMatching('TLS')],
      ]);

      nodes[0].gateway.present(other);
      const refusal = await refusalOf(env);
      expect(refusal).toMatch(/127.0.0.1:\d+: self.signed certificate.*REDIS_TLS_/);
      expect(refusal).not.toMatch('cluster is down');
    });
  });
});
