/** Where an outbox keeps its records, each under a key of its own. A `Map` fits, and any method may be async. */
export interface OutboxStorage {
  /** Every key with its value, in any order. Keys that are not the outbox's are passed over. */
  entries(): Iterable<[string, string]> | Promise<Iterable<[string, string]>>;
  /** Adds or replaces a value. */
  set(key: string, value: string): unknown;
  /** Removes a value, if it is there. */
  delete(key: string): unknown;
}

/** A record of a goal that the server has not counted. */
export interface OutboxRecord {
  /** Its idempotency key. */
  key: string;
  /** The goal that was done. */
  goalId: string;
  /** When it was added, in Unix milliseconds by the device's clock. */
  madeAt: number;
  /** When it counts, by the server's clock. Unless given, it is fixed before the record is first sent. */
  occurredAt?: string;
  /** The IANA zone that decides its day, if not the player's. */
  timeZone?: string;
  /** Any text to show it by, such as the goal's name. It is not sent. */
  label?: string;
  /** Why it will never count. Without one, it is waiting. */
  failure?: { code: string; message: string };
}

/** `place` keeps the order when the clock stands still or is set back. */
export type Stored = OutboxRecord & { place: number };

/** `localStorage`, and memory for what that cannot take: all of it in Node, or where it is blocked or full. */
export function defaultStorage(): OutboxStorage {
  const memory = new Map<string, string>();
  function attempt<T>(use: (local: Storage) => T): T | undefined {
    try {
      return use(window.localStorage);
    } catch {
      return undefined;
    }
  }
  return {
    entries: () => new Map([...(attempt(Object.entries) ?? []), ...memory]),
    set(key, value) {
      memory.set(key, value);
      attempt((local) => {
        local.setItem(key, value);
        memory.delete(key);
      });
    },
    delete(key) {
      memory.delete(key);
      attempt((local) => local.removeItem(key));
    },
  };
}

function parsed(prefix: string, [key, text]: [string, string]): Stored[] {
  if (!key.startsWith(prefix)) return [];
  try {
    const record: Stored = JSON.parse(text);
    return prefix + record.key === key && Number.isFinite(record.madeAt + record.place) ? [record] : [];
  } catch {
    return [];
  }
}

/** Oldest first. What cannot be read is passed over. */
export async function readRecords(storage: OutboxStorage, prefix: string): Promise<Stored[]> {
  return [...(await storage.entries())]
    .flatMap((entry) => parsed(prefix, entry))
    .sort((a, b) => a.place - b.place || (a.key < b.key ? -1 : 1));
}
