import { readFileSync } from 'node:fs';
import type { Cluster, Redis } from 'ioredis';
import type { Partition } from './keys.ts';

/** Each script, and what is put between common.lua and it. A name hides the Redis command that has it too. */
const SCRIPTS = {
  read: ['aggregate', 'reading'],
  versions: [],
  commit: ['aggregate', 'reading', 'snapshot'],
  claim: ['snapshot'],
  settle: ['aggregate', 'snapshot'],
  tasks: ['aggregate'],
  overdue: [],
  room: [],
  page: [],
  members: [],
  count: [],
  counters: [],
  loose: ['aggregate'],
  pack: ['aggregate'],
  dump: ['aggregate', 'snapshot'],
  backupStep: ['snapshot'],
  permitted: [],
  touch: [],
  mark: [],
  marked: [],
  checkIn: [],
  bait: [],
  setKey: [],
} as const;

type Source = keyof typeof SCRIPTS;

/** These have a twin that a Redis at `maxmemory` lets write. */
const TWINS = ['read', 'commit'] as const;

export type ScriptName = Source | `${(typeof TWINS)[number]}EvenIfFull`;

/** Runs a script on the keys of one partition. */
export type Run = (
  partition: Partition,
  script: ScriptName,
  keys: string[],
  input: string,
) => Promise<unknown>;

/** The commands that `loadScripts` adds to a client. ioredis flattens the list of keys. */
type ScriptCommands = Record<
  ScriptName,
  (keyCount: number, keys: readonly string[], input: string, ...more: (number | string)[]) => Promise<unknown>
>;

/** For ioredis's `scripts` option, which sends a script's text once a connection and its hash after that. */
export function loadScripts(): Record<string, { lua: string }> {
  const source = (name: string) => readFileSync(new URL(`lua/${name}.lua`, import.meta.url), 'utf8');
  const shared = (name: Source) => ['common', ...SCRIPTS[name]].map(source).join('\n');
  // A shebang counts only on the first line.
  const link = (name: Source) =>
    source(name).replace(/^(#!.*\r?\n)?/, (line) => line.replace('\r', '') + shared(name));
  const twin = (name: Source) => link(name).replace(/^(#!.*\n)?/, '#!lua flags=allow-oom\n');
  return Object.fromEntries([
    ...(Object.keys(SCRIPTS) as Source[]).map((name) => [name, { lua: link(name) }]),
    ...TWINS.map((name) => [`${name}EvenIfFull`, { lua: twin(name) }]),
  ]);
}

export function runScript(
  client: Redis | Cluster,
  script: ScriptName,
  keys: readonly string[],
  input: string,
  ...more: (number | string)[]
): Promise<unknown> {
  const run = (client as unknown as ScriptCommands)[script](keys.length, keys, input, ...more);
  return run.catch((error: Error) => {
    // A full Redis does not remember a script that it refuses, and ioredis sends the text with only one of the
    // calls that are under way. The others would never learn the real reason.
    const lua = error.message.startsWith('NOSCRIPT') && client.options.scripts?.[script]?.lua;
    if (!lua) throw error;
    return client.eval(lua, keys.length, ...keys, input, ...more);
  });
}
