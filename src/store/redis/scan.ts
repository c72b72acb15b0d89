import { type Connection, UNHURRIED_MS } from './connection.ts';

/** A world's keys that match `pattern` after their partition's base, a few at a time. One may come twice. */
export async function* scanKeys(
  connection: Connection,
  prefix: string,
  pattern: string,
): AsyncIterable<string[]> {
  const match = `${prefix}{??}${pattern}`;
  for (const master of connection.masters()) {
    let cursor = '0';
    do {
      const scan = () => master.scan(cursor, 'MATCH', match, 'COUNT', 1000);
      const [next, keys] = await connection.call(scan, UNHURRIED_MS);
      cursor = next;
      yield keys;
    } while (cursor !== '0');
  }
}

/** For the key of its parts, items or receipts. */
export function aggregateOfKey(key: string): string {
  return key.slice(key.indexOf('}') + '}p:'.length);
}
