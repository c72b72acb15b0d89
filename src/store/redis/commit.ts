import { type CollectionChanges, type Effect, netChanges, wholeMs } from '../changes.ts';
import type { Commit } from '../store.ts';
import type { Partition } from './keys.ts';

/** The keys and input of lua/commit.lua. Integers that must stay exact travel as text. */
export function encodeCommit(commit: Commit, partition: Partition): { keys: string[]; input: string } {
  const { aggregate, receipt } = commit;
  const changes = netChanges(commit.writes);
  const keys = [...partition.aggregate(aggregate), partition.snapshot];
  const increments: string[] = [];
  const input: unknown[] = [commit.expected ?? false, receipt.key, increments];

  if (changes.erase) input.push('erase');
  if (changes.exists) input.push('part', '', commit.version);
  for (const [name, value] of changes.parts) input.push('part', name, value ?? false);
  for (const [name, collection] of changes.collections) addCollection(input, increments, name, collection);
  if (receipt.ttlMs !== null) input.push('receipt', receipt.value, wholeMs(receipt.ttlMs));
  else if (changes.exists) input.push('receipt', receipt.value, false);
  for (const effect of changes.effects) addEffect(input, keys, effect, aggregate, partition);

  return { keys, input: JSON.stringify(input) };
}

function addCollection(
  input: unknown[],
  increments: string[],
  name: string,
  { clear, trim, items }: CollectionChanges,
): void {
  if (clear) input.push('clear', name);
  if (trim) input.push('trim', name, trim);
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
    count++;
  }
  if (count === 0) {
    input.length = start;
    return;
  }
  input[start + 2] = lowest;
  input[start + 3] = highest;
  input[start + 4] = count;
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
