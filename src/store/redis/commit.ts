import { type CollectionChanges, type Effect, netChanges, wholeMs } from '../changes.ts';
import type { Commit } from '../store.ts';
import type { Partition } from './keys.ts';
import { encodeSelects } from './read.ts';

/** About what Redis needs for a member, beside its text. */
const MEMBER_BYTES = 100;
/** Lua's `unpack` fails beyond a few thousand values. */
const FIELDS_AT_ONCE = 2000;

interface EncodedCommit {
  keys: string[];
  input: string;
  /** About how much it adds that could be packed. A removal counts too, since it can leave a hole in a block. */
  looseBytes: number;
}

/** For lua/commit.lua. Integers that must stay exact travel as text. */
export function encodeCommit(commit: Commit, partition: Partition): EncodedCommit {
  const { aggregate, receipt, unread } = commit;
  const changes = netChanges(commit.writes);
  const keys = [...partition.aggregate(aggregate), partition.snapshot];
  const increments: string[] = [];
  const hit = unread?.hit;
  if (hit) keys.push(partition.hits(aggregate, hit.name));
  const input: unknown[] = [commit.expected ?? false, receipt.key, commit.hasLookedForReceipt ?? false];
  input.push(hit ? wholeMs(hit.windowMs) : false, hit?.limit ?? Number.MAX_SAFE_INTEGER);
  input.push(unread ? false : [], encodeSelects(unread?.selects), increments);
  let looseBytes = receipt.ttlMs === null ? MEMBER_BYTES + receipt.value.length : 0;

  if (changes.erase) input.push('erase');
  const fields = changes.exists ? ['', commit.version] : [];
  for (const [name, value] of changes.parts) {
    if (value === null) input.push('unset', name);
    else fields.push(name, value);
  }
  while (fields.length > 0) input.push('parts', fields.splice(0, FIELDS_AT_ONCE));
  for (const [name, collection] of changes.collections)
    looseBytes += addCollection(input, increments, name, collection);
  if (receipt.ttlMs !== null) input.push('receipt', receipt.value, wholeMs(receipt.ttlMs));
  else if (changes.exists) input.push('receipt', receipt.value, false);
  for (const effect of changes.effects) addEffect(input, keys, effect, aggregate, partition);

  return { keys, input: JSON.stringify(input), looseBytes };
}

function addCollection(
  input: unknown[],
  increments: string[],
  name: string,
  { clear, trim, dropThrough, items }: CollectionChanges,
): number {
  if (clear) input.push('clear', name);
  if (trim) input.push('trim', name, trim);
  if (dropThrough !== undefined) input.push('drop', name, dropThrough);
  let bytes = Math.max(1, items.size) * MEMBER_BYTES;
  const start = input.length;
  input.push('items', name, '', '', 0);
  let lowest = '\x7f';
  let highest = '';
  let count = 0;
  for (const [key, value] of items) {
    if (typeof value === 'number') {
      increments.push(`${name}\0${key}`, String(value));
      continue;
    }
    input.push(key, value ?? false);
    if (key < lowest) lowest = key;
    if (key > highest) highest = key;
    bytes += value?.length ?? 0;
    count++;
  }
  if (count === 0) input.length = start;
  else input.splice(start + 2, 3, lowest, highest, count);
  return bytes;
}

function addEffect(
  input: unknown[],
  keys: string[],
  effect: Effect,
  aggregate: string,
  partition: Partition,
): void {
  switch (effect.op) {
    case 'publish':
      input.push('publish', partition.channel(effect.broadcast ? undefined : aggregate, effect.name));
      input.push(effect.message);
      break;
    case 'counter':
      input.push('counter', declareKey(keys, partition.counters), effect.name, String(effect.by));
      break;
    case 'index':
      input.push('index', declareKey(keys, partition.index(effect.index)), effect.index, effect.member);
      input.push(effect.score !== null && String(effect.score));
      break;
    default:
      input.push('task', declareKey(keys, partition.due), declareKey(keys, partition.tasks));
      if (effect.op === 'cancel') input.push(aggregate, effect.name, false, false);
      else input.push(aggregate, effect.name, effect.payload, wholeMs(effect.afterMs));
  }
}

/** The key's position as Lua counts, from 1. */
function declareKey(keys: string[], key: string): number {
  return keys.indexOf(key) + 1 || keys.push(key);
}
