// The layout of the embedded store, which is the same in formats 1 and 2. It has one partition, and keeps rate windows in memory.
//
//   format, owner                the format, and the name of the lock's socket
//   /aAGGREGATE\0 and a letter   its `Section`s
//   /iINDEX\0, /nINDEX           an index by score and member, and its size
//   /c                           counters
//   /d, /e                       tasks by time, and receipts by expiry

export const FORMAT = 'format';
export const OWNER = 'owner';

/** Everything but the two keys above starts with this, so that a world can be told from an empty store. */
export const WORLD = '/';
export const AGGREGATES = '/a';
export const COUNTERS = '/c';
export const DUE = '/d';
export const EXPIRIES = '/e';

/** An aggregate's keys are adjacent, and told apart by one letter. */
export const Section = {
  item: 'c',
  entry: 'i',
  count: 'n',
  part: 'p',
  receipt: 'r',
  task: 't',
  version: 'v',
} as const;

export function sectionOf(aggregate: string, section: keyof typeof Section): string {
  return `${AGGREGATES}${aggregate}\0${Section[section]}`;
}

export function ranksOf(index: string): string {
  return `/i${index}\0`;
}

export function sizeOf(index: string): string {
  return `/n${index}`;
}

export const SORTABLE_LENGTH = 14;
const OFFSET = 2n ** 53n;

/** Text that sorts as the safe integer does. */
export function sortable(integer: number): string {
  return (BigInt(integer) + OFFSET).toString(16).padStart(SORTABLE_LENGTH, '0');
}

/** The integer that a key starts with. */
export function fromSortable(key: string): number {
  return Number(BigInt(`0x${key.slice(0, SORTABLE_LENGTH)}`) - OFFSET);
}
