/** One aggregate with all that it owns, in a form that no store has a say in. Times are Unix milliseconds. */
export interface SavedAggregate {
  aggregate: string;
  /** Null if it has been erased, and only receipts, tasks or index entries are left. */
  version: string | null;
  parts: [name: string, value: string][];
  items: [collection: string, key: string, value: string][];
  receipts: [key: string, value: string, expiresAt: number | null][];
  entries: [index: string, member: string, score: number][];
  tasks: [name: string, payload: string, dueAt: number, attempts: number][];
  /** A large aggregate comes in pieces. This one adds to the one before, and has its version but no parts. */
  continues?: true;
}

/** About how much text a piece holds, so that no aggregate has to fit in memory or in one string. */
export const CHARACTERS_PER_PIECE: number = 4 * 2 ** 20;

interface SavedCounters {
  counters: [name: string, value: number][];
}

export type Saved = SavedAggregate | SavedCounters;

/** `new` has never been opened by a server; `empty` has, and holds nothing. */
export type ArchiveState = 'new' | 'empty' | 'occupied' | 'restoring';

/** A store as a backup sees it: whole, and in whatever state it is. */
export interface ArchiveReader {
  readonly description: string;
  state(): Promise<ArchiveState>;
  /** Every aggregate and then the counters, all as of one moment, or else it warns. */
  dump(warn?: (warning: string) => void): AsyncIterable<Saved>;
  close(): Promise<void>;
}

/** A store as a restore sees it. */
export interface Archive extends ArchiveReader {
  /** Marks the store as half-restored. With `wipe` it takes over from an earlier restore, and clears its work. */
  beginRestore(wipe: boolean): Promise<void>;
  load(batch: readonly Saved[]): Promise<void>;
  finishRestore(): Promise<void>;
}

export function blankAggregate(aggregate: string): SavedAggregate {
  return { aggregate, version: null, parts: [], items: [], receipts: [], entries: [], tasks: [] };
}

export function beginsAggregate(saved: Saved): boolean {
  return 'aggregate' in saved && !saved.continues;
}

export function rowsIn(saved: Saved): number {
  if ('counters' in saved) return saved.counters.length;
  const { version, parts, items, receipts, entries, tasks } = saved;
  return (
    Number(version !== null) + parts.length + items.length + receipts.length + entries.length + tasks.length
  );
}
