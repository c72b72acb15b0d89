import { type GraphQLSchema, validateSchema } from 'graphql';
import { createBuilder } from '../graphql/create-builder.ts';
import { addServerInfo, operationsOf } from '../graphql/server-info.ts';
import { UsageError } from '../kernel/errors.ts';
import type { EventKind, Feature } from '../kit/index.ts';
import { core, ownerName } from './core-feature.ts';

type OnEvent = (feature: Feature, event: EventKind) => void;

/** `features` begins with the core. */
function build(features: readonly Feature[], onEvent: OnEvent): GraphQLSchema {
  const declared = {
    features: features
      .slice(1)
      .map(({ name }) => name)
      .sort(),
    scopes: features.flatMap((feature) => feature.scopes ?? []),
    battles: features.flatMap((feature) => feature.battles ?? []),
    boards: features.flatMap((feature) => feature.boards ?? []),
    groups: features.flatMap((feature) => feature.groups ?? []),
    worldStats: features.flatMap((feature) => feature.worldStats ?? []),
    worldEvents: features.flatMap((feature) => feature.worldEvents ?? []),
  };
  const refusals = features.flatMap((feature) => feature.refusals ?? []);
  let current = core;
  const builder = createBuilder(declared, refusals, (event) => onEvent(current, event));
  addServerInfo(builder);
  for (current of features) current.schema?.(builder);
  const schema = builder.toSchema();
  const [problem] = validateSchema(schema);
  if (problem) throw problem;
  operationsOf(schema);
  return schema;
}

/** Pothos's errors name no feature, and most come only at the end. So this builds again, a feature more each time. */
function blame(features: readonly Feature[], cause: Error): UsageError {
  const steps = features.map((feature, index) => {
    try {
      return { feature, schema: build(features.slice(0, index + 1), () => {}) };
    } catch (error) {
      return { feature, problem: (error as Error).message };
    }
  });
  const culprit = ownerName(steps.find(({ problem }) => problem === cause.message)?.feature ?? core);
  const [, field, type] = /^Duplicate (?:field (\w+) on|typename: .* name) (\w+)/.exec(cause.message) ?? [];
  const first = steps.find(({ schema }) => {
    const found = type && schema?.getType(type);
    return found && (!field || ('getFields' in found && field in found.getFields()));
  });
  if (!first) return new UsageError(`The schema of ${culprit} cannot be built: ${cause.message}`, { cause });
  const what = field ? `field "${type}.${field}"` : `type "${type}"`;
  return new UsageError(
    `The ${what} is declared by both ${ownerName(first.feature)} and ${culprit}. Rename the newer one.`,
  );
}

/** Each feature comes after those that it needs. `onEvent` hears of each kind of event that one adds. */
export function buildSchema(features: readonly Feature[], onEvent: OnEvent): GraphQLSchema {
  try {
    return build([core, ...features], onEvent);
  } catch (error) {
    throw error instanceof UsageError ? error : blame([core, ...features], error as Error);
  }
}
