// Converts between a saved aggregate and the layout that lua/aggregate.lua describes.
import { blankAggregate, type SavedAggregate } from '../archive.ts';
import { splitOnce } from '../text.ts';
import { Block, HEAD, nameOfBlock, RECEIPT, type Row, rowOf, VALUES } from './blocks.ts';
import type { Partition } from './keys.ts';

export type DumpReply = [
  fields: string[],
  items: string[],
  receipts: string[],
  tasks: [name: string, task: string, dueAt: string][],
];

export type RedisCommand = [name: string, key: string, ...values: string[]];

const ENTRY = '\x01';
/** A line without an integer. */
const NEEDS_VALUES = /\t(\n|$)/;

const MEMBERS_PER_COMMAND = 1000;
const CHARACTERS_PER_COMMAND = 256 * 1024;

/** `heads` keeps, from page to page, the heads of the blocks whose values are yet to come. */
export function decodeDump(
  aggregate: string,
  [fields, items, receipts, tasks]: DumpReply,
  heads: Map<string, string>,
): SavedAggregate {
  const saved = blankAggregate(aggregate);
  for (let i = 0; i < fields.length; i += 2) {
    const [name, value] = [fields[i] as string, fields[i + 1] as string];
    if (name === '') saved.version = value;
    else saved.parts.push([name, value]);
  }
  for (const [path, value] of items.flatMap((member) => rowsIn(member, heads))) {
    if (path[0] === ENTRY) saved.entries.push([...splitOnce(path.slice(1)), Number(value)]);
    else if (path[0] === RECEIPT) saved.receipts.push([path.slice(1), value, null]);
    else saved.items.push([...splitOnce(path), value]);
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

function rowsIn(member: string, heads: Map<string, string>): Row[] {
  if (member[0] === HEAD) {
    if (!NEEDS_VALUES.test(member)) return new Block(member, false).rows();
    heads.set(nameOfBlock(member), member);
  } else if (member[0] === VALUES) {
    const [name, values] = rowOf(member.slice(1));
    const head = heads.get(name);
    heads.delete(name);
    if (head) return new Block(head, values).rows();
  } else if (member[0] === ENTRY || member[0] === RECEIPT || /^[ -~]/.test(member)) return [rowOf(member)];
  return [];
}

/** Each is safe to send twice, as a cluster's client may. */
export function* loadCommands(saved: SavedAggregate, partition: Partition): Iterable<RedisCommand> {
  const [parts, items, receipts] = partition.aggregate(saved.aggregate);
  if (saved.version !== null) yield ['HSET', parts, '', saved.version, ...saved.parts.flat()];

  const members = saved.items.map((item) => item.join('\0'));
  for (const [index, member, score] of saved.entries) {
    members.push(`${ENTRY}${index}\0${member}\0${score}`);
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
    if (expiresAt === null) members.push(`${RECEIPT}${key}\0${value}`);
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
