/** Each counter's sum over the partitions' shares, which are lists of (name value)... */
export function sumCounters(shares: readonly unknown[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const fields of shares as string[][]) {
    for (let i = 0; i < fields.length; i += 2) {
      const name = fields[i] as string;
      totals.set(name, (totals.get(name) ?? 0) + Number(fields[i + 1]));
    }
  }
  return totals;
}
