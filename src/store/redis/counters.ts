import type { Connection } from './connection.ts';
import type { Keyspace } from './keys.ts';

/** Each counter's sum over the partitions. */
export async function readCounters(connection: Connection, keyspace: Keyspace): Promise<Map<string, number>> {
  const shares = await Promise.all(
    keyspace.partitions.map(({ counters }) => connection.call((client) => client.hgetall(counters))),
  );
  return sumCounters(shares.flatMap((share) => Object.entries(share)));
}

export function sumCounters(shares: readonly [name: string, value: string][]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [name, value] of shares) {
    totals.set(name, (totals.get(name) ?? 0) + Number(value));
  }
  return totals;
}
