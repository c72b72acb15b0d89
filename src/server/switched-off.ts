import { isDeepStrictEqual } from 'node:util';
import type { GraphQLSchema } from 'graphql';
import type { Registry } from '../engine/registry.ts';
import { builtIn } from '../features/index.ts';
import { operationsOf } from '../graphql/server-info.ts';
import { UsageError } from '../kernel/errors.ts';
import type { EventKind, Feature } from '../kit/index.ts';
import { buildSchema } from './build-schema.ts';
import { ownerName } from './core-feature.ts';

// Some of a built-in feature's names stay its own while it is switched off.

let whole: { events: [Feature, EventKind][]; operations: ReturnType<typeof operationsOf> } | undefined;

/** Events and operations show only once a schema is built. */
function wholeGame(): NonNullable<typeof whole> {
  if (whole) return whole;
  const events: [Feature, EventKind][] = [];
  const schema = buildSchema(Object.values(builtIn), (feature, event) => events.push([feature, event]));
  whole = { events, operations: operationsOf(schema) };
  return whole;
}

/** A world may hold data under them. */
export function reserveNames(registry: Registry, off: readonly Feature[]): void {
  for (const feature of off) {
    const { stores = [], boards = [], worldStats = [], scopes = [], handlers = [] } = feature;
    const pending = handlers.map(({ of }) => of).filter(({ kind }) => kind !== 'hook');
    const events = wholeGame().events.flatMap(([owner, event]) => (owner === feature ? event : []));
    for (const declaration of [...stores, ...boards, ...worldStats, ...scopes, ...pending, ...events]) {
      registry.reserve(`${ownerName(feature)} (which is off, but whose data a world may hold)`, declaration);
    }
  }
}

/** The client keys and resumes an operation of a built-in name without asking, so one that is unlike it would go wrong. */
export function checkOperations(schema: GraphQLSchema): void {
  const ours = operationsOf(schema);
  for (const kind of ['mutations', 'subscriptions'] as const) {
    for (const builtInOne of wholeGame().operations[kind]) {
      const namesake = ours[kind].find(({ name }) => name === builtInOne.name);
      if (!namesake || isDeepStrictEqual(namesake, builtInOne)) continue;
      throw new UsageError(
        `One of this server's ${kind} is named "${namesake.name}", like a built-in one that clients retry or resume differently. Rename it.`,
      );
    }
  }
}
