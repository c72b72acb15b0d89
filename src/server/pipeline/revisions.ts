import { type GraphQLSchema, isObjectType } from 'graphql';

const counters = new WeakMap<GraphQLSchema, () => number>();

function createCounter(schema: GraphQLSchema): () => number {
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .flatMap((type) => Object.values(type.getFields()));
  let resolvers = fields.map((field) => field.resolve);
  let revision = 0;
  return () => {
    if (fields.every((field, index) => field.resolve === resolvers[index])) return revision;
    resolvers = fields.map((field) => field.resolve);
    return ++revision;
  };
}

/** A number that changes when a resolver has been replaced, as a tracing plugin may do at any time. */
export function revisionOf(schema: GraphQLSchema): number {
  const count = counters.get(schema) ?? createCounter(schema);
  counters.set(schema, count);
  return count();
}
