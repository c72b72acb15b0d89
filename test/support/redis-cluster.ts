import { freePort } from './ports.ts';
import { startRedis, type TestRedis, until } from './redis.ts';

const MASTERS = 3;
const SLOTS = 16_384;

export type TestCluster = Awaited<ReturnType<typeof startCluster>>;

/** Three masters, and with `replicas` one replica of each. `announce` gives the ports by which others reach a node. */
export async function startCluster({
  replicas = false,
  args = [] as string[],
  announce = undefined as ((port: number, bus: number) => Promise<number[]>) | undefined,
} = {}) {
  const nodes = await Promise.all(
    Array.from({ length: replicas ? 2 * MASTERS : MASTERS }, async () => {
      const bus = await freePort();
      const port = await freePort();
      const announced = (await announce?.(port, bus))?.map(String);
      const redis = await startRedis({
        port,
        args: [
          ...(announced
            ? ['--cluster-announce-port', announced[0], '--cluster-announce-bus-port', announced[1]]
            : []),
          ...['--cluster-enabled', 'yes', '--cluster-port', String(bus)],
          // Short only where a failover is wanted, since a busy machine can look like a failure.
          ...['--cluster-node-timeout', replicas ? '2000' : '15000', '--repl-diskless-sync-delay', '0'],
          ...['--cluster-replica-validity-factor', '0', '--repl-ping-replica-period', '1', ...args],
        ],
      });
      return { ...redis, bus, id: String(await redis.command('CLUSTER', 'MYID')) };
    }),
  );
  const stop = async () => void (await Promise.all(nodes.map((node) => node.stop())));
  const everyNode = async (check: (node: TestRedis) => Promise<boolean>) =>
    (await Promise.all(nodes.map(check))).every(Boolean);

  try {
    for (const [i, node] of nodes.entries()) {
      const edge = (n: number) => Math.round((n * SLOTS) / MASTERS);
      await node.command('CLUSTER', 'SET-CONFIG-EPOCH', i + 1);
      if (i < MASTERS) await node.command('CLUSTER', 'ADDSLOTSRANGE', edge(i), edge(i + 1) - 1);
    }
    for (const [i, node] of nodes.entries()) {
      for (const other of nodes.slice(0, i))
        await node.command('CLUSTER', 'MEET', '127.0.0.1', other.port, other.bus);
    }
    for (const [i, replica] of nodes.slice(MASTERS).entries()) {
      await until('the replica knows its master', () => replica.command('CLUSTER', 'REPLICATE', nodes[i].id));
    }
    await until('the cluster agrees', () =>
      everyNode(async (node) => {
        const ranges = (await node.command('CLUSTER', 'SLOTS')) as unknown[][];
        const complete = ranges.every((range) => range.length === 2 + nodes.length / MASTERS);
        return complete && String(await node.command('CLUSTER', 'INFO')).includes('cluster_state:ok');
      }),
    );
  } catch (error) {
    await stop();
    throw error;
  }

  /** The master that serves a slot now, by the word of the first node that answers. */
  async function ownerOf(slot: number) {
    const ranges = await Promise.any(nodes.map((node) => node.command('CLUSTER', 'SLOTS')));
    const range = (ranges as [number, number, [string, number]][]).find(
      ([from, to]) => from <= slot && slot <= to,
    );
    return nodes.filter((node) => node.port === range?.[2][1])[0];
  }

  /** Moves a slot to another master key by key, as `redis-cli --cluster reshard` does. */
  async function migrate(slot: number) {
    const source = await ownerOf(slot);
    const masters = nodes.slice(0, MASTERS);
    const target = masters[(masters.indexOf(source) + 1) % MASTERS];
    await target.command('CLUSTER', 'SETSLOT', slot, 'IMPORTING', source.id);
    await source.command('CLUSTER', 'SETSLOT', slot, 'MIGRATING', target.id);
    for (;;) {
      const keys = (await source.command('CLUSTER', 'GETKEYSINSLOT', slot, 2)) as string[];
      if (keys.length === 0) break;
      await source.command('MIGRATE', '127.0.0.1', target.port, '', 0, 5000, 'KEYS', ...keys);
    }
    for (const node of new Set([target, source, ...masters])) {
      await node.command('CLUSTER', 'SETSLOT', slot, 'NODE', target.id);
    }
  }

  const addresses = nodes.slice(0, MASTERS).map(({ port }) => `127.0.0.1:${port}`);
  return { env: { REDIS_URL: `redis://${addresses.join(',')}` }, nodes, ownerOf, migrate, stop };
}
