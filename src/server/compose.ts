import type { GraphQLObjectType, GraphQLSchema } from 'graphql';
import { playerErasing } from '../core/players/deletion.ts';
import { worldLogRules } from '../core/world/storage.ts';
import { Registry } from '../engine/registry.ts';
import { builtIn } from '../features/index.ts';
import type { Declaration } from '../kernel/declaration.ts';
import { UsageError } from '../kernel/errors.ts';
import { defineFeature, type Feature, type RulesSection } from '../kit/index.ts';
import { buildSchema } from './build-schema.ts';
import { core, ownerName } from './core-feature.ts';
import { checkOperations, reserveNames } from './switched-off.ts';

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
  groups: 'rankings',
  worldStats: 'rankings',
  worldEvents: 'rankings',
} as const;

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
    const where = `${ownerName(feature)} that is ${place}`;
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
  scopes = [],
  rules,
  boards = [],
  worldStats = [],
  worldEvents = [],
}: Feature): Declaration[] {
  return [
    ...stores,
    ...refusals,
    ...scopes,
    ...(rules ? [rules] : []),
    ...boards,
    ...worldStats,
    ...worldEvents,
  ];
}

function register(registry: Registry, feature: Feature): void {
  const owner = ownerName(feature);
  for (const declaration of declarationsOf(feature)) registry.add(owner, declaration);
  for (const handler of feature.handlers ?? []) registry.addHandler(owner, handler);
  if (feature.cleanUp) registry.addHandler(owner, { of: playerErasing, run: feature.cleanUp });
}

function checkScopesOf(feature: Feature, schema: GraphQLSchema): void {
  for (const { name, fields } of feature.scopes ?? []) {
    const unknown = fields.find((coordinate) => {
      const [, type = '', field = ''] =
        /^(Query|Mutation|Subscription|Player)\.(\w+)$/.exec(coordinate) ?? [];
      return !(schema.getType(type) as GraphQLObjectType | undefined)?.getFields()[field];
    });
    if (unknown === undefined) continue;
    throw new UsageError(
      `The scope "${name}" of ${ownerName(feature)} names "${unknown}", which is no root field or field of Player.`,
    );
  }
}

/** Throws a UsageError that names both owners of anything that is declared twice. */
export function compose(listed: readonly Feature[] = allBuiltIn): Composition {
  const features = withNeeds(listed);
  const off = allBuiltIn.filter(({ name }) => !features.some((feature) => feature.name === name));
  const registry = new Registry();
  register(registry, core);
  registry.add(ownerName(core), worldLogRules);
  reserveNames(registry, off);
  for (const feature of features) register(registry, feature);
  const schema = buildSchema(features, (feature, event) => registry.add(ownerName(feature), event));
  if (off.length > 0) checkOperations(schema);
  for (const feature of features) checkScopesOf(feature, schema);
  return {
    schema,
    registry,
    rules: registry.all('rules section'),
    unusedRules: off.flatMap((feature) => feature.rules ?? []),
  };
}
