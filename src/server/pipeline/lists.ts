import {
  defaultFieldResolver,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  isObjectType,
} from 'graphql';

// When one item of a list fails at once, graphql-js abandons the promises of the items before it. One of those may
// yet reject, unheard, which would end the process that the server runs in. No item fails at once if each is a
// promise. graphql-jit has no such fault, and is spared the cost.

const interpreted = new WeakSet<object>();

/** Call it with the context of an operation that graphql-js is about to execute. */
export function interpreting<Context extends object>(context: Context): Context {
  interpreted.add(context);
  return context;
}

function asPromises(list: unknown): unknown {
  if (list instanceof Promise) return list.then(asPromises);
  return Array.isArray(list) ? list.map(async (item) => item) : list;
}

export function guardLists(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields())) {
      if (!isListType(getNullableType(field.type)) || !isCompositeType(getNamedType(field.type))) continue;
      const { resolve = defaultFieldResolver } = field;
      field.resolve = (source, args, context, info) => {
        const list = resolve(source, args, context, info);
        return interpreted.has(context) ? asPromises(list) : list;
      };
    }
  }
}
