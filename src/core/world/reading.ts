import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Engine, engineOf } from '../../engine/engine.ts';
import type { Game } from '../../engine/game.ts';
import { logHeads } from '../../engine/view.ts';
import { unavailable } from '../../kernel/errors.ts';
import { keyNumber, numberKey } from '../../kernel/ids.ts';
import { cursorAt, logged, numberIn } from '../../realtime/cursors.ts';
import { expired, isExpired, type ResumePoint } from '../../realtime/feeds.ts';
import { decodeEntry, type Entry, type Logged, type LogPosition, START } from '../../realtime/log.ts';
import type { Item, Select } from '../../store/store.ts';
import { isBannedNow } from '../players/profile.ts';
import type { WorldEvent } from './events.ts';
import { type Gone, gonePart, NOTHING_GONE, ofKind, WORLD, worldLog, worldLogRules } from './storage.ts';

/** Which of the world's events a reader wants. */
export interface WorldFilter {
  /** The names of their kinds. */
  kinds: readonly string[];
  /** Those after this one. */
  cursor?: string | null;
}

/** Some of the world's events, oldest first. */
export interface WorldPage {
  events: Logged<WorldEvent>[];
  /** Where to go on from. It can be past the last of `events`, over those that were not wanted. */
  cursor: string;
  /** With `skipGaps`: some events before these may have been missed. */
  hasGap?: true;
}

/** Numbers strictly between the two. */
interface Stretch {
  after: number;
  before?: number;
  reverse: boolean;
}

interface Listing {
  head: LogPosition;
  goneThrough: number;
  /** Whether the stretch began with wanted events that are gone. */
  hasGap: boolean;
  rows: [number: number, playerIds: string[]][];
}

const MOST_LISTED = 200;
/** How many listings a search for the latest events makes at most. */
const MOST_LISTINGS_BACK = 10;
const TRIES = 3;
/** More than a failover takes back. */
const REWOUND = 1000;

/** A ban can hide most of the log. All who pass over such a stretch take turns, and so share a fraction of a core. */
const passingOver = pLimit(1);
const REST_MS = 5;

/** In one reading, since a trim between two would pass for a stretch without events. */
async function list(
  game: Engine,
  kinds: readonly string[],
  stretch: Stretch,
  limit: number,
): Promise<Listing> {
  const { after, before, reverse } = stretch;
  const range = { after: numberKey(after), before: before ? numberKey(before) : undefined, reverse, limit };
  const selects = kinds.map((kind): Select => ({ op: 'range', collection: ofKind(kind).name, ...range }));
  const { parts, selected } = await game.store.read(WORLD, {
    parts: [logHeads.name, gonePart.name],
    selects,
  });
  const head: LogPosition = JSON.parse(parts.get(logHeads.name) ?? '{}')[worldLog.name] ?? START;
  const gone: Gone = JSON.parse(parts.get(gonePart.name) ?? 'null') ?? NOTHING_GONE;
  const goneThrough = Math.max(gone.through, head.number - game.rules.of(worldLogRules).events);
  const rows = (selected as Item[][])
    .flat()
    .map(([key, ids]): Listing['rows'][number] => [keyNumber(key), JSON.parse(ids)])
    .sort(([one], [other]) => (reverse ? other - one : one - other));
  const kept = rows.filter(([number]) => number > goneThrough);
  const hasGap = kept.length < rows.length || kinds.some((kind) => (gone.kinds[kind] ?? 0) > after);
  return { head, goneThrough, hasGap, rows: kept.slice(0, limit) };
}

/** The numbers of the first `limit` events that may be shown: after `after`, or else from the newest back. */
async function find(
  game: Engine,
  kinds: readonly string[],
  after: number | undefined,
  limit: number,
): Promise<{ head: LogPosition; numbers: number[] }> {
  const stretch: Stretch = { after: after ?? 0, reverse: after === undefined };
  const banned = new Map<string, boolean>();
  const numbers: number[] = [];
  let head: LogPosition | undefined;
  for (let listings = 1; ; listings++) {
    const size = listings === 1 ? Math.max(1, limit) : MOST_LISTED;
    if (listings > 2) await passingOver(() => sleep(REST_MS));
    const { rows, ...listing } = await list(game, kinds, stretch, size);
    head ??= listing.head;
    if (listing.hasGap && !stretch.reverse) throw expired('Events after this cursor are no longer kept.');
    const unknown = new Set(rows.flatMap(([, ids]) => ids.filter((id) => !banned.has(id))));
    await Promise.all(Array.from(unknown, async (id) => banned.set(id, await isBannedNow(game, id))));
    for (const [number, ids] of rows) if (!ids.some((id) => banned.get(id))) numbers.push(number);
    const last = rows[size - 1]?.[0];
    if (!last || numbers.length >= limit || (stretch.reverse && listings > MOST_LISTINGS_BACK))
      return { head, numbers: numbers.slice(0, limit).sort((a, b) => a - b) };
    Object.assign(stretch, stretch.reverse ? { before: last } : { after: last, before: head.number + 1 });
  }
}

async function fetchEntries(
  game: Engine,
  numbers: readonly number[],
): Promise<(Entry<WorldEvent> | undefined)[]> {
  const keys = numbers.map(numberKey);
  const selects = keys.map((key): Select => ({ op: 'get', collection: worldLog.name, key }));
  const { selected } = await game.store.read(WORLD, { parts: [], selects });
  return keys.map((key, index) => {
    const stored = selected[index];
    return typeof stored === 'string' ? decodeEntry<WorldEvent>([key, stored]) : undefined;
  });
}

/** As `readWorldEvents`, from a number too. A page that is not full ends at the end of the log. */
export async function readPageFrom(
  game: Engine,
  wanted: readonly string[],
  from: ResumePoint | undefined,
  limit: number,
): Promise<WorldPage> {
  const after = typeof from === 'string' ? numberIn(from) : from;
  for (let tries = 0; tries < TRIES; tries++) {
    const { head, numbers } = await find(game, [...new Set(wanted)], after, limit);
    const [start, end, ...entries] = await fetchEntries(game, [after ?? 0, head.number, ...numbers]);
    // A trim or a failover came between the readings.
    if ((end ?? START).stamp !== head.stamp || entries.includes(undefined)) continue;
    // An event that has been let go cannot be checked. Nothing wanted has gone since, so it does not matter.
    const own = after === 0 ? START : start;
    const isForeign = typeof from === 'string' && own && cursorAt(WORLD, worldLog, own) !== from;
    if (isForeign || (after ?? 0) > head.number)
      throw expired("The cursor's event is not in this log: the store lost it, or it is another feed's.");
    const events = entries.map((entry) => logged(WORLD, worldLog, entry as Entry<WorldEvent>));
    const isCut = from !== undefined && events.length === limit;
    return {
      events,
      cursor: isCut ? (events.at(-1)?.cursor ?? String(from)) : cursorAt(WORLD, worldLog, head),
    };
  }
  throw unavailable(new Error("The world's log kept changing while it was read."));
}

/**
 * Up to `limit` events just after the cursor, or without one the latest. It leaves out those of banned players. If one
 * that it would have given is gone it throws EXPIRED or, with `skipGaps`, goes on from what is kept, and may repeat some.
 */
export async function readWorldEvents(
  game: Game,
  { kinds, cursor }: WorldFilter,
  limit: number,
  { skipGaps = false }: { skipGaps?: boolean } = {},
): Promise<WorldPage> {
  const engine = engineOf(game);
  if (!skipGaps) await engine.batches.caughtUp();
  try {
    return await readPageFrom(engine, kinds, cursor ?? undefined, limit);
  } catch (error) {
    if (!skipGaps || !cursor || !isExpired(error)) throw error;
    const { head, goneThrough } = await list(engine, [], { after: 0, reverse: false }, 0);
    const from = Math.max(goneThrough, Math.min(numberIn(cursor), head.number) - REWOUND);
    return { ...(await readPageFrom(engine, kinds, from, limit)), hasGap: true };
  }
}
