// Converts between a saved aggregate and the layout that lua/common.lua describes.
import { blankAggregate, type SavedAggregate } from '../archive.ts';
import { splitOnce } from '../text.ts';
import type { Partition } from './keys.ts';

export type DumpReply = [
  fields: string[],
  items: string[],
  receipts: string[],
  tasks: [name: string, task: string, dueAt: string][],
];

export type RedisCommand = [name: string, key: string, ...values: string[]];

const MEMBERS_PER_COMMAND = 1000;
const CHARACTERS_PER_COMMAND = 256 * 1024;

export function decodeDump(aggregate: string, [fields, items, receipts, tasks]: DumpReply): SavedAggregate {
  const saved = blankAggregate(aggregate);
  for (let i = 0; i < fields.length; i += 2) {
    const [name, value] = [fields[i] as string, fields[i + 1] as string];
    if (name === '') saved.version = value;
    else saved.parts.push([name, value]);
  }
  for (const member of items) {
    const [head, rest] = splitOnce(member);
    if (head[0] === '\x01') {
      const [name, score] = splitOnce(rest);
      saved.entries.push([head.slice(1), name, Number(score)]);
    } else if (head[0] === '\x03') saved.receipts.push([head.slice(1), rest, null]);
    else if (head[0] !== '\x02') saved.items.push([head, ...splitOnce(rest)]);
  }
  for (const member of receipts) {
    const [key, rest] = splitOnce(member.slice(1));
    const [expiresAt, value] = splitOnce(rest);
    saved.receipts.push([key, value, Number(expiresAt)]);
  }
  for (const [name, task, dueAt] of tasks) {
    const [attempts, leased] = splitOnce(task);
    saved.tasks.push([name, splitOnce(leased)[1], Number(dueAt), Number(attempts)]);
  }
  return saved;
}

/** Each is safe to send twice, as a cluster's client may. */
export function* loadCommands(saved: SavedAggregate, partition: Partition): Iterable<RedisCommand> {
  const [parts, items, receipts] = partition.aggregate(saved.aggregate);
  if (saved.version !== null) yield ['HSET', parts, '', saved.version, ...saved.parts.flat()];

  const members = saved.items.map((item) => item.join('\0'));
  for (const [index, member, score] of saved.entries) {
    members.push(`\x01${index}\0${member}\0${score}`);
    yield ['ZADD', partition.index(index), String(score), member];
  }
  for (const [name, payload, dueAt, attempts] of saved.tasks) {
    const id = `${saved.aggregate}\0${name}`;
    members.push(`\x02${name}\0`);
    yield ['HSET', partition.tasks, id, `${attempts}\0\0${payload}`];
    yield ['ZADD', partition.due, String(dueAt), id];
  }
  const expiring: string[] = [];
  let lastExpiry = 0;
  for (const [key, value, expiresAt] of saved.receipts) {
    if (expiresAt === null) members.push(`\x03${key}\0${value}`);
    else {
      const expiry = String(expiresAt).padStart(16, '0');
      expiring.push(`k${key}\0${expiry}\0${value}`, `t${expiry}\0${key}`);
      lastExpiry = Math.max(lastExpiry, expiresAt);
    }
  }
  yield* addMembers(items, members);
  yield* addMembers(receipts, expiring);
  if (expiring.length === 0) return;
  // Another piece may have brought a later one.
  for (const condition of ['NX', 'GT']) yield ['PEXPIREAT', receipts, String(lastExpiry), condition];
}

function* addMembers(key: string, members: string[]): Iterable<RedisCommand> {
  let values: string[] = [];
  let characters = 0;
  for (const member of members) {
    values.push('0', member);
    characters += member.length;
    if (values.length < 2 * MEMBERS_PER_COMMAND && characters < CHARACTERS_PER_COMMAND) continue;
    yield ['ZADD', key, ...values];
    values = [];
    characters = 0;
  }
  if (values.length > 0) yield ['ZADD', key, ...values];
}
