import { readFileSync } from 'node:fs';

const NAMES = [
  'read',
  'commit',
  'claim',
  'settle',
  'tasks',
  'overdue',
  'page',
  'dump',
  'permitted',
  'touch',
  'mark',
  'marked',
  'checkIn',
] as const;

export type ScriptName = (typeof NAMES)[number];

/** The commands that `loadScripts` adds to a client. ioredis flattens the list of keys. */
export type ScriptCommands = Record<
  ScriptName,
  (keyCount: number, keys: readonly string[], input: string, ...more: (number | string)[]) => Promise<unknown>
>;

/** For ioredis's `scripts` option, which sends a script's text once a connection and its hash after that. */
export function loadScripts(): Record<string, { lua: string }> {
  const source = (name: string) => readFileSync(new URL(`lua/${name}.lua`, import.meta.url), 'utf8');
  const common = source('common');
  // A shebang counts only on the first line.
  const link = (name: string) =>
    source(name).replace(/^(#!.*\r?\n)?/, (line) => line.replace('\r', '') + common);
  return Object.fromEntries(NAMES.map((name) => [name, { lua: link(name) }]));
}
