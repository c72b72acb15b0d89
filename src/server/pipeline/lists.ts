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

function asPromises(list: unknown, isOfObjects: boolean): unknown {
  if (list instanceof Promise) return list.then((items) => asPromises(items, isOfObjects));
  // A list of plain values has no promise to abandon.
  if (!Array.isArray(list) || !(isOfObjects || list.some((item) => item instanceof Object))) return list;
  return list.map(async (item) => (Array.isArray(item) ? asPromises(item, isOfObjects) : item));
}

export function guardLists(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields())) {
      if (!isListType(getNullableType(field.type))) continue;
      const { resolve = defaultFieldResolver } = field;
      const isOfObjects = isCompositeType(getNamedType(field.type));
      field.resolve = (source, args, context, info) => {
        const list = resolve(source, args, context, info);
        return interpreted.has(context) ? asPromises(list, isOfObjects) : list;
      };
    }
  }
}
