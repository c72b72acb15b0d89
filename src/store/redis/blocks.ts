// Items packed together. lua/aggregate.lua describes the members.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** `collection \0 key`, or `\x03 key` for a receipt, and its value. */
export type Row = readonly [path: string, value: string];

export const HEAD = '\x04';
export const VALUES = '\x05';
export const RECEIPT = '\x03';

/** A read decompresses a whole block for one item, and longer ones compress little better. */
const MOST_ROWS = 128;
const MOST_CHARACTERS = 24 * 1024;

/** Quality 2 takes a third of the time and 5% more memory. Higher ones save next to nothing. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 16 } };

const INTEGER = /^-?\d+$/;

export function rowOf(member: string): Row {
  const end = member.indexOf('\0', member[0] === RECEIPT ? 0 : member.indexOf('\0') + 1);
  return [member.slice(0, end), member.slice(end + 1)];
}

/** The path that names the block of a head, or of values. */
export function nameOfBlock(member: string): string {
  return rowOf(member.slice(1))[0];
}

/** A block as it is read. It is decompressed only for a value that its head does not have. */
export class Block {
  /** In order, without those that have been written since. */
  readonly paths: string[] = [];
  /** For each path, its integer or the number of its line. */
  readonly #places: (string | number)[] = [];
  readonly #compressed: string;
  #values: string[] | undefined;

  constructor(head: string, compressed: string | false) {
    const [name, text] = rowOf(head.slice(1));
    const [length, ...lines] = text.split('\n');
    const shared = name.slice(0, Number(length));
    for (const [index, line] of lines.entries()) {
      const tab = line.indexOf('\t');
      if (tab === -1) continue;
      this.paths.push(shared + line.slice(0, tab));
      this.#places.push(line.slice(tab + 1) || index);
    }
    this.#compressed = compressed || '';
  }

  valueAt(index: number): string {
    const place = this.#places[index] as string | number;
    if (typeof place === 'string') return place;
    this.#values ??= JSON.parse(brotliDecompressSync(Buffer.from(this.#compressed, 'base64url')).toString());
    return this.#values?.[place] as string;
  }

  get(path: string): string {
    return this.valueAt(this.paths.indexOf(path));
  }

  rows(): Row[] {
    return this.paths.map((path, index) => [path, this.valueAt(index)]);
  }
}

/** The members of as few blocks as hold `rows`, which are in order. They come out about equally full. */
export function* packRows(rows: readonly Row[]): Iterable<string[]> {
  const fullnessOf = ([, value]: Row): number => Math.max(1 / MOST_ROWS, value.length / MOST_CHARACTERS);
  const total = rows.reduce((sum, row) => sum + fullnessOf(row), 0);
  const share = total / Math.ceil(total);
  let [start, fullness] = [0, 0];
  for (const [index, row] of rows.entries()) {
    fullness += fullnessOf(row);
    if (fullness < share && index < rows.length - 1) continue;
    yield packBlock(rows.slice(start, index + 1));
    [start, fullness] = [index + 1, 0];
  }
}

function packBlock(rows: readonly Row[]): string[] {
  const [[first], [last]] = [rows[0] as Row, rows.at(-1) as Row];
  let shared = 0;
  while (shared < Math.min(first.length, 999) && first[shared] === last[shared]) shared++;
  let head = `${HEAD}${last}\0${String(shared).padStart(3, '0')}`;
  const values = rows.map(([path, value]) => {
    const isInteger = INTEGER.test(value);
    head += `\n${path.slice(shared)}\t${isInteger ? value : ''}`;
    return isInteger ? 0 : value;
  });
  if (values.every((value) => value === 0)) return [head];
  return [
    head,
    `${VALUES}${last}\0${brotliCompressSync(JSON.stringify(values), BROTLI).toString('base64url')}`,
  ];
}
