import { onTestFinished, vi } from 'vitest';
import { readArchive } from '../../../src/store/open.ts';
import { Connection } from '../../../src/store/redis/connection.ts';
import { openRedis } from '../../../src/store/redis/format.ts';
import { Keyspace } from '../../../src/store/redis/keys.ts';
import { PackScheduler } from '../../../src/store/redis/pack-scheduler.ts';
import { packAggregate } from '../../../src/store/redis/packing.ts';
import { readStoreSettings } from '../../../src/store/settings.ts';
import type { TestRedis } from '../../support/redis.ts';
import { type Env, silent } from '../support.ts';

/** Runs `act` just before each run of a script, which gets the script's input and may change its keys. */
export function before(script: string, act: (input, keys: string[]) => unknown) {
  const { run } = Connection.prototype;
  const spy = vi.spyOn(Connection.prototype, 'run');
  const next = spy.getMockImplementation() ?? run;
  spy.mockImplementation(async function (name, keys, input, ...rest) {
    if (name === script) await act(JSON.parse(input), keys as string[]);
    return next.call(this, name, keys, input, ...rest);
  });
}

/** Until mocks are restored, stores pack nothing by themselves. */
export function packOnlyOnRequest() {
  vi.spyOn(PackScheduler.prototype, 'grew').mockImplementation(() => {});
}

/** Every row of the world, in an order of its own. */
export async function rowsOf(env: Env) {
  const archive = await readArchive(readStoreSettings(env));
  const rows: string[] = [];
  try {
    for await (const saved of archive.dump()) {
      const { aggregate = '', continues = false, version = null, ...lists } = { ...saved };
      if (version && !continues) rows.push(JSON.stringify([aggregate, 'version', version]));
      for (const [name, list] of Object.entries<unknown[]>(lists))
        for (const row of list) rows.push(JSON.stringify([aggregate, name, row]));
    }
  } finally {
    await archive.close();
  }
  return rows.sort();
}

/** A world's keys, from behind the store's back, for the length of one test. */
export async function inside(env: Env) {
  const { connection, keyspace } = await openRedis(readStoreSettings(env), silent, async (_, redis) => redis);
  onTestFinished(() => connection.close());
  const run = (_, script, keys, input) => connection.run(script, keys, input);
  const call = (name: string, ...values) => connection.call((client) => client.call(name, values));
  const keysOf = (aggregate: string) => keyspace.of(aggregate).aggregate(aggregate);
  return {
    keyspace,
    call,
    keysOf,
    pack: (aggregate: string) => packAggregate(run, keyspace.of(aggregate), aggregate),
    blocksOf: (aggregate: string) => call('zlexcount', keysOf(aggregate)[3], '[\x04', '(\x05'),
    /** When the bait for servers of format 1 was laid, negated, or null if one has taken it. */
    bait: () => call('zscore', keyspace.of('').due, 'bait'),
    format: async () => JSON.parse(await call('get', keyspace.format)),
  };
}

/** Makes it look as if no server of format 1 had run for a minute. */
export function ageBait({ command }: TestRedis, prefix = 'tallgrass:') {
  return command('ZADD', new Keyspace(prefix, 0).of('').due, 61_000 - Date.now(), 'bait');
}
