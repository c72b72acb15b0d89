import type { BattleKind } from '../core/battles.ts';
import type { GroupKind } from '../core/boards/groups.ts';
import type { Board } from '../core/boards/standings.ts';
import type { Scope } from '../core/players/scopes.ts';
import type { WorldEventKind } from '../core/world/events.ts';
import type { WorldStat } from '../core/world/totals.ts';
import type { AggregateKind, Game } from '../engine/game.ts';
import type { Handler } from '../engine/handlers.ts';
import type { Collection, Family, Index, Part } from '../engine/storage.ts';
import type { Builder } from '../graphql/builder.ts';
import { checkDeclaredName, STORED_NAME } from '../kernel/declaration.ts';
import { UsageError } from '../kernel/errors.ts';
import type { RefusalCode } from '../kernel/refusals.ts';
import type { RulesSection } from '../kernel/rules.ts';
import type { Log } from '../realtime/log.ts';

/** A piece of a game. It is only a value: nothing happens until a server is given it. */
export interface Feature {
  readonly name: string;
  /** The features that it builds on. A server that is given this one has those too. */
  readonly needs?: readonly Feature[];
  /** All that it keeps. The names are in the store for good, and no two features may share one. */
  readonly stores?: readonly (AggregateKind | Part | Collection | Log | Index | Family)[];
  /** The codes that it adds to `GameErrorCode`. */
  readonly refusals?: readonly RefusalCode[];
  /** What tokens can be limited to. A token with scopes reaches nothing private of a feature that has none. */
  readonly scopes?: readonly Scope[];
  /** Its section of the rules. */
  readonly rules?: RulesSection;
  /** What it does about its tasks, its messages and any feature's hooks: see `on` and `outside`. */
  readonly handlers?: readonly Handler[];
  /** Its kinds of battle. It then needs `builtIn.battles`. */
  readonly battles?: readonly BattleKind[];
  /** Its leaderboards. It then needs `builtIn.rankings`, as for the next three. */
  readonly boards?: readonly Board[];
  /** Its kinds of group that have boards of their own. */
  readonly groups?: readonly GroupKind[];
  /** Its totals in `worldStats`. */
  readonly worldStats?: readonly WorldStat[];
  /** Its kinds of news in `worldEvents`. */
  readonly worldEvents?: readonly WorldEventKind[];
  /** Adds its types, fields, commands and events. It is called once for each server, after those of `needs`. */
  schema?(builder: Builder): void;
  /**
   * Removes what a deleted player has left in other aggregates, when that is too much for `on(playerDeleted)`.
   * It runs at least once, outside any transaction, while the player's own data can still be read.
   */
  cleanUp?(game: Game, playerId: string): Promise<unknown>;
}

const STORED = ['aggregate', 'part', 'collection', 'log', 'index', 'family'];
const kindOf = (value: unknown): unknown => (value as { kind?: unknown } | undefined)?.kind;
const has = (value: unknown, key: string): boolean => value instanceof Object && key in value;

/** What each list takes. An import that is missing, or caught in a cycle, shows here as undefined. */
const lists: Record<string, [takes: string, test: (item: unknown) => boolean]> = {
  needs: ['features', (item) => has(item, 'name') && !has(item, 'kind')],
  stores: [
    'aggregates, parts, collections, logs, indexes and families',
    (item) => STORED.includes(kindOf(item) as string),
  ],
  refusals: ['what defineRefusal makes', (item) => kindOf(item) === 'refusal code'],
  scopes: ['what defineScope makes', (item) => kindOf(item) === 'scope'],
  handlers: ['what `on` and `outside` make', (item) => has(item, 'of') && has((item as Handler).of, 'kind')],
  battles: ['kinds of battle', (item) => has(item, 'find') && has(item, 'turnsOf')],
  boards: ['what defineBoard makes', (item) => kindOf(item) === 'board'],
  groups: ['kinds of group', (item) => has(item, 'argument') && has(item, 'open')],
  worldStats: ['what defineWorldStat makes', (item) => kindOf(item) === 'world stat'],
  worldEvents: ['what defineWorldEvent makes', (item) => kindOf(item) === 'world event'],
};

function problemWith(key: string, value: unknown): string | undefined {
  if (key === 'name' || value === undefined) return undefined;
  if (key === 'schema' || key === 'cleanUp')
    return typeof value === 'function' ? undefined : 'must be a function';
  if (key === 'rules')
    return kindOf(value) === 'rules section' ? undefined : 'must be what defineRules makes';
  const list = lists[key];
  if (!list)
    return `is not something that a feature has. It can have: ${[...Object.keys(lists), 'rules', 'schema', 'cleanUp'].join(', ')}`;
  return Array.isArray(value) && value.every(list[1]) ? undefined : `must be a list of ${list[0]}`;
}

/** Checks a feature, and gives it back. Pass it to `createServer` in `features`. */
export function defineFeature(feature: Feature): Feature {
  checkDeclaredName('feature', feature.name, STORED_NAME);
  for (const [key, value] of Object.entries(feature)) {
    const problem = problemWith(key, value);
    if (problem) throw new UsageError(`In the feature "${feature.name}", \`${key}\` ${problem}.`);
  }
  return feature;
}
