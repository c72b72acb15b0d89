import { type GraphQLSchema, validateSchema } from 'graphql';
import { playerErasing } from '../core/players/lifecycle.ts';
import { Registry } from '../engine/registry.ts';
import { builtIn } from '../features/index.ts';
import { createBuilder } from '../graphql/create-builder.ts';
import { addServerInfo, operationsOf } from '../graphql/server-info.ts';
import type { Declaration } from '../kernel/declaration.ts';
import { UsageError } from '../kernel/errors.ts';
import {
  type Board,
  defineFeature,
  type Feature,
  type RulesSection,
  type WorldEventKind,
  type WorldStat,
} from '../kit/index.ts';
import { core } from './core-feature.ts';

/** What a list of features makes. It holds no store and no state, and nothing of it is shared with another server. */
export interface Composition {
  schema: GraphQLSchema;
  registry: Registry;
  rules: RulesSection[];
  /** Those of the built-in features that are switched off. */
  unusedRules: RulesSection[];
}

const allBuiltIn: readonly Feature[] = Object.values(builtIn);

/** The lists that are of no use without the feature that serves them. */
const servedBy = {
  battles: 'battles',
  boards: 'rankings',
  worldStats: 'rankings',
  worldEvents: 'rankings',
} as const;

function describe(feature: Feature): string {
  if (feature === core) return "Tallgrass's core";
  return `the ${allBuiltIn.includes(feature) ? 'built-in ' : ''}feature "${feature.name}"`;
}

/** Each once, after those that it needs. */
function withNeeds(listed: readonly Feature[]): Feature[] {
  const seen = new Map<string, { feature: Feature; where: string }>();
  const ordered: Feature[] = [];
  const visit = (feature: Feature, place: string): void => {
    if (typeof feature?.name !== 'string') {
      throw new UsageError(
        `What is ${place} is not a feature. Use one of \`builtIn\`, or what defineFeature gives.`,
      );
    }
    const where = `${describe(feature)} that is ${place}`;
    const earlier = seen.get(feature.name);
    if (earlier?.feature === feature) return;
    if (earlier)
      throw new UsageError(`Two features have one name: ${earlier.where}, and ${where}. Rename one.`);
    seen.set(feature.name, { feature: defineFeature(feature), where });
    for (const needed of feature.needs ?? []) visit(needed, `needed by "${feature.name}"`);
    ordered.push(feature);
  };
  for (const [index, feature] of listed.entries()) visit(feature, `number ${index + 1} of \`features\``);
  for (const feature of ordered) {
    for (const [list, server] of Object.entries(servedBy)) {
      if (!feature[list as keyof typeof servedBy]?.length || seen.has(server)) continue;
      throw new UsageError(
        `The feature "${feature.name}" has \`${list}\`, so add builtIn.${server} to its \`needs\`.`,
      );
    }
  }
  return ordered;
}

function declarationsOf({
  stores = [],
  refusals = [],
  rules,
  boards = [],
  worldStats = [],
  worldEvents = [],
}: Feature): Declaration[] {
  return [...stores, ...refusals, ...(rules ? [rules] : []), ...boards, ...worldStats, ...worldEvents];
}

/** A world may hold their data, so the names that they store under stay theirs. */
function reserveStoredNames(registry: Registry, feature: Feature): void {
  const { stores = [], boards = [], worldStats = [], handlers = [] } = feature;
  const pending = handlers.map(({ of }) => of).filter(({ kind }) => kind !== 'hook');
  for (const declaration of [...stores, ...boards, ...worldStats, ...pending]) {
    registry.reserve(`${describe(feature)} (which is off, but whose data a world may hold)`, declaration);
  }
}

function register(registry: Registry, feature: Feature): void {
  const owner = describe(feature);
  for (const declaration of declarationsOf(feature)) registry.add(owner, declaration);
  for (const handler of feature.handlers ?? []) registry.addHandler(owner, handler);
  if (feature.cleanUp) registry.addHandler(owner, { of: playerErasing, run: feature.cleanUp });
}

/** Pothos's own errors name no feature. */
function blaming<T>(what: string, build: () => T): T {
  try {
    return build();
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    throw new UsageError(`${what} cannot be built: ${(cause as Error).message}`, { cause });
  }
}

function buildSchema(features: readonly Feature[], registry: Registry): GraphQLSchema {
  const declared = {
    battles: features.flatMap((feature) => feature.battles ?? []),
    boards: registry.all<Board>('board'),
    worldStats: registry.all<WorldStat>('world stat'),
    worldEvents: registry.all<WorldEventKind>('world event'),
  };
  let owner = describe(core);
  const builder = createBuilder(declared, registry.all('refusal code'), (event) =>
    registry.add(owner, event),
  );
  addServerInfo(builder, features.map(({ name }) => name).sort());
  for (const feature of [core, ...features]) {
    owner = describe(feature);
    blaming(`The schema of ${owner}`, () => feature.schema?.(builder));
  }
  return blaming('The schema', () => {
    const schema = builder.toSchema();
    const [problem] = validateSchema(schema);
    if (problem) throw problem;
    operationsOf(schema);
    return schema;
  });
}

/** Throws a UsageError that names both owners of anything that is declared twice. */
export function compose(listed: readonly Feature[] = allBuiltIn): Composition {
  const features = withNeeds(listed);
  const off = allBuiltIn.filter(({ name }) => !features.some((feature) => feature.name === name));
  const registry = new Registry();
  register(registry, core);
  for (const feature of off) reserveStoredNames(registry, feature);
  for (const feature of features) register(registry, feature);
  return {
    schema: buildSchema(features, registry),
    registry,
    rules: registry.all('rules section'),
    unusedRules: off.flatMap((feature) => feature.rules ?? []),
  };
}
