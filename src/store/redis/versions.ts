import type { Keyspace, Partition } from './keys.ts';
import type { Run } from './scripts.ts';

const AT_ONCE = 1000;

export async function readVersions(
  run: Run,
  keyspace: Keyspace,
  aggregates: readonly string[],
): Promise<Map<string, string | null>> {
  const byPartition = new Map<Partition, string[]>();
  for (const aggregate of aggregates) {
    const partition = keyspace.of(aggregate);
    const names = byPartition.get(partition) ?? [];
    byPartition.set(partition, names);
    names.push(aggregate);
  }
  const versions = new Map<string, string | null>();
  const readAll = async ([partition, left]: [Partition, string[]]): Promise<void> => {
    while (left.length > 0) {
      const names = left.splice(0, AT_ONCE);
      const keys = names.map((name) => partition.aggregate(name)[0]);
      const found = (await run(partition, 'versions', keys, `[${keys.length}]`)) as (string | null)[];
      for (const [index, name] of names.entries()) versions.set(name, found[index] ?? null);
    }
  };
  await Promise.all(Array.from(byPartition, readAll));
  return versions;
}
