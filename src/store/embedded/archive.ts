import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Transaction } from 'lmdb';
import {
  type Archive,
  type ArchiveReader,
  blankAggregate,
  CHARACTERS_PER_PIECE,
  type Saved,
  type SavedAggregate,
} from '../archive.ts';
import type { CollectionChanges } from '../changes.ts';
import { type Format, noWorld } from '../format.ts';
import { splitOnce } from '../text.ts';
import { changeAggregate } from './aggregates.ts';
import { readInChild } from './child-archive.ts';
import { addToCounter } from './commit.ts';
import type { Database } from './database.ts';
import { EMBEDDED_FORMAT, openDatabase } from './format.ts';
import { setIndexEntry } from './indexes.ts';
import { AGGREGATES, COUNTERS, FORMAT, Section, sectionOf, WORLD } from './keys.ts';
import { lock } from './lock.ts';
import { ProcessIdTaken } from './process-id.ts';
import { keepReceipt, parseReceipt } from './receipts.ts';
import { type StoredTask, setTask } from './tasks.ts';

const KEYS_WIPED_AT_ONCE = 20_000;

export async function readEmbeddedArchive(directory: string): Promise<ArchiveReader> {
  // Opening would create it.
  if (!existsSync(join(directory, 'data.mdb'))) throw noWorld(directory);
  try {
    return await openDatabase(directory, async (format, database) => readerOf(database, format));
  } catch (error) {
    if (error instanceof ProcessIdTaken) return readInChild(directory);
    throw error;
  }
}

export function openEmbeddedArchive(directory: string): Promise<Archive> {
  return openDatabase(directory, async (format, database) => {
    const unlock = await lock(database);
    const record = (next: Format) => database.write(() => database.set(FORMAT, JSON.stringify(next)));
    return {
      ...readerOf(database, format),
      async beginRestore(wipe) {
        await record({ ...EMBEDDED_FORMAT, restoring: true });
        while (wipe && firstKeys(database, 1).length > 0) {
          await database.write(() => {
            for (const key of firstKeys(database, KEYS_WIPED_AT_ONCE)) database.set(key, null);
          });
        }
      },
      load: (batch) =>
        database.write(() => {
          for (const saved of batch) load(database, saved);
        }),
      finishRestore: () => record(EMBEDDED_FORMAT),
      close: () => database.close().finally(unlock),
    };
  });
}

function readerOf(database: Database, format: Format | null): ArchiveReader {
  return {
    description: database.description,
    async state() {
      if (format?.restoring) return 'restoring';
      if (firstKeys(database, 1).length > 0) return 'occupied';
      return format ? 'empty' : 'new';
    },
    dump: () => dump(database),
    close: () => database.close(),
  };
}

function firstKeys(database: Database, limit: number): string[] {
  return Array.from(database.scan(WORLD, { limit }), ([key]) => WORLD + key);
}

/** All of it comes from one view, so it is the whole store as of one moment. */
async function* dump(database: Database): AsyncIterable<Saved> {
  const transaction = database.freeze();
  try {
    let saved: SavedAggregate | undefined;
    let characters = 0;
    for (const [key, value] of database.scan(AGGREGATES, { transaction })) {
      const [aggregate, path] = splitOnce(key);
      if (saved?.aggregate !== aggregate || characters >= CHARACTERS_PER_PIECE) {
        if (saved) yield saved;
        saved = newPiece(database, aggregate, saved?.aggregate === aggregate, transaction);
        characters = 0;
      }
      addRow(saved, path, value);
      characters += path.length + value.length;
    }
    if (saved) yield saved;
    yield {
      counters: Array.from(database.scan(COUNTERS, { transaction }), ([name, value]) => [
        name,
        Number(value),
      ]),
    };
  } finally {
    transaction.done();
  }
}

function newPiece(
  database: Database,
  aggregate: string,
  continues: boolean,
  transaction: Transaction,
): SavedAggregate {
  const version = database.get(sectionOf(aggregate, 'version'), transaction);
  const piece = { ...blankAggregate(aggregate), version };
  if (continues) return { ...piece, continues };
  return { ...piece, parts: [...database.scan(sectionOf(aggregate, 'part'), { transaction })] };
}

function addRow(saved: SavedAggregate, path: string, stored: string): void {
  const name = path.slice(1);
  switch (path[0]) {
    case Section.item:
      saved.items.push([...splitOnce(name), stored]);
      break;
    case Section.entry:
      saved.entries.push([...splitOnce(name), Number(stored)]);
      break;
    case Section.receipt: {
      const { value, expiresAt } = parseReceipt(stored);
      saved.receipts.push([name, value, expiresAt]);
      break;
    }
    case Section.task: {
      const { payload, dueAt, attempts }: StoredTask = JSON.parse(stored);
      saved.tasks.push([name, payload, dueAt, attempts]);
    }
  }
}

function load(database: Database, saved: Saved): void {
  if ('counters' in saved) {
    for (const [name, value] of saved.counters) addToCounter(database, name, value);
    return;
  }
  const { aggregate, version } = saved;
  if (version !== null) {
    const collections = new Map<string, CollectionChanges>();
    for (const [name, key, value] of saved.items) {
      const collection = collections.get(name) ?? { clear: !saved.continues, items: new Map() };
      collections.set(name, collection);
      collection.items.set(key, value);
    }
    changeAggregate(database, aggregate, version, {
      erase: false,
      exists: true,
      parts: new Map(saved.parts),
      collections,
      effects: [],
    });
  }
  for (const receipt of saved.receipts) keepReceipt(database, aggregate, ...receipt);
  for (const [index, member, score] of saved.entries)
    setIndexEntry(database, aggregate, { index, member, score });
  for (const [name, payload, dueAt, attempts] of saved.tasks) {
    setTask(database, aggregate, name, { payload, dueAt, attempts });
  }
}
