import { CHARACTERS_PER_PIECE, type SavedAggregate } from '../archive.ts';
import { type Connection, UNHURRIED_MS } from './connection.ts';
import type { Partition } from './keys.ts';
import { type DumpReply, decodeDump } from './saved.ts';
import { LAPSED } from './snapshot.ts';

/** Where the items and the expiring receipts go on. Null after the last. */
type Place = [items: string | null, receipts: string | null];

const START: Place = ['[', '[k'];
const TRIES = 10;

/** Reads an aggregate a page at a time, as the snapshot with that id has it. */
export async function* dumpAggregate(
  connection: Connection,
  partition: Partition,
  aggregate: string,
  snapshotId: string | undefined,
): AsyncGenerator<SavedAggregate, void> {
  const keys = [...partition.aggregate(aggregate), partition.due, partition.tasks, partition.snapshot];
  const heads = new Map<string, string>();
  const readPage = async (place: Place) => {
    const input = JSON.stringify([aggregate, snapshotId ?? false, ...place.map((from) => from ?? false)]);
    const reply = await connection.run('dump', keys, input, UNHURRIED_MS).catch((error: Error) => {
      throw error.message.includes('LAPSED') ? new Error(LAPSED) : error;
    });
    const [fields, items, receipts, tasks, ...rest] = reply as [...DumpReply, ...Place, stamp: string];
    const page = decodeDump(aggregate, [fields, items, receipts, tasks], heads);
    const texts = [page.items, page.receipts, page.tasks].flat(2);
    const characters = texts.reduce((sum: number, text) => sum + String(text).length, 0);
    // Packing moves items without changing the version.
    return { page, characters, next: rest.slice(0, 2) as Place, state: `${page.version} ${rest[2]}` };
  };

  let { page: piece, characters: size, next: place, state: began } = await readPage(START);
  for (let tries = 1; place.some((from) => from !== null); ) {
    const { page, characters, next, state } = await readPage(place);
    if (state !== began) {
      if (piece.continues || ++tries > TRIES) {
        const cause = snapshotId ? 'a server of an earlier release' : 'a server';
        throw new Error(`${cause} kept changing ${aggregate}, which is too large to read at once`);
      }
      heads.clear();
      ({ page: piece, characters: size, next: place, state: began } = await readPage(START));
      continue;
    }
    if (size < CHARACTERS_PER_PIECE) {
      piece.items = piece.items.concat(page.items);
      piece.receipts = piece.receipts.concat(page.receipts);
      piece.entries.push(...page.entries);
      piece.tasks.push(...page.tasks);
    } else {
      yield piece;
      piece = { ...page, parts: [], continues: true };
      size = 0;
    }
    size += characters;
    place = next;
  }
  yield piece;
}
